"""What may follow a tie-break's code, as in `BH/C1/P` (C.07 Art. 14)."""

from collections.abc import Mapping
from typing import NamedTuple

from arbiterterm.core.i18n import N_


class Modifiers(NamedTuple):
    cut_low: int = 0
    cut_high: int = 0
    forfeits_as_games: bool = False


class Suffix(NamedTuple):
    name: str
    sets: Mapping[str, int]  # Fields of `Modifiers`. Two suffixes that set the same one exclude each other.


# In the order in which TRF-2026 writes them.
SUFFIXES = {
    "C1": Suffix(N_("Cut-1"), {"cut_low": 1}),
    "C2": Suffix(N_("Cut-2"), {"cut_low": 2}),
    "M1": Suffix(N_("Median-1"), {"cut_low": 1, "cut_high": 1}),
    "M2": Suffix(N_("Median-2"), {"cut_low": 2, "cut_high": 2}),
    "P": Suffix(N_("forfeits as games"), {"forfeits_as_games": True}),
}
