"""One list of prizes, and what it pays each of the players who are level on points."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from arbiterterm.core.awards.rules import Category, Prize, Split


class Claim(NamedTuple):
    """A player's call on a list. Places count from 0, and run on past the last prize."""

    own: range  # One place, or those of all the players whom no tie-break separates.
    pooled: range  # The places whose money is split. The same as `own` where there is no split.
    money: Fraction
    worth: Fraction  # Of what comes in kind, times the chance of it.
    chance: Fraction  # Of winning anything at all.


class Purse:
    def __init__(
        self,
        category: Category | None,
        prizes: Sequence[Prize],
        eligible: frozenset[int],
        split: Split,
        first: int | None = None,
    ) -> None:
        self.category = category  # None: the place prizes.
        self.prizes = prizes
        self.eligible = eligible
        self.split = split
        self.first = first
        self.taken = 0  # Places that have gone to players with more points.
        self._money = list(accumulate((Fraction(prize.amount) for prize in prizes), initial=Fraction(0)))
        self._worth = list(accumulate((Fraction(prize.worth) for prize in prizes), initial=Fraction(0)))

    @property
    def is_empty(self) -> bool:
        return self.taken >= len(self.prizes)

    def at(self, places: range) -> Sequence[Prize]:
        return self.prizes[places.start : places.stop]

    def claim(self, ranks: Sequence[int], rank: int) -> Claim:
        """`ranks` are those of all who draw on this list with the same points, the player's among them."""
        own = range(self.taken + bisect_left(ranks, rank), self.taken + bisect_right(ranks, rank))
        sharing = len(ranks) if self.first is None else min(self.first - self.taken, len(ranks))
        # The limit never parts players whom no tie-break separates.
        end = self.taken + (bisect_right(ranks, ranks[sharing - 1]) if sharing > 0 else 0)
        pooled = range(self.taken, end) if self.split != Split.NONE and own.start < end else own
        money = self._mean(self._money, pooled)
        if self.split == Split.HORT:
            money = (money + self._mean(self._money, own)) / 2
        chance = Fraction(1) if money else Fraction(len(self.at(own)), len(own))
        return Claim(own, pooled, money, self._mean(self._worth, own), chance)

    def _mean(self, totals: Sequence[Fraction], places: range) -> Fraction:
        last = len(self.prizes)
        return Fraction(totals[min(places.stop, last)] - totals[min(places.start, last)], len(places))


def rounded(shares: Sequence[Fraction], unit: Decimal) -> list[Decimal]:
    """Down to the unit. The rest goes back a unit at a time, from the top, to those who lost by it."""
    parts = [divmod(share / Fraction(unit), 1) for share in shares]
    left = int(sum(rest for _whole, rest in parts))
    paid = []
    for whole, rest in parts:
        gains = bool(rest) and left > 0
        left -= gains
        paid.append((whole + gains) * unit)
    return paid
