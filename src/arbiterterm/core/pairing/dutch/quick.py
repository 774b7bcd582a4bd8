"""Ordinary brackets in one pass: a bound from counting, then a walk to the first candidate that meets it.

Forget who has met whom, and the best quality follows from how many want each colour and who floated
lately. The walk tries opponents in the order of Art. 4.2 and passes over only those after which that bound
is out of reach. So a walk that arrives has found the best candidate, and the first of the best.

It knows nothing of exchanges, or of topscorers who break a colour rule. Where those are needed, or the
bound is too hopeful, it gives up and the general method decides.
"""

from typing import NamedTuple

from arbiterterm.core.pairing.bits import Bits, lowest, members, split
from arbiterterm.core.pairing.dutch.bracket import Bracket, Pairs
from arbiterterm.core.pairing.dutch.colours import ABSOLUTE, MILD, PREFERENCES, Preference

MOST_MOVED_DOWN = 2  # The bound tries every kind of opponent for each of them.
MOST_DEAD_ENDS = 60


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
        candidates = residents & self.field.opponents[place] if exact else residents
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
        allowance = self._bound(tally, len(s1), floaters, remainder)
        if allowance >= self.never:
            return None
        if not s1:
            return []
        floaters = [each for each in floaters if self._bound(tally, len(s1), [each], remainder) == allowance]
        needed_to_float = sum(each.players for each in floaters)

        preferences, wanting, opponents = self.field.preferences, self.field.wanting, self.field.opponents
        costs, bound = self._colour_costs(), self._bound
        s2 = remainder >> ranked[len(s1)] << ranked[len(s1)]
        chosen: list[int] = []
        dead_ends: set[Bits] = set()
        untried = s2
        while len(chosen) < len(s1):
            place = s1[len(chosen)]
            own = preferences[place]
            untried &= opponents[place]
            tally[own] -= 1
            while untried:
                itself = untried & -untried
                opponent = itself.bit_length() - 1
                other = preferences[opponent]
                left, rest = allowance - costs[own][other], s2 ^ itself
                tally[other] -= 1
                if bound(tally, len(s1) - len(chosen) - 1, floaters, rest) != left:
                    untried &= ~(itself if itself & needed_to_float else wanting[other])
                elif dead_ends and rest in dead_ends:
                    untried ^= itself
                else:
                    chosen.append(opponent)
                    allowance, s2, untried = left, rest, rest
                    break
                tally[other] += 1
            else:
                dead_ends.add(s2)
                if not chosen or len(dead_ends) > MOST_DEAD_ENDS:
                    return None
                opponent = chosen.pop()
                earlier, other = preferences[s1[len(chosen)]], preferences[opponent]
                for preference in (own, earlier, other):
                    tally[preference] += 1
                allowance += costs[earlier][other]
                untried = s2 >> opponent << opponent
                s2 |= 1 << opponent
        return list(zip(s1, chosen, strict=True))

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
