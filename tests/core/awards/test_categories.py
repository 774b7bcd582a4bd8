from decimal import Decimal

import pytest

from arbiterterm.core.awards.categories import Lack, members, parse_age_day
from arbiterterm.core.awards.category_words import category_text, parse_category
from arbiterterm.core.awards.rankings import divided, reranked, teams
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.model import Player
from arbiterterm.core.standings import Place


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Best woman under 18", "women U18"),
        ("girls, u-12", "women U12"),
        ("over 50", "50+"),
        ("S65", "65+"),
        ("13 - 14 boys", "men 13-14"),
        ("U1800+unrated", "U1800 or unrated"),
        ("1600–1799", "1600-1799"),
        ("2000+ U20", "U20 2000+"),
        ("Locals = club Old Town, U14", 'Locals = U14 club "Old Town"'),
        ('group "5 b" fed ger', 'fed "ger" group "5 b"'),
    ],
)
def test_a_category_as_typed(typed, meant):
    assert category_text(parse_category(typed)) == meant
    assert parse_category(meant) == parse_category(typed)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("juniors", '"juniors" is not a category'),
        ("juniors", '"Juniors = U20"'),
        ("best Senior", '"50\\+"'),
        ("women veterans", '"Veterans = 65\\+"'),
        ("", "needs a condition"),
        ("U12 U14", "two conditions"),
        ("1800-1600", "lower limit is above"),
        ("50+ U18", "lower limit is above"),
        ("U9000", "a rating must be"),
    ],
)
def test_an_impossible_category_is_refused(typed, words):
    with pytest.raises(ArbiterError, match=words):
        parse_category(typed)


@pytest.mark.parametrize("typed", ["2026-02-30", "1.9.2026", "26"])
def test_a_bad_cut_off_day_is_named(typed):
    with pytest.raises(ArbiterError, match=typed):
        parse_age_day(typed)


@pytest.mark.parametrize(
    ("category", "age_day", "details", "expected"),
    [
        ("U18", "2026", {"birth": "2008-01-01"}, True),
        ("U18", "2026", {"birth": "2007-12-31"}, False),
        ("50+", "2026", {"birth": "1976-12-31"}, True),
        ("65+", "2026", {"birth": "1962"}, False),
        ("13-14", "2026", {"birth": "2014"}, False),
        ("U18", "2026-09-01", {"birth": "2008-09-02"}, True),
        ("U18", "2026-09-01", {"birth": "2008-09-01"}, False),
        ("50+", "2026-09-01", {"birth": "1976-09-01"}, True),
        ("U18", "2026-02-28", {"birth": "2008-02-29"}, True),
        ("U18", "2026-09-01", {"birth": "2009"}, True),
        ("U18", "2026-09-01", {"birth": "2008"}, [Lack.BIRTHDAY]),
        ("women U18", "2026", {}, [Lack.SEX, Lack.BIRTH]),
        ("women U18", "2026", {"sex": "m"}, False),
        ("U1800", "", {"rating": 1799}, True),
        ("U1800", "", {"rating": 1800}, False),
        ("U1800", "", {}, False),
        ("U1800 or unrated", "", {}, True),
        ("unrated", "", {"rating": 1400}, False),
        ("club st jorg", "", {"club": "St. Jörg"}, True),
        ("group 5b", "", {"groups": "Locals, 5B"}, True),
        ("group A", "", {"groups": "A+, AB"}, False),
    ],
)
def test_who_belongs(category, age_day, details, expected):
    found = members(parse_category(category), [Player(1, 1, "Adler", **details)], age_day)
    assert found.unknown.get(1, 1 in found.ids) == expected


def test_clubs_by_their_best_two_and_each_clubs_own_list():
    lines = [
        (1, 5, "Oak"),
        (2, 4, "Elm"),
        (3, 3, "elm"),
        (3, 3, "Elm"),
        (5, 2, "Oak"),
        (6, 1, "Ash"),
        (7, 0, None),
    ]
    places = [
        Place(rank, Player(key, key, f"P{key}", club=club), Decimal(points), ())
        for key, (rank, points, club) in enumerate(lines, 1)
    ]
    assert [team[:4] for team in teams(places, "club", 2)] == [
        (1, "Elm", 7, 5),
        (2, "Oak", 7, 6),
        (3, "Ash", 1, 14),
    ]
    assert [place.rank for place in reranked(divided(places, "club")["Elm"])] == [1, 2, 2]
