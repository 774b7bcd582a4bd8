"""Direct encounter (C.07 Art. 6): the games among the tied players."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from typing import Any

from arbiterterm.core.scoring import ZERO, Points
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.modifiers import Modifiers
from arbiterterm.core.tiebreaks.rules import Edition

Total = int | Fraction
_UNITS = 120  # To a point.


def direct_encounter(table: Crosstable, tied: Sequence[int], modifiers: Modifiers) -> list[Decimal]:
    """Each player's place among the tied (1, 2, 2, 4), or 0 for all if nobody is separated."""
    if len(tied) == 1:
        return [ZERO]
    return _places(tied, _separate(table, tied, modifiers.forfeits_as_games or table.fixed_pairings))


def places_within(tied: Sequence[int], merits: Mapping[int, Any]) -> list[Decimal]:
    """The same for any merit of which more is better."""
    order = sorted(tied, key=merits.__getitem__, reverse=True)
    return _places(tied, [list(level) for _merit, level in groupby(order, key=merits.__getitem__)])


def _places(tied: Sequence[int], groups: Sequence[Sequence[int]]) -> list[Decimal]:
    if len(groups) == 1:
        return [ZERO] * len(tied)
    places: dict[int, Decimal] = {}
    for group in groups:
        places |= dict.fromkeys(group, Decimal(len(places) + 1))
    return [places[player] for player in tied]


def _separate(table: Crosstable, tied: Sequence[int], forfeits_as_games: bool) -> list[Sequence[int]]:
    """Best first. Those still level are compared again, on the games among themselves alone."""
    if len(tied) == 1:
        return [tied]
    totals, not_met = totals_among(table, tied, forfeits_as_games)
    if not any(totals.values()):
        return [tied]
    order = sorted(tied, key=totals.__getitem__, reverse=True)
    # Art. 6.3 is for a Swiss. An unfinished round robin goes by the games so far, as in FIDE's checker.
    if table.fixed_pairings or not any(not_met.values()):
        groups = [list(level) for _total, level in groupby(order, key=totals.__getitem__)]  # Art. 6.2
    elif table.edition == Edition.VIRTUAL:  # Art. 6.3 came in 2023.
        return [tied]
    else:
        scoring = table.section.scoring
        win = _exact(max(scoring.win, scoring.black_win or ZERO))
        groups = _out_of_reach(order, totals, {each: totals[each] + win * not_met[each] for each in tied})
    if len(groups) == 1:
        return [tied]
    return [part for group in groups for part in _separate(table, group, forfeits_as_games)]


def _exact(points: Points, games: int = 1) -> Total:
    """In units that keep nearly every total whole, since fractions are slow."""
    whole, rest = divmod(points * _UNITS, games)
    return Fraction(points * _UNITS) / games if rest else int(whole)


def totals_among(
    table: Crosstable, tied: Sequence[int], forfeits_as_games: bool
) -> tuple[dict[int, Total], dict[int, int]]:
    """What each made against the others, for comparison only, and how many of them each has not met."""
    totals: dict[int, Total] = dict.fromkeys(tied, 0)
    not_met = dict.fromkeys(tied, len(tied) - 1)
    for (player, _opponent), points in _results_among(table, tied, forfeits_as_games).items():
        totals[player] += _exact(sum(points, ZERO), len(points))  # Art. 6.1.2
        not_met[player] -= 1
    return totals, not_met


def _results_among(
    table: Crosstable, tied: Sequence[int], forfeits_as_games: bool
) -> dict[tuple[int, int], list[Points]]:
    """Points by player and opponent (Art. 6.1.1). An open game could go either way, like one not played."""
    members = set(tied)
    results: dict[tuple[int, int], list[Points]] = {}
    for player in tied:
        for entry in table.cards[player]:
            if entry.opponent in members and not entry.is_open and (entry.played or forfeits_as_games):
                results.setdefault((player, entry.opponent), []).append(entry.points)
    return results


def _out_of_reach(
    order: list[int], totals: dict[int, Total], best_cases: dict[int, Total]
) -> list[list[int]]:
    """Art. 6.3: from the top, each player whom no result of the missing games could catch; then the rest."""
    placed = 0
    while (rest := order[placed + 1 :]) and all(totals[order[placed]] > best_cases[each] for each in rest):
        placed += 1
    return [*([player] for player in order[:placed]), order[placed:]]
