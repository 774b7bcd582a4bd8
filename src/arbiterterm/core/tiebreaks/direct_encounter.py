"""Direct encounter (C.07 Art. 6): the games among the tied players."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from arbiterterm.core.scoring import ZERO, Points
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.modifiers import Modifiers


def direct_encounter(table: Crosstable, tied: Sequence[int], modifiers: Modifiers) -> list[Decimal]:
    """Each player's place among the tied (1, 2, 2, 4), or 0 for all if nobody is separated."""
    groups = _separate(table, tied, modifiers.forfeits_as_games or table.fixed_pairings)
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
    results = _results_among(table, tied, forfeits_as_games)
    if not results:
        return [tied]
    totals = dict.fromkeys(tied, Fraction())
    not_met = dict.fromkeys(tied, len(tied) - 1)
    for (player, _opponent), points in results.items():
        totals[player] += Fraction(sum(points)) / len(points)  # Art. 6.1.2
        not_met[player] -= 1
    order = sorted(tied, key=totals.__getitem__, reverse=True)
    # Art. 6.3 is for a Swiss. An unfinished round robin goes by the games so far, as in FIDE's checker.
    if table.fixed_pairings or not any(not_met.values()):
        groups = [list(level) for _total, level in groupby(order, key=totals.__getitem__)]  # Art. 6.2
    else:
        scoring = table.section.scoring
        win = Fraction(max(scoring.win, scoring.black_win or ZERO))
        groups = _out_of_reach(order, totals, {each: totals[each] + win * not_met[each] for each in tied})
    if len(groups) == 1:
        return [tied]
    return [part for group in groups for part in _separate(table, group, forfeits_as_games)]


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
    order: list[int], totals: dict[int, Fraction], best_cases: dict[int, Fraction]
) -> list[list[int]]:
    """Art. 6.3: from the top, each player whom no result of the missing games could catch; then the rest."""
    placed = 0
    while (rest := order[placed + 1 :]) and all(totals[order[placed]] > best_cases[each] for each in rest):
        placed += 1
    return [*([player] for player in order[:placed]), order[placed:]]
