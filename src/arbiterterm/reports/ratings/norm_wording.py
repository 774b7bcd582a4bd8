"""Norms in the arbiter's words."""

from collections.abc import Iterable
from decimal import Decimal

from arbiterterm.core.i18n import N_, _, ngettext
from arbiterterm.core.ratings.norms.assessment import Allowance, Assessment, Status
from arbiterterm.core.ratings.norms.check import Condition, NormGame, Rule, State
from arbiterterm.core.ratings.norms.dropping import SEARCHED_IN_FULL
from arbiterterm.core.ratings.norms.outlook import Outlook
from arbiterterm.core.ratings.norms.tournament import Exemption, Tournament
from arbiterterm.core.ratings.rules import TimeClass
from arbiterterm.core.scoring import HALF, ONE, ZERO
from arbiterterm.reports.wording import few, points_text

# The condition, a word for it, and its article of B.01.
RULES = {
    Rule.TIME_CONTROL: (N_("Standard, 120 minutes for 60 moves"), N_("time control"), "1.1.3"),
    Rule.WOMAN: (N_("The player is a woman"), N_("sex"), ""),
    Rule.PLAYERS: (N_("Players in a double round robin"), N_("players"), "1.4.5"),
    Rule.GAMES: (N_("Games"), N_("games"), "1.4.1"),
    Rule.TITLED: (N_("Titled opponents"), N_("titled"), "1.4.5"),
    Rule.QUALIFYING: (N_("Opponents with {titles}"), N_("{titles} opponents"), "1.4.5"),
    Rule.FEDERATIONS: (N_("Other federations"), N_("federations"), "1.4.3"),
    Rule.OWN_FEDERATION: (N_("From the player's federation"), N_("federations"), "1.4.4"),
    Rule.ONE_FEDERATION: (N_("From any one federation"), N_("federations"), "1.4.4"),
    Rule.AVERAGE: (N_("Opponents' average"), N_("average"), "1.4.8"),
    Rule.SCORE: (N_("Score, 35%"), N_("score"), "1.4.8"),
    Rule.PERFORMANCE: (N_("Performance"), N_("performance"), "1.4.8"),
}
STATUS_NAMES: dict[str, str] = {
    Status.NORM: N_("norm"),
    Status.UNSURE: N_("unsure"),
    Status.POSSIBLE: N_("possible"),
    Status.NONE: N_("no norm"),
}
TO_CONFIRM = {
    "1.1.1": N_("registered with FIDE 30 days ahead, and its format unchanged"),
    "1.1.2, 1.1.3": N_(
        "one time control, with 120 minutes for 60 moves; at most 2 rounds and 12 hours a day"
    ),
    "1.1.5, 1.1.6": N_("an IA or FA as chief arbiter and always present; no arbiter plays"),
    "1.4.2": N_("no game adjudicated, no opponent outside a FIDE federation, no pairing changed to help"),
    "1.1.4, 1.4.6": N_("the ratings and titles entered are FIDE's on the first day"),
}
_EXEMPTIONS = {
    Exemption.NATIONAL_FINAL: N_("the final of a national championship"),
    Exemption.NATIONAL_TEAMS: N_("a national team championship"),
    Exemption.ZONAL: N_("a zonal or sub-zonal"),
    Exemption.LARGE_SWISS: N_("a Swiss with enough foreign players"),
}
_ALLOWANCES = {
    Allowance.EIGHT_GAMES: N_(
        "8 games with a forfeit win or a bye count as 9, in one norm of a title (1.4.1c)."
    ),
    Allowance.LAST_ROUND_FORFEIT: N_("The last round's forfeit win is counted as a game lost (1.4.2c)."),
}
_RESULTS = {ZERO: N_("must play, may lose"), HALF: N_("needs a draw"), ONE: N_("needs a win")}


def to_confirm() -> list[str]:
    return [f"{_(text)} ({articles})" for articles, text in TO_CONFIRM.items()]


def rounds_text(games: Iterable[NormGame]) -> str:
    return ", ".join(str(game.round) for game in games)


def summary(each: Assessment) -> str:
    """What the norm is worth, what it needs or what it lacks, in a few words."""
    if each.status == Status.NORM:
        return _("counts as {games} games").format(games=each.check.length)
    if each.status == Status.UNSURE:
        return _("not known: {what}").format(what=_faults(each, each.check.having(State.UNKNOWN)))
    if each.next_result is not None:
        return _(_RESULTS[each.next_result])
    if each.outlook:
        return _needs(each.outlook)
    if each.is_open and not each.terms.too_fast:
        return _("out of reach: {what}").format(what=_faults(each, each.obstacles) or _("not all at once"))
    if faults := _faults(each, each.obstacles or each.check.having(State.NOT_MET)):
        return _("fails: {what}").format(what=faults)
    return _("out of reach")


