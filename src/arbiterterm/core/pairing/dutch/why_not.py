"""Why two players do not meet: pair the round with that game forced, and see what gets worse first."""

from collections.abc import Sequence

from arbiterterm.core.model import Section
from arbiterterm.core.pairing.bits import Bits
from arbiterterm.core.pairing.dutch import rounds
from arbiterterm.core.pairing.dutch.blockers import refusal
from arbiterterm.core.pairing.dutch.bracket import Bracket
from arbiterterm.core.pairing.dutch.colours import higher_gets_white
from arbiterterm.core.pairing.dutch.field import Field
from arbiterterm.core.pairing.dutch.rounds import PairedBracket
from arbiterterm.core.pairing.history import History
from arbiterterm.core.pairing.outcome import Verdict

_Count = tuple[int | tuple[int, list[int]], list[int]]  # A criterion's value, and the places that it counts.


class _ForcedField(Field):
    """In which two players may meet only each other, or one may only take the bye."""

    def __init__(self, history: History, present: Sequence[int], one: int, other: int | None) -> None:
        super().__init__(history, present)
        self.waiting: Bits = 1 << one if other is None else 1 << one | 1 << other  # Not paired yet.
        for place in present:
            apart = self.players ^ self.waiting if self.waiting >> place & 1 else self.waiting
            self.banned[place] = self.banned.get(place, 0) | apart
        self.may_take_bye &= self.waiting if other is None else ~self.waiting

    def is_roomy(self, players: Bits, taken: int) -> bool:
        """Its proof assumes that everyone has many opponents, which the forced players have not."""
        return not self.waiting and super().is_roomy(players, taken)


def why_not(section: Section, player: int, opponent: int | None) -> Verdict:
    """Both must be present in the next round. None asks about the bye, in an odd field."""
    history, present = rounds.position(section)
    one, other = history.place_of[player], None if opponent is None else history.place_of[opponent]
    free = Field(history, present)
    if not rounds.can_be_completed(free):
        raise refusal(history, free)
    if barrier := _absolute_barrier(free, one, other):
        return Verdict(barrier)
    field = _ForcedField(history, present, one, other)
    if not rounds.can_be_completed(field):
        return Verdict("C4")
    forced = []
    for paired in rounds.paired_brackets(field):
        forced.append(paired)
        field.waiting &= ~sum(1 << place for pair in paired.pairs for place in pair)

    criterion, bracket, as_paired, as_forced = _first_loss(list(rounds.paired_brackets(free)), forced)
    return Verdict(
        criterion,
        history.points(bracket.score) if bracket else None,
        tuple(history.players[place].id for place in as_paired),
        tuple(history.players[place].id for place in as_forced),
        rounds.seat(history, field, forced),
    )


def _absolute_barrier(field: Field, one: int, other: int | None) -> str | None:
    if other is None:
        return None if field.may_take_bye >> one & 1 else "C2"
    if other in field.met(one):
        return "C1"
    if field.banned.get(one, 0) >> other & 1:
        return "ban"
    return None if field.opponents(one) >> other & 1 else "C3"


def _first_loss(
    free: list[PairedBracket], forced: list[PairedBracket]
) -> tuple[str, Bracket | None, list[int], list[int]]:
    """The rules settle the bye's score first, and then each bracket before the next (Art. 1.9, 2.3)."""
    scores = free[0].bracket.field.scores
    bye, forced_bye = free[-1].floaters, forced[-1].floaters
    if [scores[place] for place in bye] != [scores[place] for place in forced_bye]:
        return "C5", None, bye, forced_bye
    for index, (best, other) in enumerate(zip(free, forced, strict=True)):
        if set(best.pairs) == set(other.pairs):
            continue
        # So far both agree, so the same players are in this bracket, and one scale weighs both.
        ours, theirs = (_counts(best.bracket, each[index:]) for each in (free, forced))
        worse = next((name for name in ours if ours[name][0] != theirs[name][0]), None)
        if worse is None:
            return "order", best.bracket, [], []
        return worse, best.bracket, ours[worse][1], theirs[worse][1]
    return "chosen", None, [], []


def _counts(bracket: Bracket, onwards: list[PairedBracket]) -> dict[str, _Count]:
    """C6 to C21 for the first of these, by the engine's own costs."""
    scores = bracket.field.scores
    _bracket, pairs, floaters = onwards[0]
    counts: dict[str, _Count] = {
        "C6": (len(floaters), floaters),
        "C7": ((0, [scores[place] for place in floaters]), floaters),
    }
    if len(onwards) > 1:
        further = onwards[1].floaters
        counts["C8"] = ((len(further), [scores[place] for place in further]), further)
    for number in range(9, 22):
        name = f"C{number}"
        parts = [(bracket.float_cost(place, alone=len(floaters) == 1), place) for place in floaters]
        parts += [(bracket.pair_cost(*pair), _sufferer(bracket.field, pair, number)) for pair in pairs]
        shares = [(bracket.share(cost, name), place) for cost, place in parts]
        counts[name] = (sum(share for share, _place in shares), [place for share, place in shares if share])
    return counts


def _sufferer(field: Field, pair: tuple[int, int], criterion: int) -> int:
    """The one who yields the colour (C10 to C13), or else the one who floats up."""
    higher, lower = pair
    if criterion > 13 or field.preferences[higher] * field.preferences[lower] <= 0:
        return lower
    gets_white = higher_gets_white(field.colours[higher], field.colours[lower])[0]
    return lower if gets_white == (field.preferences[higher] > 0) else higher
