import pytest

from arbiterterm.core.ratings.rules import CountsUnder, RatingRules, TimeClass
from arbiterterm.desk import events, home
from tests.norm_events import N2, N3, N4, event_of
from tests.tui.keyboard import ESC, TAB, Keyboard, new_desk


@pytest.fixture
def cape():
    desks = []

    def make(games, **settings):
        desks.append(events.create_event(home.event_path("cape"), event_of(games, **settings), "Made"))
        return Keyboard(desks[0])

    yield make
    desks[0].close()


def test_a_card_of_nine_rounds_fits_with_its_plot(cape):
    words = cape(N3).type("dla/#").words
    assert all(each in words for each in ("Dlamini, Thandi", "Opponent10", "wins minus losses"))


def test_from_the_ratings_to_a_card_and_back(cape):
    keys = cape(N3)
    assert "performance 2598" in keys.type("/%\r").words
    assert "Ratings (standard) after round 9" in keys.type(ESC).words


def test_a_certificate_is_written(cape, tmp_path):
    keys = cape(N3)
    assert "Opponents with GM 5 3 met" in keys.type("dla/!").words
    keys.type(f"cw\r{tmp_path / 'it1.txt'}\r")
    assert "required 7; achieved 7" in (tmp_path / "it1.txt").read_text(encoding="utf-8")


def test_an_exemption_is_set_and_undone(cape):
    keys = cape(N4.replace("EGY", "RSA"))
    assert "fails: federations" in keys.type("/!").words
    assert "counts as" in keys.type("skind\rzonal\r").words
    assert keys.stored.rating_rules.event_kind == "zonal"
    assert keys.type(ESC).type("/8").stored.rating_rules == RatingRules()


def test_the_settings_refuse_a_mistake_and_are_stored(cape):
    keys = cape(N3)
    assert "not a federation code" in keys.type(f"/%s\rr{TAB}Namibia\r").words
    assert keys.stored.rating_rules == RatingRules()
    assert "Ratings (rapid)" in keys.type(f"nam{TAB}3 rus{TAB}1234\r").words
    wanted = RatingRules(TimeClass.RAPID, "NAM", counts_under=(CountsUnder(3, "RUS"),), chief_arbiter_id=1234)
    assert keys.stored.rating_rules == wanted


def test_an_event_without_norms_still_checks_a_player_chosen_by_hand():
    with new_desk() as desk:
        keys = Keyboard(desk)
        assert "Nobody has a norm" in keys.type("/!\r").words
        assert "Norms of Tamm" in keys.type("ptamm\r").words


def test_the_highest_norm_made_leads_and_those_missed_come_last(cape):
    keys = cape(N2, sex="w")
    assert "IM: norm" in keys.type("/!\r").words
    for verdict in (" WGM: norm", " WIM: norm", " GM: no norm", " IM: norm"):
        assert verdict in keys.type("t").words
