from dataclasses import replace
from decimal import Decimal

import pytest

from arbiterterm.core.cards import card
from arbiterterm.core.model import Absence, Adjustment, Withdrawal
from arbiterterm.core.scoring import Bye, Scoring
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.unplayed import adjusted_scores
from tests.core.tiebreaks.crosstables import id_of, section_from, values

# 3 leaves after a round, and 4 comes for the last.
COMINGS_AND_GOINGS = """
    3w1  2b=  4w1
    U    1w=  U
    1b0  Z    Z
    Z    Z    1b0
"""


def adjusted(section, after=None):
    return list(adjusted_scores(Crosstable(section, after)).values())


def test_rounds_after_leaving_count_as_draws_but_those_before_entering_do_not():
    assert adjusted(section_from(COMINGS_AND_GOINGS)) == [2.5, 2.5, 1, 0]


def test_a_withdrawal_is_the_same_as_staying_away():
    section = section_from(COMINGS_AND_GOINGS)
    withdrawn = replace(section, absences=(), withdrawals=(Withdrawal(id_of(3), 2),))
    assert values(withdrawn, "BH") == values(section, "BH") == "3.5 5.5 2.5 2.5"


def test_earlier_standings_know_nothing_of_later_rounds():
    section = section_from(COMINGS_AND_GOINGS)
    assert adjusted(section, after=2) == [1.5, 1.5, 0.5, 1]
    assert values(section, "BH", after=2) == "2 2.5 1.5 0"


def test_a_bye_followed_only_by_a_forfeit_counts_as_a_draw_and_the_forfeit_does_not():
    assert adjusted(section_from("2w1 Z 2b-\n1b0 U 1w+")) == [1.5, 2]


def test_a_draw_is_worth_what_the_scoring_says():
    football = Scoring.of(Decimal(3), Decimal(1), Decimal(0))
    section = section_from(COMINGS_AND_GOINGS, scoring=football)
    assert values(section, "BH") == "9 13 7 7"
    assert values(section, "SB") == "13 25 0 0"


def test_a_forfeit_is_a_dummy_unless_forfeits_count_as_games():
    section = section_from("3w1 2b+\nU 1w-\n1b0 U")
    assert values(section, "BH") == "2 2 3"
    assert values(section, "BH/P") == "2 3 3"


def test_cuts_may_take_every_term():
    assert values(section_from(COMINGS_AND_GOINGS), "BH/M2") == "0 0 0 0"
    assert values(section_from(COMINGS_AND_GOINGS), "BH/M1") == "1 1.5 0 0"


def test_the_free_round_of_a_round_robin_does_not_use_up_a_cut():
    section = section_from("Z 2w1 3b1\n3w1 1b0 Z\n2b0 Z 1w0", system="round-robin")
    assert values(section, "BH") == "1 2 3"
    assert values(section, "BH/C1") == "1 2 2"


@pytest.mark.parametrize("sign", ["?", "A"])
def test_an_open_game_brings_no_points_but_has_its_real_opponent(sign):
    section = section_from(f"3w1 2b{sign}\nU 1w{sign}\n1b0 U")
    assert values(section, "PTS") == "1 1 1"
    assert values(section, "BH") == "2 2 2"
    assert values(section, "SB") == "1 1 1"


def test_sitting_down_again_ends_an_absence_before_the_result_is_in():
    assert adjusted(section_from("Z 2w?\nU 1b?")) == [0, 1]


@pytest.mark.parametrize(("affects_pairing", "expected"), [(True, "2.5 1 1"), (False, "2.5 2 1")])
def test_a_penalty_may_lower_ones_own_dummy_but_never_harms_an_opponent(affects_pairing, expected):
    section = section_from("3w1 2b0\nU 1w1\n1b0 Z")
    penalised = replace(section, adjustments=(Adjustment(id_of(2), 1, Decimal(-2), affects_pairing),))
    assert values(section, "BH") == "2.5 2 1"
    assert values(penalised, "BH") == expected


@pytest.mark.parametrize("after", [None, 0, 2])
def test_the_crosstable_holds_everyones_card(after):
    section = section_from(
        "2b1,2w= 3b+ U 2w? 3wA\n1w0,1b= F 3b= 1b? Z\nU 1w- 2w0 H 1bA", scoring=Scoring(black_win=Decimal(2))
    )
    section = replace(section, absences=(*section.absences, Absence(id_of(2), 5, Bye.HALF, Decimal("0.25"))))
    cards = {player.id: card(section, player.id, after) for player in section.players}
    assert Crosstable(section, after).cards == cards
