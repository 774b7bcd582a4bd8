"""A tie-break value term by term: what is added up, and what is shown to the player who asks."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from arbiterterm.core.cards import CardEntry
from arbiterterm.core.scoring import ZERO, Points
from arbiterterm.core.tiebreaks.modifiers import Modifiers


class Opposition(NamedTuple):
    """The terms of one player's sums over opponents, in round order.

    Lists side by side, because an object for each game makes live standings a third slower.
    """

    entries: list[CardEntry]  # The player's own.
    scores: list[Points]  # Or ratings: of the opponent, or of the dummy who stands in for one.
    dummies: list[int]  # Positions in those lists.


class Working(NamedTuple):
    faced: Opposition
    contributions: list[Decimal]  # One for each of its entries.
    dropped: list[int]  # Positions, in the order in which they were cut.

    @property
    def total(self) -> Decimal:
        total = sum(self.contributions, ZERO)
        for position in self.dropped:
            total -= self.contributions[position]
        return total

    @property
    def kept(self) -> int:
        return len(self.contributions) - len(self.dropped)


def plain_cuts(values: Sequence[Decimal], modifiers: Modifiers) -> list[int]:
    """The positions of the lowest values, then of the highest of those left."""
    if not (modifiers.cut_low or modifiers.cut_high):
        return []
    order = sorted(range(len(values)), key=values.__getitem__)
    return order[: modifiers.cut_low] + order[modifiers.cut_low :][::-1][: modifiers.cut_high]


def terms(entries: list[CardEntry], values: list[Decimal], modifiers: Modifiers | None = None) -> Working:
    """A value for each entry, with no dummies and no weights."""
    return Working(
        Opposition(entries, values, []), values, plain_cuts(values, modifiers) if modifiers else []
    )
