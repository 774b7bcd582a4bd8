"""An unrated player's first rating, if this event were all that FIDE had (B.02 7.1.4 and 8.2)."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from arbiterterm.core.ratings.basis import REFORM, Basis
from arbiterterm.core.ratings.tables import half_up, rating_difference

FEWEST_GAMES = 5
_IMAGINARY_OPPONENT = 1800
_HIGHEST = 2200


class Obstacle(StrEnum):
    NO_SCORE = "no-score"
    FEW_GAMES = "few-games"
    TOO_LOW = "too-low"


class FirstRating(NamedTuple):
    figure: int
    obstacle: Obstacle | None  # Why it would not be published.


def first_rating(opponents: Sequence[int], score: Decimal, basis: Basis) -> FirstRating:
    games, total = len(opponents), sum(opponents)
    if basis.day >= REFORM:  # Two imaginary draws are added.
        average = half_up(total + 2 * _IMAGINARY_OPPONENT, games + 2)
        figure = min(average + rating_difference(score + 1, games + 2), _HIGHEST)
    else:
        halves_above = int(2 * score) - games
        lead = 20 * halves_above if halves_above > 0 else rating_difference(score, games)
        figure = half_up(total, games) + lead
    if not score:
        return FirstRating(figure, Obstacle.NO_SCORE)
    if games < FEWEST_GAMES:
        return FirstRating(figure, Obstacle.FEW_GAMES)
    return FirstRating(figure, Obstacle.TOO_LOW if figure < basis.lowest_rating else None)
