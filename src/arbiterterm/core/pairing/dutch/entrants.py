"""The engine's view of each player, for explanations."""

from collections.abc import Iterator, Mapping

from arbiterterm.core.pairing.bits import members
from arbiterterm.core.pairing.dutch.field import Field
from arbiterterm.core.pairing.history import History
from arbiterterm.core.pairing.outcome import Entrant, Float, Strength
from arbiterterm.core.results import Colour


class Entrants(Mapping[int, Entrant]):
    """Those present, by id. An entrant is built when asked for, so pairing pays nothing for it."""

    def __init__(self, history: History, field: Field) -> None:
        self._history = history  # Only for what never changes: it moves on to later rounds.
        self._field = field

    def __len__(self) -> int:
        return self._field.players.bit_count()

    def __iter__(self) -> Iterator[int]:
        return (self._history.players[place].id for place in members(self._field.players))

    def __getitem__(self, player: int) -> Entrant:
        field, place = self._field, self._history.place_of[player]
        itself, preference = 1 << place, field.preferences[place]
        if not field.players & itself:
            raise KeyError(player)
        last, before = (
            Float.DOWN if down & itself else Float.UP if up & itself else None
            for down, up in zip(field.downfloats, field.upfloats, strict=True)
        )
        barred = field.players & ~(field.opponents(place) | itself)
        return Entrant(
            score=self._history.points(field.scores[place]),
            colours=tuple(Colour.WHITE if each == "W" else Colour.BLACK for each in field.colours[place]),
            wants=None if not preference else Colour.WHITE if preference > 0 else Colour.BLACK,
            strength=Strength(abs(preference)),
            floats=(last, before),
            may_take_bye=bool(field.may_take_bye & itself),
            is_topscorer=bool(field.topscorers & itself),
            barred=tuple(self._history.players[other].id for other in members(barred)),
        )
