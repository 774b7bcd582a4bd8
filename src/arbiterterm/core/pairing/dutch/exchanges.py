"""The order of exchanges between S1 and S2 (Art. 4.3), as a cost on pairs.

A pair within the original S1 or S2 needs one of its players exchanged, and so does a downfloater from S1.
Each player has a price, and the exchange that comes first is the one with the lowest total.

Pricing players one by one would make a large bracket slow, so they are priced in bands. A band is expected
either to stay, and has its lowest price, or to be exchanged whole, and has its highest. Both make going
against the expectation look better than it is. So a cheapest matching that meets every expectation is truly
the cheapest, and a band that disappoints is divided for another try.
"""

from itertools import pairwise
from typing import NamedTuple

from arbiterterm.core.pairing.bits import Bits, bits_of, members

_SMALL_BAND = 4  # Cheaper to divide fully at once than by halves.


class _Band(NamedTuple):
    players: list[int]  # Alike in all else, and from one subgroup. Nearest the boundary first.
    expected_to_move: bool = False


class Exchanges:
    def __init__(self, kinds: list[Bits], pairs: int) -> None:
        """`kinds` are the players of the remainder, in groups that the criteria do not tell apart."""
        ranked = members(sum(kinds))
        self._position = {place: position for position, place in enumerate(ranked)}
        self._boundary = pairs
        self._s1 = bits_of(ranked[:pairs])
        self._per_step = 1 << len(ranked)
        self._per_player = self._per_step * len(ranked) ** 2
        self.ceiling = 2 * len(ranked) * self._per_player  # More than any candidate costs.
        sides = [
            side for kind in kinds for side in (members(kind & self._s1)[::-1], members(kind & ~self._s1))
        ]
        self._use([_Band(side) for side in sides if side])

    def bands(self) -> list[Bits]:
        return [bits_of(band.players) for band in self._bands]

    def cost(self, one: int, other: int) -> int:
        moved = self._moved(one, other)
        return 0 if moved is None else self._band_price[moved]

    def refine(self, mate: dict[int, int]) -> Bits | None:
        """The new S1 if the matching proves it. Otherwise None, and the bands are ready for another try."""
        moved = {self._moved(place, mate[place]) for place in self._position} - {None}
        bands = [part for band in self._bands for part in _divided(band, moved)]
        if len(bands) == len(self._bands):
            return self._s1 ^ bits_of(place for place in moved if place is not None)
        self._use(bands)
        return None

    @property
    def can_mislead(self) -> bool:
        """Whether a matching with another exchange may cost as little as the one that was proved."""
        return any(band.expected_to_move and len(band.players) > 1 for band in self._bands)

    def _use(self, bands: list[_Band]) -> None:
        self._bands = bands
        self._band_price: dict[int, int] = {}
        for players, expected_to_move in bands:
            self._band_price.update(
                dict.fromkeys(players, self._price(players[-1 if expected_to_move else 0]))
            )

    def _moved(self, one: int, other: int) -> int | None:
        """Who must be exchanged for this pair. A partner from outside the remainder means a downfloat."""
        prices, s1 = self._band_price, self._s1
        if one not in prices:
            one, other = other, one
        if other not in prices:
            return one if s1 >> one & 1 else None
        if s1 >> one & 1 != s1 >> other & 1:
            return None
        return min((prices[one], one), (prices[other], other))[1]

    def _price(self, place: int) -> int:
        """Fewest players; then nearest the boundary in sum; then S1's last player; then S2's first."""
        size, boundary, position = len(self._position), self._boundary, self._position[place]
        if position < boundary:
            steps, precedence = boundary - position, size - boundary + position
        else:
            steps, precedence = position - boundary + 1, size - 1 - position
        return self._per_player + steps * self._per_step - (1 << precedence)


def _divided(band: _Band, moved: set[int | None]) -> list[_Band]:
    """If it disappointed, expect as many to move as did, but those nearest the boundary."""
    players, size = band.players, len(band.players)
    found = [index for index, place in enumerate(players) if place in moved]
    count = len(found)
    if size == 1 or count == (size if band.expected_to_move else 0):
        return [band]
    cuts = {0, count // 2, max(count - 1, 0), count, min(count + 1, size), (count + size + 1) // 2, size}
    if size <= _SMALL_BAND:
        cuts.update(range(size))
    elif count == 1:  # Perhaps the only one who can.
        cuts.update((found[0], found[0] + 1))
    return [_Band(players[start:end], end <= count) for start, end in pairwise(sorted(cuts))]
