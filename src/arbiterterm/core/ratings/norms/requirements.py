"""The figures that a norm must reach (B.01 1.4)."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from arbiterterm.core.ratings.tables import rating_difference
from arbiterterm.core.scoring import HALF

TITLED = ("GM", "IM", "FM", "WGM", "WIM", "WFM")  # 1.4.5: not CM or WCM.
USUAL_GAMES = 9
LONGEST_NORM = 13  # 1.7
UNRATED = 1400  # 1.4.6
FOREIGN_FEDERATIONS = 2  # 1.4.3
FIDE_FLAG = "FID"  # Its players count for everything but the federations.
NO_FEDERATION = "NON"  # Games against its players do not count (1.4.2).


class Title(NamedTuple):
    code: str
    performance: int  # 1.4.8
    average: int  # 1.4.8a
    floor: int  # 1.4.6b
    qualifying: tuple[str, ...]  # 1.4.5
    needless_for: tuple[str, ...]
    for_women: bool = False


TITLES = {
    each.code: each
    for each in (
        Title("GM", 2600, 2380, 2200, ("GM",), ("GM",)),
        Title("IM", 2450, 2230, 2050, ("GM", "IM"), ("GM", "IM")),
        Title("WGM", 2400, 2180, 2000, ("GM", "IM", "WGM"), ("GM", "WGM"), True),
        Title("WIM", 2250, 2030, 1850, ("GM", "IM", "WGM", "WIM"), ("GM", "IM", "WGM", "WIM"), True),
    )
}


class Mix(NamedTuple):
    """Of the opponents, counted by games."""

    titled: int  # At least.
    qualifying: int
    own_federation: int  # At most.
    one_federation: int


def mix_for(games: int, *, double_round_robin: bool = False) -> Mix:
    """1.4.4 and 1.4.5. For a double round robin this is the stricter of two readings."""
    half, third = (games + 1) // 2, (games + 2) // 3
    return Mix(half, max(3, half if double_round_robin else third), 3 * games // 5, 2 * games // 3)


def lowest_score(games: int) -> Decimal:
    """35% (1.4.8b), up to the next half point."""
    return -(-70 * games // 100) * HALF


def average_needed(title: Title, score: Decimal, games: int) -> int:
    return max(title.average, title.performance - rating_difference(score, games))


def score_needed(title: Title, average: int, games: int) -> Decimal | None:
    """None where the opponents are too weak for any score."""
    scores = (halves * HALF for halves in range(int(2 * lowest_score(games)), 2 * games + 1))
    return next((score for score in scores if average >= average_needed(title, score, games)), None)


def total_needed(title: Title, score: Decimal, games: int) -> int:
    """The lowest sum of ratings whose average rounds to what that score needs (1.4.7)."""
    return games * average_needed(title, score, games) - games // 2


def raised_total(title: Title, ratings: Sequence[int]) -> int:
    """The sum of ratings, with the lowest alone raised to the floor (1.4.6)."""
    return sum(ratings) + max(title.floor - min(ratings, default=title.floor), 0)
