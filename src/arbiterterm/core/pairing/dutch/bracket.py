"""A bracket (Art. 1.3), and what its candidates cost under the quality criteria (Art. 2.4).

The criteria are digits of one whole number, C6 the most significant, so that the cheapest candidate is
the best. A list of scores takes one digit for each score, and counts how often that score occurs.
"""

from functools import cached_property
from typing import TypeAlias

from arbiterterm.core.pairing.bits import Bits, bits_of, lowest, members, split
from arbiterterm.core.pairing.dutch.colours import ABSOLUTE, MILD, colour_difference, limits_broken
from arbiterterm.core.pairing.dutch.field import Field

Pairs: TypeAlias = list[tuple[int, int]]  # The higher-ranked player first.

# From the least significant. C8 has two parts: how many float from the next bracket, and their scores.
_CRITERIA = "C21 C20 C19 C18 C17 C16 C15 C14 C13 C12 C11 C10 C9 C8-scores C8 C7 C6".split()  # noqa: SIM905
_LISTS_OF_SCORES = {"C21", "C20", "C19", "C18", "C8-scores", "C7"}


class Bracket:
    def __init__(self, field: Field, moved_down: list[int], score: int, following: Bits, lower: Bits) -> None:
        self.field = field
        self.score = score
        self.moved_down = moved_down  # In rank order.
        self.residents = field.scoregroups[score]
        self.players = self.residents | bits_of(moved_down)
        self.following = following  # The next scoregroup.
        self.lower = lower  # Everyone below that.

        digit = (field.bye + field.round).bit_length()
        scores = sorted({score, *(field.scores[place] for place in moved_down)})
        self._level = {each: 1 << digit * index for index, each in enumerate(scores)}
        self.weight: dict[str, int] = {}
        shift = 0
        for criterion in _CRITERIA:
            self.weight[criterion] = 1 << shift
            shift += digit * (len(scores) if criterion in _LISTS_OF_SCORES else 1)

    def has_legal_pair(self) -> bool:
        rest = self.residents
        while rest and not self.field.opponents(lowest(rest)) & self.players:
            rest &= rest - 1
        return bool(rest)

    def pair_cost(self, higher: int, lower: int) -> int:
        """C10 to C13, and for a moved-down player C15, C17, C19 and C21. `lower` is a resident."""
        field, weight = self.field, self.weight
        first, second = field.preferences[higher], field.preferences[lower]
        cost = 0
        if first * second > 0:
            weaker = min(abs(first), abs(second))
            cost = weight["C12"] if weaker == MILD else weight["C12"] + weight["C13"]
            if weaker == ABSOLUTE:  # C3 lets such a pair through only for a topscorer.
                too_wide, third_time = limits_broken(field.colours[higher], field.colours[lower])
                cost += too_wide * weight["C10"] + third_time * weight["C11"]
        if field.scores[higher] != self.score:
            level = self._level[field.scores[higher]]
            if field.upfloats[0] >> lower & 1:
                cost += weight["C15"] + weight["C19"] * level
            if field.upfloats[1] >> lower & 1:
                cost += weight["C17"] + weight["C21"] * level
        return cost

    def float_cost(self, place: int, *, alone: bool) -> int:
        """C9, C14, C16, C18 and C20 for a downfloater, who may be the bracket's only one."""
        field, weight = self.field, self.weight
        last, before = (floats >> place & 1 for floats in field.downfloats)
        if field.scores[place] == self.score:
            cost = last * weight["C14"] + before * weight["C16"]
        else:
            cost = (last * weight["C18"] + before * weight["C20"]) * self._level[field.scores[place]]
        if alone and field.bye_takers >> place & 1:  # Nobody lower has the bye's score, so it ends here.
            cost += weight["C9"] * max(0, field.round - 1 - len(field.colours[place]))
        return cost

    def leaving_cost(self, place: int, *, paired_next: bool) -> int:
        """C6 to C8 for a downfloater, who is or is not paired in the next bracket."""
        weight, level = self.weight, self._level[self.field.scores[place]]
        cost = weight["C6"] + weight["C7"] * level
        return cost if paired_next else cost + weight["C8"] + weight["C8-scores"] * level

    def share(self, cost: int, criterion: str) -> int:
        """One criterion's part of a cost."""
        above = self.weight[_CRITERIA[_CRITERIA.index(criterion) + 1]]
        return cost % above // self.weight[criterion]

    @cached_property
    def by_score(self) -> list[Bits]:
        """From the top."""
        scoregroups = self.field.scoregroups
        return [scoregroups[score] & self.players for score in reversed(self._level)]

    def alike(self, players: Bits, *, floaters: int) -> list[Bits]:
        """These players, in groups that no criterion tells apart."""
        field = self.field
        dividers = [*self.by_score[:-1]]
        if players & ~self.residents:
            dividers += field.upfloats
        if floaters:
            dividers += field.downfloats
        traits: dict[object, Bits] = {}
        if floaters == 1:
            for place in members(players & field.bye_takers):
                games = len(field.colours[place])
                traits[games] = traits.get(games, 0) | 1 << place
        if self.players & field.topscorers:
            for place in members(players & (field.wanting[ABSOLUTE] | field.wanting[-ABSOLUTE])):
                recent = colour_difference(field.colours[place]), field.colours[place][-2:]
                traits[recent] = traits.get(recent, 0) | 1 << place
        return split((players & group for group in field.wanting.values()), [*dividers, *traits.values()])
