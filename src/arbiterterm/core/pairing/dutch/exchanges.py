"""The order of exchanges between S1 and S2 (Art. 4.3), as a cost on pairs.

A set of pairs is first generated with the higher-ranked player of each pair in S1. So a pair within the
original S1 or S2 shows one exchanged player, the one nearer the boundary, and so does a downfloater from S1.

Pricing players one by one would make a large bracket slow. They are priced in bands instead, each at the
price of its cheapest member, and a band is divided whenever someone is exchanged from it. Once all the
exchanged players stand alone their prices are exact, and all others are if anything too low.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise

from arbiterterm.core.pairing.bits import Bits, bits_of

_SMALL_BAND = 6  # Cheaper to divide fully at once than by halves.


class Exchanges:
    def __init__(self, ranked: list[int], pairs: int) -> None:
        self._ranked = ranked
        self._position = {place: position for position, place in enumerate(ranked)}
        self._boundary = pairs
        size = len(ranked)
        self._cuts = list(range(size + 1)) if size <= _SMALL_BAND else [0, pairs, size]
        self._per_step = 1 << size
        self._per_player = self._per_step * size * size
        self.ceiling = 2 * size * self._per_player  # More than any candidate costs.

    def bands(self) -> list[Bits]:
        return [bits_of(self._ranked[start:end]) for start, end in pairwise(self._cuts)]

    def cost(self, one: int, other: int) -> int:
        positions = [self._position[place] for place in (one, other) if place in self._position]
        in_s1 = sum(position < self._boundary for position in positions)
        if positions and in_s1 == len(positions):
            return self._price(self._band(max(positions))[-1])
        return self._price(self._band(min(positions))[0]) if len(positions) == 2 and not in_s1 else 0

    def refine(self, exchanged: Iterable[int]) -> bool:
        """Divide the bands of these players. False if there is none left to divide."""
        cuts = set(self._cuts)
        for place in exchanged:
            position = self._position[place]
            band = self._band(position)
            if len(band) <= _SMALL_BAND:
                cuts.update(band)
                continue
            nearest = band[-1] if position < self._boundary else band[0]
            cuts.update((nearest, nearest + 1, (nearest + position + 1) // 2, position, position + 1))
        divided = len(cuts) > len(self._cuts)
        self._cuts = sorted(cuts)
        return divided

    def _band(self, position: int) -> range:
        index = bisect_right(self._cuts, position)
        return range(self._cuts[index - 1], self._cuts[index])

    def _price(self, position: int) -> int:
        """Fewest players; then nearest the boundary in sum; then S1's last player; then S2's first."""
        size, boundary = len(self._ranked), self._boundary
        if position < boundary:
            steps, precedence = boundary - position, size - boundary + position
        else:
            steps, precedence = position - boundary + 1, size - 1 - position
        return self._per_player + steps * self._per_step - (1 << precedence)
