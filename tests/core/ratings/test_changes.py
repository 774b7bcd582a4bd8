from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from arbiterterm.core.model import Event
from arbiterterm.core.ratings.basis import basis_of
from arbiterterm.core.ratings.changes import rating_result
from arbiterterm.core.ratings.tables import expected_score, rating_difference
from arbiterterm.core.ratings.time_control import minutes_for_60_moves, stated_class
from arbiterterm.core.scoring import parse_scoring
from tests.norm_events import event_of

R1 = "2010 1; 1700 ½; 2300 0; 1420 1"


def result_of(event, number=1):
    section = event.sections[0]
    return rating_result(section, section.by_id[number], basis_of(event, section, date(2026, 12, 1)))


def rated(games, **settings):
    return result_of(event_of(games, **settings))


def expectations(result):
    return [str(each.expected) for each in result.rounds]


def test_the_tables_at_their_edges():
    differences = (0, 3, 4, -4, 391, 392, 735, 736, -736)
    assert [int(100 * expected_score(each)) for each in differences] == [50, 50, 51, 49, 91, 92, 99, 100, 0]
    assert [rating_difference(score, 8) for score in (0, 1, 4, 7, 8)] == [-800, -322, 0, 336, 800]


def test_each_difference_of_one_table_gives_its_score_in_the_other():
    assert all(100 * expected_score(rating_difference(score, 100)) == score for score in range(101))


@pytest.mark.parametrize("scoring", ["1-0.5-0", "3-1-0"])
def test_r1_whatever_the_scoring(scoring):
    result = rated(R1, rating=1850, settings={"scoring": parse_scoring(scoring)})
    assert expectations(result) == ["0.29", "0.70", "0.08", "0.92"]
    assert (result.change, result.new_rating, result.performance) == (Decimal("10.2"), 1860, 1858 + 95)


def test_r2_no_cap_from_2650_but_the_loser_keeps_it():
    event = event_of("2200 1", rating=2700)
    assert (result_of(event).change, result_of(event, 2).change) == (Decimal("0.4"), Decimal("-1.6"))


@pytest.mark.parametrize(
    "settings",
    [{"rating": 2649}, {"rating": 2700, "time_control": "15+10"}, {"rating": 2700, "day": "2025-09-30"}],
)
def test_r3_the_cap_holds(settings):
    assert rated("2200 1", **settings).change == Decimal("0.8")


def test_in_2023_only_the_widest_gap_is_capped():
    result = rated("1500 1; 1400 1; 2500 0", rating=2000, day="2023-05-01")
    assert expectations(result) == ["0.96", "0.92", "0.08"]


@pytest.mark.parametrize(
    ("rating", "day", "games"), [(2601, "2024-12-01", 0), (2601, "2024-11-30", 1), (2600, "2024-12-01", 1)]
)
def test_a_blitz_game_across_600_points(rating, day, games):
    event = event_of("2000 1", rating=rating, day=day, time_control="3+2")
    assert (result_of(event).games, result_of(event, 2).games) == (games, games)


def test_only_games_played_against_the_rated_count():
    event = event_of(f"{R1}; 0 1; 2000 +; 2000 -; bye; 2000 ?; 2000 1", rating=1850)
    section = event.sections[0]
    last = replace(section.rounds[-1], games=(replace(section.rounds[-1].games[0], rated=False),))
    result = result_of(replace(event, sections=(replace(section, rounds=(*section.rounds[:-1], last)),)))
    reasons = ["unrated-opponent", "forfeit", "forfeit", "bye", "open", "marked"]
    assert [each.not_rated for each in result.rounds[4:]] == reasons
    assert (result.games, result.change) == (4, Decimal("10.2"))


@pytest.mark.parametrize(
    ("player", "k", "source"),
    [
        ({"rating": 2450, "k_factor": 20}, 20, "list"),
        ({"rating": 2400, "birth": "2012"}, 10, "rating"),
        ({"rating": 2350, "title": "IM"}, 10, "title"),
        ({"rating": 2299, "birth": "2008-01-01"}, 40, "junior"),
        ({"rating": 2300, "birth": "2012"}, 20, "usual"),
        ({"rating": 2000, "birth": "2007-12-31"}, 20, "usual"),
        ({"rating": 2000}, 20, "no-birth-date"),
    ],
)
def test_k(player, k, source):
    assert rated("2000 1", **player).k[:2] == (k, source)


@pytest.mark.parametrize(("k", "games", "cut"), [(20, 35, 20), (20, 39, 17), (40, 18, 38)])
def test_the_700_rule(k, games, cut):
    assert rated(";".join(["2000 ½"] * games), k_factor=k).k.value == cut


def test_half_a_point_is_rounded_away_from_zero():
    result = rated("2204 0", rating=2004, k_factor=10), rated("2207 0", rating=2014, k_factor=10)
    assert [(each.change, each.new_rating) for each in result] == [
        (Decimal("-2.4"), 2002),
        (Decimal("-2.5"), 2011),
    ]


@pytest.mark.parametrize(
    ("games", "day", "first"),
    [
        ("1500 1; 1620 1; 1710 1; 1580 0; 1650 0", "2026-01-01", (1716, None)),  # R4
        ("1900 1; 1900 1; 1900 1; 1900 0; 1907 0", "2026-01-01", (1922, None)),  # R5
        ("1500 1; 1620 1; 1710 1; 1580 0; 1650 0", "2024-02-29", (1632, None)),
        ("2400 1; 2400 1; 2400 1; 2400 1; 2400 1", "2026-01-01", (2200, None)),
        ("1400 ½; 1400 0; 1400 0; 1400 0; 1400 0", "2026-01-01", (1284, "too-low")),
        ("2000 0; 2000 0; 2000 0; 2000 0; 2000 0", "2026-01-01", (1634, "no-score")),
        ("1800 ½; 1800 ½; 1800 ½; 1800 ½; 0 1", "2026-01-01", (1800, "few-games")),
    ],
)
def test_first_ratings(games, day, first):
    assert rated(games, rating=None, day=day).first == first


@pytest.mark.parametrize(
    ("text", "code", "minutes", "time_class"),
    [
        ("90 min + 30 sec increment", "", 120, "standard"),
        ("10+0", "", 10, "blitz"),
        ("10' + 1\"", "", 11, "rapid"),
        ("", "40/5400+30:1800+30", 150, "standard"),
        ("anything", "180+2", 5, "blitz"),
        ("Rapid, as usual", "", None, "rapid"),
        ("40/120, 60", "", None, None),
        ("180+2", "", None, None),
    ],
)
def test_time_controls(text, code, minutes, time_class):
    event = Event("", (), time_control=text, time_control_code=code)
    assert (minutes_for_60_moves(event), stated_class(event)) == (minutes, time_class)
