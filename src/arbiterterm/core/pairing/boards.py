"""The order of the boards (C.04.2 Art. 3.6)."""

from decimal import Decimal
from typing import TypeVar

Score = TypeVar("Score", int, Decimal)


def board_key(one: tuple[Score, int], other: tuple[Score, int]) -> tuple[Score, Score, int]:
    """Sort key of a pair, from each player's pairing score and start number.

    The higher score, then the sum of the scores, then the number of the higher-ranked player.
    """
    lead, number = min((-one[0], one[1]), (-other[0], other[1]))
    return lead, -(one[0] + other[0]), number
