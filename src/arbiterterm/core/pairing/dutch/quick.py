"""Ordinary brackets in one pass: a bound from counting, then a walk to the first candidate that meets it.

Forget who has met whom, and the best quality follows from how many want each colour and who floated
lately. The walk tries opponents in the order of Art. 4.2 and passes over only those after which that bound
is out of reach. So a walk that arrives has found the best candidate, and the first of the best.

It knows nothing of exchanges, or of topscorers who break a colour rule. Where those are needed, or the
bound is too hopeful, it gives up and the general method decides.
"""

from typing import NamedTuple

from arbiterterm.core.pairing.bits import Bits, bits_of, lowest, members, split
from arbiterterm.core.pairing.dutch.bracket import Bracket, Pairs
from arbiterterm.core.pairing.dutch.colours import ABSOLUTE, MILD, PREFERENCES, Preference
from arbiterterm.core.pairing.dutch.outlook import Below, stand_ins
from arbiterterm.core.pairing.matching import Matching

MOST_MOVED_DOWN = 2  # The bound tries every kind of opponent for each of them.
STEPS_BACK = (3, 12, 48)  # How many pairs a stuck walk undoes, try by try.


class _Floaters(NamedTuple):
    """Residents who would all cost the same as the lone downfloater."""

    cost: int
    preference: Preference
    players: Bits


def pair_by_counting(bracket: Bracket, may_float: Bits) -> Pairs | None:
    """For a bracket that pairs everyone but, if odd, one of `may_float`. None if the walk gives up."""
    if len(bracket.moved_down) > MOST_MOVED_DOWN:
        return None
    return _Walk(bracket, may_float).run()


