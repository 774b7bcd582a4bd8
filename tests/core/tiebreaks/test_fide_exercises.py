"""The two individual crosstables of FIDE's Exercises in Tie-Breaking, valued by the rules of 2026."""

import pytest

from arbiterterm.core.standings import standings
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.editions import starting_on
from arbiterterm.core.tiebreaks.opponents_scores import buchholz, sonneborn_berger
from arbiterterm.core.tiebreaks.registry import look_up
from tests.core.tiebreaks.crosstables import id_of, ranks, section_from, values

SWISS = section_from("""
    9w1   13b=  2w=   15b1  4w=
    10b1  7w1   1b=   16w1  3b=
    11w=  6b1   8w1   4b=   2w=
    12b1  H     13w1  3w=   1b=
    13w0  15b0  11w1  7b=   10w1
    14b0  3w0   U     10w1  8b1
    15w1  2b0   16b0  5w=   11b0
    16b=  14w1  3b0   13w1  6w0
    1b0   10w0  H     11b-  U
    2w0   9b1   15w0  6b0   5b0
    3b=   16w0  5b0   9w+   7w1
    4w0   U     14w+  Z     Z
    5b1   1w=   4b0   8b0   14w0
    6w1   8b0   12b-  Z     13b1
    7b0   5w1   10b1  1w0   16b0
    8w=   11b1  7w1   2b0   15w1
""")

ROUND_ROBIN = section_from(
    """
    6w=  2w1  3b1  4w0  5b1
    5w1  1b0  6w1  3w=  4b1
    4w1  5b1  1w0  2b=  6w1
    3b0  6b0  5w=  1b1  2w0
    2b0  3w0  4b=  6b+  1w0
    1b=  4w1  2b0  5w-  3b0
    """,
    system="round-robin",
)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("PTS", "3.5 4 3.5 3.5 2.5 3 1.5 2.5 1.5 1 2.5 2 1.5 2 2 3.5"),
        ("BH", "12.5 13 15.5 14 8.5 11.5 14.5 13.5 9 13 12.5 11.5 14 11 12 12.5"),
        ("BH/C1", "11 12 13 11.5 7.5 10.5 12.5 12 7.5 11.5 11 9.5 12 9 11 11"),
        ("SB", "8 9.5 10.5 9.25 4.25 6 3.25 5.25 2.25 1.5 4.75 4 4.25 4.5 3.5 7.25"),
        ("SB/C1", "7.25 8.5 9.25 7.75 3.25 5 1.25 3.75 2.25 0 3.25 4 4.25 3 2.5 5.75"),
        ("PS", "11 13 11 11.5 5 6 6 8.5 2.5 4 5.5 7 7 6 7 10.5"),
        ("DE", "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"),
    ],
)
def test_swiss_values(code, expected):
    assert values(SWISS, code) == expected


def test_swiss_order():
    places = standings(SWISS, tiebreaks=["BH/C1", "BH", "SB"])
    assert [place.player.number for place in places] == [
        2,
        3,
        4,
        1,
        16,
        6,
        8,
        11,
        5,
        15,
        12,
        14,
        7,
        13,
        9,
        10,
    ]


def test_the_cut_takes_a_half_point_bye_before_a_weaker_opponent():
    working = buchholz(Crosstable(SWISS), id_of(4), look_up("BH/C1").modifiers)
    assert working.contributions == [3, 2.5, 1.5, 3.5, 3.5]
    assert working.dropped == working.faced.dummies == [1]


def test_the_cut_spares_a_missed_round_that_contributes_less_than_the_weakest_opponent():
    working = sonneborn_berger(Crosstable(SWISS), id_of(14), look_up("SB/C1").modifiers)
    assert [working.faced.entries[position].opponent for position in working.dropped] == [id_of(13)]


def test_a_forfeit_in_the_round_robin_counts_as_a_game():
    assert values(ROUND_ROBIN, "PTS") == "3.5 3.5 3.5 1.5 1.5 1.5"
    assert values(ROUND_ROBIN, "SB") == "9.25 6.25 6.25 4.25 2.25 3.25"
    assert ranks(ROUND_ROBIN, "DE") == [1, 2, 2, 6, 4, 5]


@pytest.mark.parametrize(
    ("day", "code", "expected"),
    [
        ("2026-02-28", "BH", "12.5 13 15.5 15 8.5 12 14.5 13.5 9 13 13.5 11.5 14 11 12 12.5"),
        ("2023-09-01", "SB", "8 9.5 10.5 9.75 4.25 6.5 3.25 5.25 2.25 1.5 5.75 4 4.25 4.5 3.5 7.25"),
        ("2023-08-31", "BH", "12.5 13 14.5 13.5 8 11 14 14 8.5 12.5 12 13.5 15 12 12 12"),
        ("2026-03-01", "JPBH", "12.5 13 14.5 13.5 8 11 14 14 8.5 12.5 12 13.5 15 12 12 12"),
        ("last May", "BH", "12.5 13 15.5 14 8.5 11.5 14.5 13.5 9 13 12.5 11.5 14 11 12 12.5"),
    ],
)
def test_the_first_day_chooses_the_edition(day, code, expected):
    assert values(starting_on(SWISS, day), code) == expected


def test_a_forfeit_win_in_a_round_robin_was_a_game_won_until_2026():
    assert values(ROUND_ROBIN, "WON") == "3 3 3 1 0 1"
    assert values(starting_on(ROUND_ROBIN, "2025-01-01"), "WON") == "3 3 3 1 1 1"
