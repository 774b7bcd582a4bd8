"""FIDE's two conversion tables (B.02 8.1)."""

from bisect import bisect_left
from decimal import Decimal
from fractions import Fraction

# 8.1.2: the largest rating difference that gives an expected score of 0.50, 0.51 ... 0.99.
_LARGEST_DIFFERENCE = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68,
    76, 83, 91, 98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)  # fmt: skip

# 8.1.1: the rating difference for a score of 0.50, 0.51 ... 1.00.
_DIFFERENCE = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65,
    72, 80, 87, 95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)  # fmt: skip

Exact = int | Decimal | Fraction


def expected_hundredths(difference: int) -> int:
    """`expected_score` times 100, for long sums."""
    lead = bisect_left(_LARGEST_DIFFERENCE, abs(difference))
    return 50 + lead if difference >= 0 else 50 - lead


def expected_score(difference: int) -> Decimal:
    """PD for one's own rating minus the opponent's. The 400-point rule is not applied."""
    return Decimal(expected_hundredths(difference)).scaleb(-2)


def rating_difference(score: Exact, games: int) -> int:
    """dp for a score, counted 1-½-0, from at least one game."""
    if games < 1 or not 0 <= score <= games:
        raise ValueError(f"{score} is no score from {games} games")
    # Rounded before it is mirrored: 1/8 is 0.13 and gives -322, 7/8 is 0.88 and gives 336.
    lead = half_up(100 * score, games) - 50
    return _DIFFERENCE[lead] if lead >= 0 else -_DIFFERENCE[-lead]


def half_up(total: Exact, count: int = 1) -> int:
    """`total / count` to the nearest whole number, a half going upwards."""
    numerator, denominator = total.as_integer_ratio()
    return (2 * numerator + denominator * count) // (2 * denominator * count)
