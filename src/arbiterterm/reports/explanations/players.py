"""Everything that bore on one player's pairing, or on one board."""

from collections.abc import Iterator

from arbiterterm.core.i18n import _, ngettext
from arbiterterm.core.model import Game
from arbiterterm.core.pairing.outcome import BracketWorking, Float
from arbiterterm.core.results import Colour
from arbiterterm.reports.explanations.colours import colour_rule_sentence, preference_sentence
from arbiterterm.reports.explanations.working import Fact, Working, colour_name, group_name
from arbiterterm.reports.wording import BYE_NAMES, points_text


def explain_player(working: Working, player: int) -> list[Fact]:
    if player not in working.entrants:
        return [Fact("", _absence(working, player))]
    return [*_outcome(working, player), *_position(working, player)]


def explain_board(working: Working, white: int, black: int) -> list[Fact]:
    facts = list(_outcome(working, white))
    for player in (white, black):
        facts += [Fact("", working.section.by_id[player].name), *_position(working, player)]
    return facts


def _absence(working: Working, player: int) -> str:
    section = working.section
    absence = section.absence_of.get((player, working.number))
    if absence:
        message = _("{name} is not paired in round {round}, having a {bye}.")
    elif not section.is_present(player, working.number):
        message = _("{name} is not paired in round {round}, having withdrawn.")
    else:
        message = _("{name} was absent from round {round}, or entered after it was paired.")
    bye = _(BYE_NAMES[absence.kind]) if absence else ""
    return message.format(name=section.by_id[player].name, round=working.number, bye=bye)


def _outcome(working: Working, player: int) -> Iterator[Fact]:
    seat = working.seats.get(player)
    name = working.section.by_id[player].name
    if seat:
        against = working.section.by_id[seat.opponent].name
        outcome = _("{name} has {colour} against {opponent}").format(
            name=name, colour=colour_name(seat.colour), opponent=against
        )
    else:
        outcome = _("{name} has the bye").format(name=name)
    games = working.recorded.games_of.get(player, []) if working.recorded else []
    as_paired = [_as_paired(game, player) for game in games]
    words = {"round": working.number, "outcome": outcome}
    if working.recorded is None:
        yield Fact("", _("Round {round}, if paired now: {outcome}.").format(**words))
    elif as_paired != ([(seat.colour, seat.opponent)] if seat else []):
        yield Fact("", _("Round {round}, by the rules: {outcome}.").format(**words))
        yield Fact(_("Differs"), _differs(working, player, games))
    elif games:
        yield Fact("", _("Round {round}, board {board}: {outcome}.").format(board=games[0].board, **words))
        if games[0].swapped:
            yield Fact(_("Swapped"), _("That is how they were paired; they sat the other way round."))
    else:
        yield Fact("", _("Round {round}: {outcome}.").format(**words))
    if seat:
        yield Fact(_("Colour rule"), colour_rule_sentence(working, seat.board))
    else:
        yield Fact(_("Bye rule"), _bye_sentence(working, player))


def _as_paired(game: Game, player: int) -> tuple[Colour, int]:
    colour, opponent = (Colour.WHITE, game.black) if game.white == player else (Colour.BLACK, game.white)
    return colour.other if game.swapped else colour, opponent


def _differs(working: Working, player: int, games: list[Game]) -> str:
    recorded = _("the bye")
    if games:
        colour, opponent = _as_paired(games[0], player)
        recorded = _("{colour} against {name}").format(
            colour=colour_name(colour), name=working.name(opponent)
        )
    message = _(
        "The event records {recorded}. A result or a start number has changed since, or the round was "
        "paired elsewhere. What follows is the rules' pairing from today's data."
    )
    return message.format(recorded=recorded)


def _bye_sentence(working: Working, player: int) -> str:
    entrants = working.entrants
    score = entrants[player].score
    lower = [
        each for group in working.pairing.reasons.brackets if group.score < score for each in group.residents
    ]
    barred = [each for each in lower if not entrants[each].may_take_bye]
    needed = [each for each in lower if each not in barred]
    parts = [_("{count} players are to be paired, so one gets the bye.").format(count=len(entrants))]
    parts.append(
        _("It goes to the lowest score possible (C5), here {points}.").format(points=points_text(score))
    )
    if barred:
        message = _("Lower, but already given a bye or an unplayed win (C2): {names}.")
        parts.append(message.format(names=working.names(barred)))
    if needed:
        message = _("Lower, but the others could not all be paired without them (C4): {names}.")
        parts.append(message.format(names=working.names(needed)))
    if len(working.brackets_of(player)[0].residents) > 1:
        parts.append(
            _(
                "On that score it goes to whoever has missed the fewest games (C9); then colours, floats "
                "and the start order decide who is left over."
            )
        )
    return " ".join(parts)


