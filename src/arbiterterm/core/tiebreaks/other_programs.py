"""Swiss-Manager's and JavaPairing's tie-breaks, where they are not FIDE's. They ignore the edition."""

from collections.abc import Sequence
from decimal import Decimal

from arbiterterm.core.cards import CardEntry
from arbiterterm.core.results import Outcome
from arbiterterm.core.scoring import HALF, ZERO, Points
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.direct_encounter import places_within, totals_among
from arbiterterm.core.tiebreaks.modifiers import Modifiers
from arbiterterm.core.tiebreaks.own_record import classic_points, progressive_scores
from arbiterterm.core.tiebreaks.ratings import finished_games, ratings
from arbiterterm.core.tiebreaks.rules import Edition
from arbiterterm.core.tiebreaks.unplayed import oppositions, unplayed_as_draws
from arbiterterm.core.tiebreaks.working import Opposition, Working, plain_cuts, terms

_ALL_UNPLAYED = Modifiers(after_withdrawal=True)


def _rounds(table: Crosstable, player: int) -> list[CardEntry]:
    """The free round of a round robin is no unplayed game."""
    return [each for each in table.cards[player] if not (table.fixed_pairings and each.bye)]


def _has_left(table: Crosstable, player: int, entry: CardEntry) -> bool:
    """Files need not mark a withdrawal, so any run of scoreless absences up to the last round is one."""
    return all(each.bye and not each.points for each in table.cards[player] if each.round >= entry.round)


def _scores(table: Crosstable, as_scored: bool, after_withdrawal: bool) -> dict[int, Points]:
    draw = table.section.scoring.draw

    def worth(player: int, entry: CardEntry) -> Points:
        if entry.bye and _has_left(table, player, entry):
            return draw if after_withdrawal else ZERO
        return entry.points if entry.played or as_scored else draw

    return {one: sum((worth(one, each) for each in _rounds(table, one)), ZERO) for one in table.cards}


def _against(table: Crosstable, player: int, scores: dict[int, Points], unplayed: Points) -> Opposition:
    entries = _rounds(table, player)
    values = [scores[each.opponent or 0] if each.played else unplayed for each in entries]
    return Opposition(entries, values, [at for at, each in enumerate(entries) if not each.played])


def variable_buchholz(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """No. 37. An own unplayed game is a draw against oneself, or nothing where games count as scored."""
    scores = table.shared(_scores, modifiers.as_scored, modifiers.after_withdrawal)
    faced = _against(table, player, scores, ZERO if modifiers.as_scored else scores[player])
    working = Working(faced, faced.scores, plain_cuts(faced.scores, modifiers))
    if not modifiers.own_score:
        return working
    own = CardEntry(0, table.earned[player])
    values = [*faced.scores, own.points]
    return Working(Opposition([*faced.entries, own], values, faced.dummies), values, working.dropped)


def buchholz_of_buchholz(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """No. 25: one's own no. 2, and that of every opponent."""
    games = [each for each in table.cards[player] if each.played]
    sums = [variable_buchholz(table, each.opponent or 0, _ALL_UNPLAYED).total for each in games]
    return terms([*games, CardEntry(0, ZERO)], [*sums, variable_buchholz(table, player, _ALL_UNPLAYED).total])


def real_sonneborn_berger(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """No. 7."""
    games = [each for each in table.cards[player] if each.opponent is not None]
    scores = [table.earned[each.opponent or 0] for each in games]
    weighted = [score * classic_points(each) for score, each in zip(scores, games, strict=True)]
    return Working(Opposition(games, scores, []), weighted, [])


def old_sonneborn_berger(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """No. 19, and JavaPairing's: an unplayed game is a draw against oneself."""
    scores = table.shared(unplayed_as_draws)
    faced = _against(table, player, scores, scores[player])
    weights = [classic_points(each) if each.played else HALF for each in faced.entries]
    return Working(faced, [score * weight for score, weight in zip(faced.scores, weights, strict=True)], [])


def virtual_buchholz(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """JavaPairing's."""
    faced = table.shared(oppositions, Edition.VIRTUAL, table.fixed_pairings)[player]
    return Working(faced, faced.scores, plain_cuts(faced.scores, modifiers))


def progressive_until_withdrawal(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """No. 33."""
    working = progressive_scores(table, player, modifiers)
    entries = working.faced.entries
    return working._replace(dropped=[at for at, each in enumerate(entries) if _has_left(table, player, each)])


def refined_progressive(table: Crosstable, tied: Sequence[int], modifiers: Modifiers) -> list[Decimal]:
    """No. 9: the progressive score, then without round 1, then without round 2 as well, and so on."""
    totals = {player: progressive_scores(table, player, modifiers).contributions for player in tied}
    return places_within(tied, {one: [sum(totals[one][cut:]) for cut in range(table.rounds)] for one in tied})


def result_among_the_tied(table: Crosstable, tied: Sequence[int], modifiers: Modifiers) -> list[Decimal]:
    """No. 11: the points made against the others, if all of them met."""
    totals, not_met = totals_among(table, tied, table.fixed_pairings)
    return [ZERO] * len(tied) if any(not_met.values()) else places_within(tied, totals)


def variable_ratings(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """No. 36."""
    rating, unrated = ratings(table, modifiers), Decimal(modifiers.unrated or 0)
    entries = [
        each
        for each in _rounds(table, player)
        if (modifiers.byes_as_unrated if each.bye else each.played or modifiers.forfeits_as_games)
    ]
    return terms(
        entries, [unrated if each.bye else rating[each.opponent or 0] for each in entries], modifiers
    )


def ratings_less_a_forfeit(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """No. 20: a forfeit has a rating of 0, and so is the lowest."""
    rating, games = ratings(table, modifiers), [each for each in table.cards[player] if not each.bye]
    values = [rating[each.opponent or 0] if each.played else ZERO for each in games]
    return terms(games, values, Modifiers(cut_low=1))


def best_result(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal | None:
    """No. 41: the rating of the strongest opponent who was beaten or held to a draw."""
    faced = finished_games(table, player, modifiers).faced
    games = zip(faced.scores, faced.entries, strict=True)
    return max(
        (rating for rating, each in games if each.outcome in (Outcome.WIN, Outcome.DRAW)), default=None
    )


def ratings_with_own(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """JavaPairing's ARO and TPR: an unplayed game is a draw against oneself."""
    rating = ratings(table, modifiers)
    faced = _against(table, player, rating, rating[player])
    kept = [at for at, each in enumerate(faced.entries) if not each.is_open]
    entries, values = [faced.entries[at] for at in kept], [faced.scores[at] for at in kept]
    return Working(
        Opposition(entries, values, [at for at, each in enumerate(entries) if not each.played]), values, []
    )
