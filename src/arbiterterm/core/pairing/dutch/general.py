"""Any bracket, by weighted matching: the first candidate in the order of Art. 4 among the best.

A cheapest matching settles the quality. The order is then settled as the rules nest it: which moved-down
players are paired, their opponents, the exchange, and the transposition.
"""

from arbiterterm.core.pairing.bits import Bits, bits_of, members, split
from arbiterterm.core.pairing.dutch.bracket import Bracket, Pairs
from arbiterterm.core.pairing.dutch.exchanges import Exchanges
from arbiterterm.core.pairing.dutch.outlook import Below
from arbiterterm.core.pairing.matching import Cost, Matching


def pair_by_matching(bracket: Bracket, below: Below, floaters: int) -> Pairs | None:
    """None if no candidate fits `below`."""
    return _Search(bracket, below, floaters).run()


class _Search:
    def __init__(self, bracket: Bracket, below: Below, floaters: int) -> None:
        self.bracket = bracket
        self.below = below
        self.floaters = floaters
        self.unpaired = bracket.players

    def run(self) -> Pairs | None:
        count = (self.bracket.players.bit_count() - self.floaters) // 2
        pairs: Pairs = []
        if self.bracket.moved_down and count:
            matching = self._matching(self._alike(self.unpaired))
            if not matching.solve():
                return None
            pairs = [(place, matching.take_first(place)) for place in self._moved_down_to_pair(matching)]
            self.unpaired ^= bits_of(place for pair in pairs for place in pair)
        if len(pairs) < count:
            rest = self._pair_remainder(count - len(pairs))
            return None if rest is None else pairs + rest
        return pairs

    def _moved_down_to_pair(self, matching: Matching) -> list[int]:
        """Art. 4.4: C7 has fixed how many of each score are paired; the lowest numbers come first."""
        residents = self.bracket.residents
        chosen: list[int] = []
        for group in self.bracket.by_score[:-1]:
            waiting = members(group)
            wanted = sum(residents >> matching.mate[place] & 1 for place in waiting)
            while 0 < wanted < len(waiting):
                place = waiting.pop(0)
                if matching.keep_within(place, residents):
                    chosen.append(place)
                    wanted -= 1
            chosen += waiting[:wanted]
        return chosen

    def _pair_remainder(self, count: int) -> Pairs | None:
        """Art. 4.3, then 4.2. A homogeneous bracket is all remainder."""
        remainder = self.unpaired & self.bracket.residents
        in_limbo = self._alike(self.unpaired ^ remainder)
        exchanges = Exchanges(split(self._alike(remainder), [self.below.takes]), count)
        s1 = last_try = None
        while s1 is None:
            matching = self._matching([*in_limbo, *exchanges.bands()], exchanges.cost, exchanges.ceiling)
            if not matching.solve(like=last_try):
                return None
            s1, last_try = exchanges.refine(matching.mate), matching
        if exchanges.can_mislead:
            matching = self._across(s1, remainder ^ s1)
            matching.solve()
        return [(place, matching.take_first(place)) for place in members(s1)]

    def _across(self, s1: Bits, s2: Bits) -> Matching:
        """In which S1 may meet only S2."""

        def allowed(one: int, other: int) -> int | None:
            ends = 1 << one | 1 << other
            return 0 if ends & s2 or not ends & s1 else None

        return self._matching(split(self._alike(self.unpaired), [s1]), allowed)

    def _alike(self, players: Bits) -> list[Bits]:
        return self.bracket.alike(players, floaters=self.floaters)

    def _matching(self, groups: list[Bits], order: Cost | None = None, ceiling: int = 1) -> Matching:
        """Over the unpaired players and those below. `order` breaks ties; its total stays under `ceiling`."""
        bracket, below, players = self.bracket, self.below, self.unpaired
        alone = self.floaters == 1

        def quality(one: int, other: int) -> int | None:
            if players >> other & 1 and not players >> one & 1:
                one, other = other, one
            if not players >> other & 1:
                cost = below.cost(bracket, one, other)
                return cost + bracket.float_cost(one, alone=alone) if players >> one & 1 else cost
            if bracket.residents >> other & 1:
                return bracket.pair_cost(one, other)
            return bracket.pair_cost(other, one) if bracket.residents >> one & 1 else None

        def cost(one: int, other: int) -> int | None:
            first = quality(one, other)
            second = order(one, other) if order else 0
            return None if first is None or second is None else first * ceiling + second

        return Matching(
            [*groups, *below.groups], below.neighbours(bracket, players), cost, bracket.field.apart
        )
