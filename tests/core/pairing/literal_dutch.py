"""C.04.3 as it is written: generate every candidate in order and keep the first of the best.

It takes factorial time, and shares no code with the engine, so that each checks the other.
"""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from itertools import combinations, permutations

from arbiterterm.core.cards import round_entries
from arbiterterm.core.results import Colour
from arbiterterm.core.scoring import Bye

WHITE, BLACK = Colour.WHITE, Colour.BLACK
MILD, STRONG, ABSOLUTE = 1, 2, 3


@dataclass(eq=False)
class Entrant:
    id: int
    number: int
    score: Decimal = Decimal(0)
    colours: list = field(default_factory=list)
    barred: set = field(default_factory=set)
    floats: list = field(default_factory=lambda: [None, None])
    may_take_bye: bool = True
    is_topscorer: bool = False

    @property
    def difference(self):
        return self.colours.count(WHITE) - self.colours.count(BLACK)

    @property
    def preference(self):
        if not self.colours:
            return None, 0
        if abs(self.difference) > 1:
            return (BLACK if self.difference > 0 else WHITE), ABSOLUTE
        if self.colours[-2:] == [self.colours[-1]] * 2:
            return self.colours[-1].other, ABSOLUTE
        if self.difference:
            return (BLACK if self.difference > 0 else WHITE), STRONG
        return self.colours[-1].other, MILD


def rank(player):
    return -player.score, player.number


def entrants_of(section):
    """For sections with every result in, and no adjustments."""
    players = {each.id: Entrant(each.id, each.number) for each in section.players}
    virtual = {(each.player, each.round): each.points for each in section.virtual_points}
    for paired in section.rounds:
        before = {each.id: each.score + virtual.get((each.id, paired.number), 0) for each in players.values()}
        for player in players.values():
            (entry,) = round_entries(section, paired, player.id)
            player.score += entry.points
            if entry.played:
                player.colours.append(entry.colour)
                player.barred.add(entry.opponent)
                lead = before[player.id] - before[entry.opponent]
                player.floats.append("down" if lead > 0 else "up" if lead < 0 else None)
            else:
                is_bye = entry.bye == Bye.PAIRING
                player.floats.append("down" if is_bye or entry.points > section.scoring.loss else None)
                player.may_take_bye &= not is_bye and entry.points < section.scoring.win
    now = section.next_round
    for player in players.values():
        player.score += virtual.get((player.id, now), 0)
        player.is_topscorer = (
            now == section.planned_rounds and 2 * player.score > (now - 1) * section.scoring.win
        )
        for ban in section.bans:
            if player.id in ban.players and ban.first_round <= now <= (ban.last_round or now):
                player.barred.update(ban.players)
    return sorted((each for each in players.values() if section.is_present(each.id, now)), key=rank)


def exchanges(s1, s2):
    """Art. 4.3: the subgroups after no exchange, and then after each."""
    bracket = s1 + s2
    for size in range(min(len(s1), len(s2)) + 1):
        swaps = [
            (out, into)
            for out in combinations(range(len(s1)), size)
            for into in combinations(range(len(s1), len(bracket)), size)
        ]
        swaps.sort(key=lambda swap: (sum(swap[1]) - sum(swap[0]), [-bsn for bsn in swap[0][::-1]], swap[1]))
        for out, into in swaps:
            upper = {*range(len(s1)), *into} - {*out}
            yield (
                [each for bsn, each in enumerate(bracket) if bsn in upper],
                [each for bsn, each in enumerate(bracket) if bsn not in upper],
            )


