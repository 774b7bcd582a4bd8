"""What the players below a bracket ask of its downfloaters: C4, C5 and C8.

The answer is a `Below`: extra vertices for the bracket's matching, whose opponents are the downfloaters.
It is kept as small as can be proved enough, since the field below may be thousands strong.
"""

from typing import NamedTuple

from arbiterterm.core.pairing.bits import Bits, members
from arbiterterm.core.pairing.dutch.bracket import Bracket
from arbiterterm.core.pairing.matching import Matching


class Below(NamedTuple):
    following: Bits = 0  # The next scoregroup, where C8 is still to be decided.
    lower: Bits = 0  # Those under it, and the bye.
    stand_ins: Bits = 0  # Made-up vertices in place of players who are sure to fit in.
    takes: Bits = 0  # Who may float to a stand-in.

    @property
    def groups(self) -> list[Bits]:
        return [self.following, self.lower | self.stand_ins]

    def neighbours(self, bracket: Bracket, players: Bits) -> dict[int, Bits]:
        """The graph of these players and everything here."""
        neighbours = bracket.field.neighbours(players | self.following | self.lower)
        if self.stand_ins:
            for place in members(self.takes & (players | self.following)):
                neighbours[place] |= self.stand_ins
            for vertex in members(self.stand_ins):
                neighbours[vertex] = self.takes | self.stand_ins ^ 1 << vertex
        return neighbours

    def cost(self, bracket: Bracket, one: int, other: int) -> int:
        """C6 to C8 for an edge. `other` is not in the bracket."""
        is_next = bool(self.following >> other & 1)
        if bracket.players >> one & 1:
            return bracket.leaving_cost(one, paired_next=is_next)
        return 0 if is_next == bool(self.following >> one & 1) else bracket.weight["C8"]


def everyone_below(bracket: Bracket) -> Below:
    return Below(bracket.following, bracket.lower | bracket.field.bye_vertex)


def at_best(bracket: Bracket) -> Below | None:
    """For a bracket that pairs everyone but, if odd, one resident. None if the round cannot then go on."""
    if bracket.players.bit_count() % 2 == 0:
        return Below() if bracket.field.completes(bracket.following | bracket.lower) else None
    floaters = _best_lone_floaters(bracket)
    return Below(stand_ins=stand_ins(bracket, 1), takes=floaters) if floaters else None


def in_any_case(bracket: Bracket, *, shortcuts: bool = True) -> tuple[Below, int]:
    """For any bracket. Also gives the number of its downfloaters."""
    solved = _solve(bracket, bracket.players, shortcuts=shortcuts)
    assert solved, "C4 held for the bracket above"
    below, matching = solved
    floaters = sum(not bracket.players >> matching.mate[place] & 1 for place in members(bracket.players))
    return below, floaters


def _best_lone_floaters(bracket: Bracket) -> Bits:
    """The residents who, floating alone, complete the round and serve the next bracket best."""
    field, following, lower = bracket.field, bracket.following, bracket.lower
    if not following:
        return bracket.residents & field.bye_takers
    if field.is_roomy(following, 2):
        if following.bit_count() % 2:
            sure = field.completes(lower)
        else:
            sure = field.absorbs(lower, 1) if lower else bool(following & field.bye_takers)
        if sure:
            return bracket.residents
    # One resident is given the opponents of them all, and the matching shows which of those are best.
    anyone = bracket.residents & -bracket.residents
    solved = _solve(bracket, anyone, speaks_for=bracket.residents)
    if solved is None:
        return 0
    opponents = solved[1].partners(anyone.bit_length() - 1)
    if opponents >> field.bye + 1:  # A stand-in: nobody can be paired in the next bracket.
        return bracket.residents
    floaters = 0
    for opponent in members(opponents):
        floaters |= field.opponents(opponent)
    return floaters & bracket.residents


def _solve(
    bracket: Bracket, players: Bits, *, speaks_for: Bits = 0, shortcuts: bool = True
) -> tuple[Below, Matching] | None:
    """The best that can be done under C4 to C8, with stand-ins if that proves to be the same."""
    field, upper = bracket.field, players | bracket.following
    if shortcuts and upper.bit_count() < bracket.lower.bit_count() and field.absorbs(bracket.lower, 0):
        below = Below(bracket.following, 0, stand_ins(bracket, upper.bit_count()), upper)
        matching = _by_scores(bracket, players, below, speaks_for)
        matching.solve()
        needed = sum(matching.mate[place] > field.bye for place in members(upper))
        if field.absorbs(bracket.lower, needed):
            return below._replace(stand_ins=stand_ins(bracket, needed)), matching
    below = everyone_below(bracket)
    matching = _by_scores(bracket, players, below, speaks_for)
    return (below, matching) if matching.solve() else None


def _by_scores(bracket: Bracket, players: Bits, below: Below, speaks_for: Bits) -> Matching:
    neighbours = below.neighbours(bracket, players)
    if speaks_for:
        for vertex in members(below.following | below.lower):
            if neighbours[vertex] & speaks_for:
                neighbours[vertex] |= players
                neighbours[players.bit_length() - 1] |= 1 << vertex

    def cost(one: int, other: int) -> int | None:
        if not players >> other & 1:
            return below.cost(bracket, one, other)
        if not players >> one & 1:
            return below.cost(bracket, other, one)
        return 0 if bracket.residents & (1 << one | 1 << other) else None

    groups = [*(group & players for group in bracket.by_score), *below.groups]
    return Matching(groups, neighbours, cost, bracket.field.apart)


def stand_ins(bracket: Bracket, count: int) -> Bits:
    return (1 << count) - 1 << bracket.field.bye + 1
