from decimal import Decimal

import pytest

from arbiterterm.core.scoring import Scoring
from tests.core.tiebreaks.crosstables import section_from, values

CROSSTABLE = """
    2b1  3b+  U    2w?
    1w0  F    3b=  1b?
    U    1w-  2w=  H
"""


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("WIN", "3 1 1"),
        ("WON", "1 0 0"),
        ("BPG", "1 2 0"),
        ("BWG", "1 0 0"),
        ("PS", "9 4 5.5"),
        ("PS/C1", "8 4 4.5"),
        ("PS/C2", "6 3 3.5"),
    ],
)
def test_games_forfeits_and_byes(code, expected):
    assert values(section_from(CROSSTABLE), code) == expected


def test_a_bye_worth_less_than_a_win_is_no_win():
    assert values(section_from(CROSSTABLE, scoring=Scoring(pairing_bye=Decimal("0.5"))), "WIN") == "2 1 0"


def test_a_win_with_black_is_a_win_whatever_it_is_worth():
    assert values(section_from(CROSSTABLE, scoring=Scoring(black_win=Decimal("1.2"))), "WIN") == "3 1 1"


def test_two_games_in_a_round_give_one_progressive_score():
    assert values(section_from("2w1,2b1 2w=,2b=\n1b0,1w0 1b=,1w="), "PS") == "5 1"