def _needs(outlook: Outlook) -> str:
    target = next(outlook.targets())
    if not target.points:
        message = ngettext("must play, may lose", "must play {games}, may lose all", outlook.to_play)
    elif target.opponents or any(outlook.wanted):
        message = "{points}/{games}"
    else:
        message = _("{points}/{games} v anyone") if outlook.unpaired else _("{points}/{games} more")
    text = message.format(points=points_text(target.points), games=outlook.to_play)
    if target.opponents:
        return _("{result} v {rating}+").format(result=text, rating=target.opponents)
    return _("{result}, if pairings suit").format(result=text) if any(outlook.wanted) else text


def verdict(each: Assessment) -> str:
    text = f"{_(STATUS_NAMES[each.status])} · {summary(each)}"
    if each.is_needless:
        message = _("not needed, the player holds the {held} title. By the games: {text}")
        text = message.format(held=each.player.title, text=text)
    return f"{each.terms.title.code}: {text}"


def obstacle_sentences(each: Assessment) -> list[str]:
    if each.is_open and each.status == Status.NONE and not each.obstacles:
        return [_("Each condition could be met alone, but the games to come cannot meet them all.")]
    too_few = _("{condition}: at best {actual}, where the norm asks for {limit}.")
    too_many = _("{condition}: at best {actual}, where the norm allows {limit}.")
    return [
        (too_few if actual < limit else too_many).format(
            condition=_(RULES[rule][0]).format(titles="/".join(each.terms.title.qualifying)),
            actual=points_text(Decimal(actual)),
            limit=points_text(Decimal(limit)),
        )
        for rule, _state, actual, limit in each.obstacles
        if actual is not None and limit is not None
    ]


def _faults(each: Assessment, conditions: Iterable[Condition]) -> str:
    titles = "/".join(each.terms.title.qualifying)
    words = (_(RULES[condition.rule][1]).format(titles=titles) for condition in conditions)
    return ", ".join(dict.fromkeys(words))


def wanted_text(outlook: Outlook) -> str:
    wanted = outlook.wanted
    phrases = (
        (wanted.titled, _("{count} titled")),
        (wanted.qualifying, _("{count} with {titles}")),
        (wanted.foreign, _("{count} not from the player's federation")),
        (
            wanted.new_federations,
            ngettext(
                "{count} new foreign federation", "{count} new foreign federations", wanted.new_federations
            ),
        ),
    )
    titles = "/".join(outlook.terms.title.qualifying)
    return "; ".join(phrase.format(count=count, titles=titles) for count, phrase in phrases if count)


def remarks(tournament: Tournament, each: Assessment) -> list[str]:
    """How the figures come about. These are the certificate's special remarks."""
    found, check = [], each.check
    if each.dropped:
        found.append(_("Left out: round {rounds} (1.4.1e, f).").format(rounds=rounds_text(each.dropped)))
        if tournament.is_round_robin:
            found.append(_("Ask FIDE whether a win may be left out in a round robin."))
    if each.allowance:
        found.append(_(_ALLOWANCES[each.allowance]))
    if raised := check.raised:
        message = _("{name} counts as {floor}, not {rating} (1.4.6).")
        found.append(
            message.format(name=raised.opponent.name, floor=each.terms.title.floor, rating=raised.rating)
        )
    exemption = tournament.exemption(each.player)
    if exemption and check.having(State.EXEMPT):
        message = _(
            "Exempt from the federation rules as {kind} ({article}). A title needs one norm that is not."
        )
        found.append(message.format(kind=_(_EXEMPTIONS[exemption]), article=exemption.value))
    elif each.terms.exempt is None:
        found.append(_("The exemption of 1.4.3d holds so far, but must hold in every round."))
    people = [each.player, *(game.opponent for game in check.games)]
    if stateless := list(dict.fromkeys(one.name for one in people if not tournament.federation(one))):
        found.append(_("No federation is entered for {names}.").format(names=few(stateless, 4)))
    if not each.norm and len(each.record.played) > SEARCHED_IN_FULL:
        found.append(_("With so many games, not every choice of wins to leave out has been tried."))
    return found


def event_notes(tournament: Tournament) -> list[str]:
    basis, notes = tournament.basis, []
    if basis.time_class != TimeClass.STANDARD:
        return [_("Rapid and blitz events give no norms (1.1.1).")]
    if tournament.too_fast:
        return [
            _("The time control gives less than 120 minutes for 60 moves, so there are no norms (1.1.3).")
        ]
    if tournament.section.planned_rounds < tournament.fewest_games:
        notes.append(_("The event has too few rounds for a norm (1.4.1)."))
    if basis.day.year < 2024:
        notes.append(_("The event is older than the title regulations of 2024, which are used here."))
    if tournament.host is None:
        notes.append(_("The host federation is not set, so no exemption that depends on it is applied."))
    elif foreigners := tournament.foreigners:
        message = _(
            "Exemption 1.4.3d, in the weakest round: {players} rated foreigners (20 needed), "
            "{federations} federations (3), {masters} with GM, IM, WGM or WIM (10)."
        )
        notes.append(message.format(**foreigners._asdict()))
    return notes
