"""The players of one round, and who may meet whom (C1 to C3)."""

from collections.abc import Sequence

from arbiterterm.core.pairing.bits import Bits, bits_of, members
from arbiterterm.core.pairing.dutch.colours import ABSOLUTE, PREFERENCES, preference
from arbiterterm.core.pairing.history import History
from arbiterterm.core.pairing.matching import Matching


class Field:
    """Players are places in start order, which within a scoregroup is also rank order (Art. 1.2).

    In an odd field the bye is one more vertex, after the last place, whose opponent takes it.
    """

    def __init__(self, history: History, present: Sequence[int]) -> None:
        self.round = history.round
        self.colours = history.colours.copy()
        self.downfloats, self.upfloats = history.downfloats, history.upfloats
        self.scores = history.pairing_scores()
        self.preferences = [preference(colours) for colours in self.colours]

        self.wanting = dict.fromkeys(PREFERENCES, 0)
        groups: dict[int, Bits] = dict.fromkeys(
            sorted({self.scores[each] for each in present}, reverse=True), 0
        )
        for place in present:
            itself = 1 << place
            groups[self.scores[place]] |= itself
            self.wanting[self.preferences[place]] |= itself
        self.scoregroups = groups  # From the top.
        self.players: Bits = sum(groups.values())

        self.topscorers: Bits = 0
        if history.round >= history.section.planned_rounds:  # Art. 1.8
            most = (history.round - 1) * history.win
            self.topscorers = sum(group for score, group in groups.items() if 2 * score > most)

        self.bye = len(history.players)
        self.bye_vertex: Bits = len(present) % 2 << self.bye
        self.may_take_bye = self.players & ~history.had_bye  # C2
        self.bye_takers: Bits = 0

        self.banned = _bans_in_force(history)
        self._ban_sets = set(self.banned.values())
        self._most_games = max(map(len, self.colours), default=0)
        self.opponents: list[Bits] = [0] * (self.bye + 1)
        self._find_opponents(present, history.met)

    def _find_opponents(self, present: Sequence[int], met: list[Bits]) -> None:
        by_colour = dict.fromkeys(PREFERENCES, self.players)
        for must_have in (ABSOLUTE, -ABSOLUTE):
            by_colour[must_have] &= ~self.wanting[must_have] | self.topscorers  # C3
        topscorers = set(members(self.topscorers))
        for place in present:
            possible = self.players if place in topscorers else by_colour[self.preferences[place]]
            self.opponents[place] = possible ^ possible & (met[place] | 1 << place)
        for place, others in self.banned.items():
            self.opponents[place] &= ~others

    def offer_bye_to(self, takers: Bits) -> None:
        for place in members(self.bye_takers ^ takers):
            self.opponents[place] ^= self.bye_vertex
        self.opponents[self.bye] = self.bye_takers = takers

    def rank(self, place: int) -> tuple[int, int]:
        return -self.scores[place], place

    def neighbours(self, vertices: Bits) -> dict[int, Bits]:
        return {vertex: self.opponents[vertex] for vertex in members(vertices)}

    def free_matching(self, vertices: Bits) -> Matching:
        """In which any legal pair is as good as any other."""
        return Matching([vertices], self.neighbours(vertices), lambda one, other: 0)

    def completes(self, players: Bits) -> bool:
        """C4: whether these can all be paired, the bye included."""
        return self.absorbs(players, 0) or self.free_matching(players | self.bye_vertex).solve()

    def absorbs(self, players: Bits, floaters: int) -> bool:
        """True only if these complete the round whichever floaters join them. False proves nothing."""
        if self.bye_vertex and not players & self.bye_takers:
            return False
        return self.is_roomy(players, floaters + bool(self.bye_vertex))

    def is_roomy(self, players: Bits, taken: int) -> bool:
        """True only if any outsiders find `taken` opponents here, and the rest can still all be paired.

        By Dirac's theorem, that is so when each of the rest may meet at least half of them.
        """
        spare = (players.bit_count() - taken) // 2 - 1 - self._most_games
        if spare < 0:
            return False
        spare -= max((players & self.wanting[must_have]).bit_count() for must_have in (ABSOLUTE, -ABSOLUTE))
        return spare >= max(((players & others).bit_count() for others in self._ban_sets), default=0)


def _bans_in_force(history: History) -> dict[int, Bits]:
    """For each place, everyone who shares a ban with it."""
    banned: dict[int, Bits] = {}
    for ban in history.section.bans:
        if ban.first_round <= history.round and (ban.last_round is None or history.round <= ban.last_round):
            places = [history.place_of[player] for player in ban.players if player in history.place_of]
            together = bits_of(places)
            for place in places:
                banned[place] = banned[place] | together if place in banned else together
    return banned
