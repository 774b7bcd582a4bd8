"""The ranking of a section: points, then each tie-break among those still level (C.07 Art. 4.2)."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from arbiterterm.core.model import Player, Section
from arbiterterm.core.scoring import Points
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.registry import look_up, usable_tiebreaks


class Place(NamedTuple):
    rank: int  # Shared by players whom nothing separates: 1, 2, 2, 4.
    player: Player
    points: Points
    tiebreaks: tuple[Decimal, ...]  # In the order asked for.


def standings(
    section: Section, *, after: int | None = None, tiebreaks: Sequence[str] | None = None
) -> list[Place]:
    """Best first, and by start number where a rank is shared.

    By default every paired round counts, finished or not, under the section's usable tie-breaks.
    """
    choices = [look_up(code) for code in (usable_tiebreaks(section) if tiebreaks is None else tiebreaks)]
    table = Crosstable(section, after)
    points = table.scores()
    start_order = [player.id for player in sorted(section.players, key=lambda player: player.number)]
    groups = _split([start_order], points, lower_first=False)
    columns = []
    for choice in choices:
        tiebreak = choice.tiebreak
        column: dict[int, Decimal] = {}
        for tied in groups:
            column.update(zip(tied, tiebreak.values(table, tied, choice.modifiers), strict=True))
        columns.append(column)
        groups = _split(groups, column, lower_first=tiebreak.lower_first)

    places: list[Place] = []
    for tied in groups:
        rank = len(places) + 1
        for player in tied:
            values = tuple([column[player] for column in columns])
            places.append(Place(rank, section.by_id[player], points[player], values))
    return places


def _split(groups: list[list[int]], values: dict[int, Decimal], *, lower_first: bool) -> list[list[int]]:
    """Order each group by `values` and part it where they differ. Equals keep their order."""
    value = values.__getitem__
    parts = []
    for tied in groups:
        if len(tied) == 1:
            parts.append(tied)
        else:
            ordered = sorted(tied, key=value, reverse=not lower_first)
            parts += [list(level) for _value, level in groupby(ordered, key=value)]
    return parts
