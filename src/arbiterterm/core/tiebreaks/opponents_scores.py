"""Buchholz and Sonneborn-Berger: sums over the opponents, less what the modifiers cut."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from arbiterterm.core.scoring import ZERO, Points
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.modifiers import Modifiers
from arbiterterm.core.tiebreaks.unplayed import Opponent, is_voluntary, opponents

Contribution: TypeAlias = Callable[[Opponent], Points]

_score: Contribution = attrgetter("score")


class Working(NamedTuple):
    """One player's sum, term by term."""

    counted: list[Opponent]
    dropped: list[Opponent]
    contribution: Contribution

    @property
    def total(self) -> Points:
        return sum(map(self.contribution, self.counted), ZERO)


def buchholz(table: Crosstable, player: int, modifiers: Modifiers) -> Points:
    """Art. 8.1."""
    return working(table, player, modifiers, _score).total


def sonneborn_berger(table: Crosstable, player: int, modifiers: Modifiers) -> Points:
    """Art. 9.1."""
    return working(table, player, modifiers, _weighted_score).total


def _weighted_score(opponent: Opponent) -> Points:
    return opponent.score * opponent.entry.points


def working(table: Crosstable, player: int, modifiers: Modifiers, contribution: Contribution) -> Working:
    """Art. 14: the least significant terms are cut first, then the most significant."""
    counted = list(opponents(table, forfeits_as_games=modifiers.forfeits_as_games)[player])
    dropped: list[Opponent] = []
    if modifiers.cut_low or modifiers.cut_high:
        counted.sort(key=contribution)
        counted.sort(key=_score)
        while counted and len(dropped) < modifiers.cut_low:
            dropped.append(counted.pop(_least_significant(counted, contribution)))
        while counted and len(dropped) < modifiers.cut_low + modifiers.cut_high:
            dropped.append(counted.pop())
    return Working(counted, dropped, contribution)


def _least_significant(weakest_first: list[Opponent], contribution: Contribution) -> int:
    """Art. 16.5: the lowest round missed by choice goes, unless the weakest opponent contributes more."""
    missed = [
        (contribution(opponent), index)
        for index, opponent in enumerate(weakest_first)
        if opponent.dummy and is_voluntary(opponent.entry)
    ]
    if not missed:
        return 0
    lowest, index = min(missed)
    return index if lowest >= contribution(weakest_first[0]) else 0