class _Walk:
    def __init__(self, bracket: Bracket, may_float: Bits) -> None:
        self.bracket = bracket
        self.field = field = bracket.field
        self.denied, self.strongly_denied = bracket.weight["C12"], bracket.weight["C13"]
        self.never = bracket.weight["C6"]  # Dearer than any bracket that floats one player at most.
        # The least that a pair costs if both must have the same colour (C3, C10 and C11).
        self.clash = bracket.weight["C11"] if bracket.players & field.topscorers else self.never
        self.is_odd = bracket.players.bit_count() % 2 == 1
        self.colour_costs = self._colour_costs()
        by_cost: dict[tuple[int, Preference], Bits] = {}
        for group in bracket.alike(may_float, floaters=1) if may_float else ():
            key = bracket.float_cost(lowest(group), alone=True), field.preferences[lowest(group)]
            by_cost[key] = by_cost.get(key, 0) | group
        self.floaters = [_Floaters(*key, players) for key, players in sorted(by_cost.items())]

    def run(self) -> Pairs | None:
        pairs: Pairs = []
        residents, moved_down = self.bracket.residents, self.bracket.moved_down
        allowance = None
        for index, place in enumerate(moved_down):
            bound, opponent = self._best_opponent(moved_down[index:], residents)
            if bound >= self.never or allowance not in (None, bound):
                return None
            allowance = bound - self.bracket.pair_cost(place, opponent)
            pairs.append((place, opponent))
            residents ^= 1 << opponent
        rest = self._pair_remainder(residents)
        return None if rest is None else pairs + rest

    def _best_opponent(self, moved_down: list[int], residents: Bits, exact: bool = True) -> tuple[int, int]:
        """The bound with these still to pair, and the first opponent for the first of them that keeps it.

        Later ones are taken to have met nobody, so that one resident can speak for all of a kind.
        """
        bracket, (place, *later) = self.bracket, moved_down
        candidates = residents & self.field.opponents(place) if exact else residents
        kinds = split(
            bracket.alike(candidates, floaters=0),
            [*self.field.upfloats, *(each.players for each in self.floaters)],
        )
        best = self.never, 0
        tally = self._tally(residents)
        for opponent in map(lowest, kinds):
            cost = bracket.pair_cost(place, opponent)
            if (cost, opponent) < best:
                rest = residents ^ 1 << opponent
                if later:
                    cost += self._best_opponent(later, rest, exact=False)[0]
                else:
                    tally[self.field.preferences[opponent]] -= 1
                    cost += self._bound(tally, rest.bit_count() // 2, self._cheapest_floaters(rest), rest)
                    tally[self.field.preferences[opponent]] += 1
                best = min(best, (cost, opponent))
        return best

    def _pair_remainder(self, remainder: Bits) -> Pairs | None:
        ranked = members(remainder)
        s1 = ranked[: len(ranked) // 2]
        tally, floaters = self._tally(remainder), self._cheapest_floaters(remainder)
        bound = self._bound(tally, len(s1), floaters, remainder)
        if bound >= self.never:
            return None
        if not s1:
            return []
        floaters = [each for each in floaters if self._bound(tally, len(s1), [each], remainder) == bound]
        s2 = remainder >> ranked[len(s1)] << ranked[len(s1)]
        pairs = self._walk(s1, s2, tally, floaters, bound)
        if len(pairs) == len(s1):
            return pairs
        # Those left have met each other. Undo the last few pairs, and find the ending by matching.
        for undone in STEPS_BACK:
            if undone >= len(pairs):
                break
            kept = pairs[:-undone]
            allowance = bound - sum(self.bracket.pair_cost(*pair) for pair in kept)
            ending = self._ending(
                s1[len(kept) :], s2 ^ bits_of(pair[1] for pair in kept), floaters, allowance
            )
            if ending:
                return kept + ending
        return None

    def _walk(
        self, s1: list[int], s2: Bits, tally: list[int], floaters: list[_Floaters], bound: int
    ) -> Pairs:
        """Give each of S1 the first opponent who keeps the bound in reach, until someone has none."""
        field, preferences, costs = self.field, self.field.preferences, self.colour_costs
        needed_to_float = sum(each.players for each in floaters)
        # By preference. Opponents once too dear stay so, since the choice only narrows.
        affordable = dict.fromkeys(PREFERENCES, s2)
        pairs: Pairs = []
        for place in s1:
            own, met = preferences[place], field.met(place)
            untried = s2 & affordable[own]
            if place in field.banned:
                untried &= ~field.banned[place]
            tally[own] -= 1
            while True:
                if not untried:
                    return pairs
                itself = untried & -untried
                opponent = itself.bit_length() - 1
                if opponent in met:
                    untried ^= itself
                    continue
                other = preferences[opponent]
                tally[other] -= 1
                left, rest = bound - costs[own][other], s2 ^ itself
                if self._bound(tally, len(s1) - len(pairs) - 1, floaters, rest) == left:
                    break
                tally[other] += 1
                affordable[own] &= ~(itself if itself & needed_to_float else field.wanting[other])
                untried &= affordable[own]
            pairs.append((place, opponent))
            bound, s2 = left, rest
        return pairs

    def _ending(self, s1: list[int], s2: Bits, floaters: list[_Floaters], allowance: int) -> Pairs | None:
        """The first transposition of these players that costs no more than the allowance."""
        bracket, preferences, upper = self.bracket, self.field.preferences, bits_of(s1)
        float_cost = {place: each.cost for each in floaters for place in members(each.players & s2)}
        below = Below(stand_ins=stand_ins(bracket, self.is_odd), takes=bits_of(float_cost))

        def cost(one: int, other: int) -> int | None:
            one, other = sorted((one, other))
            if other > self.field.bye:
                return float_cost.get(one)
            across = upper >> one & 1 and s2 >> other & 1
            return self.colour_costs[preferences[one]][preferences[other]] if across else None

        groups = split([upper, s2], [*bracket.alike(upper | s2, floaters=0), below.takes])
        matching = Matching([*groups, below.stand_ins], below.neighbours(bracket, upper | s2), cost)
        if not matching.solve() or sum(cost(*pair) or 0 for pair in matching.mate.items()) != 2 * allowance:
            return None
        return [(place, matching.take_first(place)) for place in s1]

    def _bound(self, tally: list[int], pairs: int, floaters: list[_Floaters], present: Bits) -> int:
        """The least that so many pairs and, in an odd bracket, a downfloater from `present` can cost."""
        if not self.is_odd:
            return self._colour_bound(tally, pairs)
        best = self.never
        for cost, preference, players in floaters:
            if cost < best and players & present:
                tally[preference] -= 1
                cost += self._colour_bound(tally, pairs)
                tally[preference] += 1
                if cost < best:
                    best = cost
        return best

    def _colour_bound(self, tally: list[int], pairs: int) -> int:
        """Each player beyond one a pair who wants a colour is denied it; the mild ones go first."""
        _, mild, strong, absolute, black_absolute, black_strong, black_mild = tally
        surplus = mild + strong + absolute - pairs
        if surplus <= 0:
            mild, absolute = black_mild, black_absolute
            surplus = mild + black_strong + absolute - pairs
            if surplus <= 0:
                return 0
        if absolute > pairs:
            return self.clash
        if surplus > mild:
            return surplus * self.denied + (surplus - mild) * self.strongly_denied
        return surplus * self.denied

    def _tally(self, players: Bits) -> list[int]:
        """How many have each preference. Those for Black are negative, and so index from the end."""
        tally = [0] * len(PREFERENCES)
        for preference, wanting in self.field.wanting.items():
            tally[preference] = (players & wanting).bit_count()
        return tally

    def _cheapest_floaters(self, players: Bits) -> list[_Floaters]:
        """For each preference, the cheapest of these players."""
        cheapest: dict[Preference, _Floaters] = {}
        for each in self.floaters:
            if each.players & players:
                cheapest.setdefault(each.preference, each)
        return list(cheapest.values())

    def _colour_costs(self) -> list[list[int]]:
        """Of a pair of residents, by their preferences."""
        by_weaker = {MILD: self.denied, ABSOLUTE: self.never}
        costs = [[0] * len(PREFERENCES) for _ in PREFERENCES]
        for sign in (1, -1):
            for one in range(MILD, ABSOLUTE + 1):
                for other in range(MILD, ABSOLUTE + 1):
                    costs[sign * one][sign * other] = by_weaker.get(
                        min(one, other), self.denied + self.strongly_denied
                    )
        return costs
