"""Buchholz and Sonneborn-Berger: sums over the opponents, less what the modifiers cut."""

from typing import NamedTuple

from arbiterterm.core.scoring import ZERO, Points
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.modifiers import Modifiers
from arbiterterm.core.tiebreaks.unplayed import Opposition, is_voluntary, opposition


class Working(NamedTuple):
    """One player's sum, term by term."""

    faced: Opposition
    contributions: list[Points]  # One for each of its entries.
    dropped: list[int]  # Positions, in the order in which they were cut.

    @property
    def total(self) -> Points:
        total = sum(self.contributions, ZERO)
        for position in self.dropped:
            total -= self.contributions[position]
        return total


def buchholz(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 8.1: the opponents' scores."""
    faced = opposition(table, player, modifiers.forfeits_as_games)
    return Working(faced, faced.scores, _cuts(faced, faced.scores, modifiers))


def sonneborn_berger(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 9.1: each opponent's score times the points made against them."""
    faced = opposition(table, player, modifiers.forfeits_as_games)
    weighted = [score * entry.points for score, entry in zip(faced.scores, faced.entries, strict=True)]
    return Working(faced, weighted, _cuts(faced, weighted, modifiers))


def _cuts(faced: Opposition, contributions: list[Points], modifiers: Modifiers) -> list[int]:
    """Art. 14: the least significant terms go first, then the most significant."""
    if not (modifiers.cut_low or modifiers.cut_high):
        return []
    contribution = contributions.__getitem__
    # Weakest opponent first, and among equals the one who contributes least.
    left = sorted(range(len(contributions)), key=contribution)
    left.sort(key=faced.scores.__getitem__)
    voluntary = [each for each in faced.dummies if is_voluntary(faced.entries[each])]
    dropped: list[int] = []
    while left and len(dropped) < modifiers.cut_low:
        least = left[0]
        # Art. 16.5: a round missed by choice goes instead, unless that would take off less.
        if missed := voluntary and [each for each in left if each in voluntary]:
            least = max(min(missed, key=contribution), least, key=contribution)
        left.remove(least)
        dropped.append(least)
    return dropped + left[::-1][: modifiers.cut_high]