def _position(working: Working, player: int) -> Iterator[Fact]:
    entrant = working.entrants[player]
    yield Fact(_("Score group"), _group_sentence(working, player))
    yield Fact(_("Colours"), preference_sentence(entrant))
    if working.number > 1:
        yield Fact(_("Floats"), _floats_sentence(working, player))
    yield from _barred(working, player)
    if not entrant.may_take_bye:
        yield Fact(_("Bye"), _("Cannot get it, having had a bye or an unplayed win (C2)."))
    if entrant.is_topscorer:
        yield Fact(_("Topscorer"), _("Over 50% before the last round, so the colour limits may give way."))


def _group_sentence(working: Working, player: int) -> str:
    own, *lower = working.brackets_of(player)
    message = _("Ranks {place} of {count} in {group}.")
    parts = [
        message.format(
            place=own.residents.index(player) + 1, count=len(own.residents), group=group_name(own.score)
        )
    ]
    for each in working.section.virtual_points:
        if (each.player, each.round) == (player, working.number) and each.points:
            parts.append(_("That includes {points} virtual.").format(points=points_text(each.points)))
    if open_games := sum(
        game.is_open for each in working.before.rounds for game in each.games_of.get(player, ())
    ):
        message = ngettext(
            "{count} open game counts as a draw.", "{count} open games count as draws.", open_games
        )
        parts.append(message.format(count=open_games))
    seat = working.seats.get(player)
    if seat is None:
        return " ".join(parts)
    score = working.entrants[seat.opponent].score
    if lower:
        message = _("Moves down to {group}, because {cause}.")
        parts.append(message.format(group=group_name(score), cause=_why_left_over(working, player, own)))
    elif score != own.score:
        message = _("Meets {name}, who moves down from {group}.")
        parts.append(message.format(name=working.name(seat.opponent), group=group_name(score)))
    else:
        parts.append(_("Paired within it."))
    return " ".join(parts)


def _why_left_over(working: Working, player: int, own: BracketWorking) -> str:
    others = {*own.residents, *own.moved_down} - {player}
    if not others:
        return _("nobody else is on that score")
    if others <= set(working.entrants[player].barred):
        return _("all the others there are barred")
    if len(own.downfloaters) == 1:
        return _("an odd number was to be paired there")
    return _("no more pairs can be made there while everyone still gets an opponent (C4, C6)")


def _floats_sentence(working: Working, player: int) -> str:
    words = {Float.DOWN: _("down in round {round}"), Float.UP: _("up in round {round}")}
    floats = [
        words[direction].format(round=working.number - back)
        for back, direction in enumerate(working.entrants[player].floats, 1)
        if direction
    ]
    if not floats:
        return _("None in the last two rounds.")
    sentence = _("Floated {floats}; the same again is avoided where possible.").format(
        floats=", ".join(floats)
    )
    if Float.DOWN in working.entrants[player].floats:
        sentence += " " + _("Points without a game count as a float down.")
    return sentence


def _barred(working: Working, player: int) -> Iterator[Fact]:
    entrant = working.entrants[player]
    met = working.opponents_met(player)
    banned = {
        each
        for ban in working.section.bans
        if player in ban.players and ban.first_round <= working.number <= (ban.last_round or working.number)
        for each in ban.players
    }
    if met:
        games = "; ".join(f"{working.name(opponent)} (R{number})" for opponent, number in met.items())
        yield Fact(_("Barred"), _("Already played (C1): {games}.").format(games=games))
    if forbidden := [each for each in entrant.barred if each in banned and each not in met]:
        yield Fact(_("Barred"), _("Forbidden pairs: {names}.").format(names=working.names(forbidden)))
    by_colour = [each for each in entrant.barred if each not in banned and each not in met]
    if by_colour and entrant.wants:
        by_colour.sort(key=lambda each: abs(working.entrants[each].score - entrant.score))
        message = _("Must also have {colour} (C3): {names}.")
        yield Fact(
            _("Barred"), message.format(colour=colour_name(entrant.wants), names=working.names(by_colour))
        )
