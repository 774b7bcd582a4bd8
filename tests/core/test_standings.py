from dataclasses import replace
from decimal import Decimal

import pytest

from arbiterterm.core.cards import score
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.model import Adjustment, Section, VirtualPoints
from arbiterterm.core.standings import standings
from tests.core.tiebreaks.crosstables import id_of, ranks, section_from, values

SECTION = section_from("""
    4w0  3b0
    3b=  4w0
    2w=  1w1
    1b1  2b1
""")


def order(places):
    return [(place.rank, place.player.number) for place in places]


def test_best_first_with_the_values_in_the_order_asked_for():
    places = standings(SECTION, tiebreaks=["WIN", "bh"])
    assert order(places) == [(1, 4), (2, 3), (3, 2), (4, 1)]
    assert (places[1].points, places[1].tiebreaks) == (Decimal("1.5"), (1, Decimal("0.5")))
    assert all(isinstance(value, Decimal) for place in standings(SECTION) for value in place.tiebreaks)


def test_players_still_level_share_a_rank_and_stand_by_start_number():
    assert order(standings(SECTION, after=1)) == [(1, 4), (2, 2), (2, 3), (4, 1)]


def test_a_tiebreak_decides_only_among_the_tied():
    assert ranks(SECTION, "BPG", after=1) == [4, 2, 3, 1]


@pytest.mark.parametrize("places", [standings(SECTION, after=0), standings(replace(SECTION, rounds=()))])
def test_before_the_first_round_everyone_is_first(places):
    assert order(places) == [(1, 1), (1, 2), (1, 3), (1, 4)]
    assert {(place.points, *place.tiebreaks) for place in places} == {(0, 0, 0, 0, 0, 0)}


def test_an_empty_section_has_empty_standings():
    assert standings(Section()) == []


def test_rounds_not_yet_paired_do_not_count():
    assert standings(replace(SECTION, planned_rounds=9), after=5) == standings(SECTION)


def test_by_default_the_usable_part_of_the_sections_list_applies():
    imported = replace(SECTION, tiebreaks=("OTHER_coin", "SB"))
    assert standings(imported) == standings(SECTION, tiebreaks=["SB"])


def test_a_code_that_is_asked_for_must_be_known():
    with pytest.raises(ArbiterError, match="OTHER_coin"):
        standings(SECTION, tiebreaks=["OTHER_coin"])


@pytest.mark.parametrize("after", [None, 0, 1, 2])
def test_bonuses_and_penalties_count_from_their_round(after):
    adjustments = (
        Adjustment(id_of(1), 0, Decimal("0.25")),
        Adjustment(id_of(1), 2, Decimal(3), affects_pairing=False),
        Adjustment(id_of(4), 7, Decimal(-5)),
    )
    section = replace(SECTION, adjustments=adjustments)
    places = standings(section, after=after)
    assert [place.points for place in places] == [score(section, place.player.id, after) for place in places]
    assert places[0].player.number == (4 if after == 1 else 1)


def test_virtual_points_are_for_pairing_only():
    accelerated = replace(SECTION, virtual_points=(VirtualPoints(id_of(1), 1, Decimal(1)),))
    assert standings(accelerated) == standings(SECTION)
    assert values(accelerated, "PTS") == "0 0.5 1.5 2"