class LiteralRound:
    def __init__(self, section):
        self.section = section
        self.players = entrants_of(section)
        self.may_meet = cache(self.may_meet)
        self.completes = cache(self.completes)
        self.best_counts = cache(self.best_counts)
        self.bye_score = None

    def pair(self):
        """The boards and the bye, by id; None if the round cannot be completed."""
        for score in sorted({each.score for each in self.players}):  # C5
            self.bye_score = score
            self.completes.cache_clear()
            if self.completes(frozenset(self.players)):
                break
        else:
            return None
        pairs, floaters = [], ()
        for score in sorted({each.score for each in self.players}, reverse=True):
            candidates = list(self.legal_candidates(floaters, score))
            made, floaters = min(candidates, key=lambda candidate: self.quality(*candidate, score))
            pairs += made
        pairs.sort(key=lambda pair: (-pair[0].score, -pair[0].score - pair[1].score, pair[0].number))
        boards = tuple(tuple(each.id for each in self.seated(*pair)) for pair in pairs)
        return boards, floaters[0].id if floaters else None

    def may_meet(self, one, other):
        clash = one.preference == other.preference and one.preference[1] == ABSOLUTE
        return other.id not in one.barred and (not clash or one.is_topscorer or other.is_topscorer)

    def completes(self, players):
        if len(players) % 2:
            takers = (each for each in players if each.may_take_bye and each.score == self.bye_score)
            return any(self.completes(players - {each}) for each in takers)
        if not players:
            return True
        first = min(players, key=rank)
        return any(
            self.may_meet(first, each) and self.completes(players - {first, each})
            for each in players - {first}
        )

    def legal_candidates(self, moved_down, score):
        """Those with the most pairs that obey C1 to C5, in the order of Art. 3 and 4."""
        residents = [each for each in self.players if each.score == score]
        lower = [each for each in self.players if each.score < score]
        for count in range(min(len(residents), (len(residents) + len(moved_down)) // 2), -1, -1):
            found = False
            for pairs in self.candidates(moved_down, residents, count):
                paired = {each for pair in pairs for each in pair}
                floaters = tuple(each for each in (*moved_down, *residents) if each not in paired)
                if (lower or len(floaters) < 2) and self.completes(frozenset([*floaters, *lower])):
                    found = True
                    yield pairs, floaters
            if found:
                return

    def candidates(self, moved_down, residents, count):
        for m1 in range(min(len(moved_down), count), -1, -1):
            for s1 in combinations(moved_down, m1):
                for first in self.transpositions(s1, residents):
                    remainder = [each for each in residents if all(each is not pair[1] for pair in first)]
                    for s1r, s2r in exchanges(remainder[: count - m1], remainder[count - m1 :]):
                        for rest in self.transpositions(s1r, s2r):
                            if len(rest) == count - m1:
                                yield first + [tuple(sorted(pair, key=rank)) for pair in rest]

    def transpositions(self, s1, s2):
        for order in permutations(s2, len(s1)):
            if all(map(self.may_meet, s1, order)):
                yield list(zip(s1, order, strict=True))

    def best_counts(self, moved_down, score):
        """The best C6 and C7 of a bracket."""
        return min(
            (len(floaters), [each.score for each in floaters])
            for _, floaters in self.legal_candidates(moved_down, score)
        )

    def quality(self, pairs, floaters, score):
        following = max((each.score for each in self.players if each.score < score), default=None)
        takes_bye = len(floaters) == 1 and len(self.players) % 2 and floaters[0].score == self.bye_score
        seats = [
            (player, colour, any(each.is_topscorer for each in pair))
            for pair in pairs
            for player, colour in zip(self.seated(*pair), (WHITE, BLACK), strict=True)
        ]
        top_histories = [[*player.colours, colour] for player, colour, at_top in seats if at_top]
        denied = [player.preference[1] for player, colour, _ in seats if player.preference[0] == colour.other]
        unequal = [pair for pair in pairs if pair[0].score > score]
        counts, differences = [], []
        for back in (-1, -2):
            down_again = [each for each in floaters if each.floats[back] == "down"]
            up_again = [high.score - score for high, low in unequal if low.floats[back] == "up"]
            moved = [high.score - score for high, _ in unequal if high.floats[back] == "down"]
            moved += [each.score - (score - 1) for each in down_again if each.score > score]
            counts += [sum(each.score == score for each in down_again), len(up_again)]
            differences += [sorted(moved, reverse=True), sorted(up_again, reverse=True)]
        return (
            len(floaters),  # C6
            [each.score for each in floaters],  # C7
            None if following is None else self.best_counts(floaters, following),  # C8
            len(self.section.rounds) - len(floaters[0].colours) if takes_bye else 0,  # C9
            sum(abs(each.count(WHITE) - each.count(BLACK)) > 2 for each in top_histories),  # C10
            sum(each[-3:] == [each[-1]] * 3 for each in top_histories),  # C11
            len(denied),  # C12
            sum(strength >= STRONG for strength in denied),  # C13
            counts,  # C14 to C17
            differences,  # C18 to C21
        )

    def seated(self, higher, lower):
        return (higher, lower) if self.colour_of(higher, lower) == WHITE else (lower, higher)

    def colour_of(self, higher, lower):
        """Art. 5.2, for the higher-ranked player."""
        (wants, strength), (other_wants, other_strength) = higher.preference, lower.preference
        if wants != other_wants:
            return wants or other_wants.other
        if wants is None:
            seen = {each.id for each in self.players}
            numbers = sorted(
                each.number
                for each in self.section.players
                if each.id in seen or any(paired.seats(each.id) for paired in self.section.rounds)
            )
            initial = self.section.first_colour
            return initial.other if numbers.index(higher.number) % 2 else initial
        if strength != other_strength:
            return wants if strength > other_strength else wants.other
        if strength == ABSOLUTE and abs(higher.difference) != abs(lower.difference):
            return wants if abs(higher.difference) > abs(lower.difference) else wants.other
        for own, other in zip(higher.colours[::-1], lower.colours[::-1], strict=False):
            if own != other:
                return own.other
        return wants
