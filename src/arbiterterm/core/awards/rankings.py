"""Rankings drawn from the standings: within a category, within each club, and of the clubs."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from arbiterterm.core.awards.categories import groups_of, name_key
from arbiterterm.core.model import Player
from arbiterterm.core.scoring import Points
from arbiterterm.core.standings import Place

AFFILIATIONS: dict[str, Callable[[Player], list[str]]] = {
    "club": lambda player: [player.club] if player.club else [],
    "federation": lambda player: [player.federation] if player.federation else [],
    "group": groups_of,
}


class Team(NamedTuple):
    rank: int
    name: str
    points: Points
    rank_sum: int  # Of those who count. An empty seat counts as one below the last player.
    counted: tuple[Place, ...]


def reranked(places: Iterable[Place]) -> list[Place]:
    """Some of the standings, ranked among themselves. A shared rank stays shared."""
    ranked: list[Place] = []
    for _rank, tied in groupby(places, key=lambda place: place.rank):
        rank = len(ranked) + 1
        ranked += [place._replace(rank=rank) for place in tied]
    return ranked


def divided(places: Iterable[Place], by: str) -> dict[str, list[Place]]:
    """Each club's, federation's or group's players, under the spelling of the best of them."""
    found: dict[str, tuple[str, list[Place]]] = {}
    for place in places:
        for key, name in {name_key(name): name for name in AFFILIATIONS[by](place.player)}.items():
            found.setdefault(key, (name, []))[1].append(place)
    return dict(found[key] for key in sorted(found))


def teams(places: Sequence[Place], by: str, best: int) -> list[Team]:
    """By the points of the best so many, then by the lower sum of their ranks."""
    unranked = []
    for name, own in divided(places, by).items():
        counted = tuple(own[:best])
        rank_sum = sum(place.rank for place in counted) + (best - len(counted)) * (len(places) + 1)
        unranked.append(Team(0, name, sum((each.points for each in counted), Decimal(0)), rank_sum, counted))

    def order(team: Team) -> tuple[Points, int]:
        return -team.points, team.rank_sum

    ranked: list[Team] = []
    for _order, tied in groupby(sorted(unranked, key=order), key=order):
        rank = len(ranked) + 1
        ranked += [team._replace(rank=rank) for team in tied]
    return ranked
