from decimal import Decimal

import pytest

from arbiterterm.core.standings import standings
from arbiterterm.core.tiebreaks.rules import Edition, Typed
from tests.tui.keyboard import DOWN, ESC, RIGHT, TAB, Keyboard, new_desk


@pytest.fixture
def played():
    """Round 1 is over: three won with White, two with Black, and one game was drawn."""
    with new_desk() as desk:
        yield Keyboard(desk).type("1+2+3+4-5-6=/s")


def test_a_list_is_put_together_and_saved_after_a_question(played):
    played.type(f"/=ddddaARO\r\r{RIGHT}{TAB}1400\r+s")
    assert "published before" in played.words
    assert played.stored.tiebreaks[0] == "BH/C1"
    assert played.type("y").stored.tiebreaks == ("ARO/C1/U1400", "WIN")
    assert played.type("/8").stored.tiebreaks[0] == "BH/C1"


def test_escape_leaves_a_choice_first_and_then_discards_the_list(played):
    assert "meant for round robins" in played.type("/=aKS\ra").type(ESC).words
    assert "stay as they were" in played.type(ESC).words
    assert "KS" not in played.stored.tiebreaks


def test_a_recommended_list_and_an_edition(played):
    played.type(f"/=l\re{DOWN}{DOWN}\rsy")
    assert "ARO/C1" in played.stored.tiebreaks
    assert played.stored.tiebreak_rules.edition == Edition.OF_2024
    assert "(tie-breaks by the rules of 2024)" in played.words


def test_the_first_day_in_the_settings_chooses_the_edition(played):
    assert "virtual-opponent rules" in played.type(f"/t{TAB * 6}2019-05-05\r").words
    assert played.stored.tiebreak_rules.edition == Edition.VIRTUAL


def test_play_off_points_are_typed_in(played):
    assert "is not a number" in played.type("/=aPLAYOFF\rvyjan\rtwo\r").words
    played.type("1½\r").type(ESC)
    assert played.stored.tiebreak_rules.values_of(Typed.PLAYOFF) == {
        played.player("Kowal, Jan").id: Decimal("1.5")
    }
    assert "Kowal, Jan" in played.lines()[4]


def test_why_this_rank_leads_to_another_player_and_to_the_pairing(played):
    assert "share the rank" in played.type("adl?").words
    assert "on points: 1 against 0" in played.type("ctamm\r").words
    assert "Why does Adler not play" in played.type("p").words


def test_a_large_field_is_ranked_in_the_pause_and_says_so_until_then():
    with new_desk([f"Player {chr(65 + at // 26)}{chr(97 + at % 26)}" for at in range(60)]) as desk:
        keyboard = Keyboard(desk).type("/s")
        keyboard.lines()
        assert "Out of date" in keyboard.type("29+").screen
        assert [keyboard.router.poll(), keyboard.router.poll()] == [False, True]
        assert "29 results missing" in keyboard.screen
        assert keyboard.lines()[4].split()[:3] == ["▶", "1", "29"]


def test_leaving_the_confirmation_keeps_the_edited_list(arbiter):
    assert "not saved" in arbiter.type(f"/=aplayoff\rs{ESC}").words
    assert arbiter.type("sy").stored.tiebreaks[-1] == "PLAYOFF"


def test_play_off_points_leave_earlier_standings_alone(arbiter):
    section = arbiter.type("++++++/p++++++/=aplayoff\rvyadler\r2\r").stored
    assert {place.tiebreaks[-1] for place in standings(section)} == {0, 2}
    assert {place.tiebreaks[-1] for place in standings(section, after=1)} == {0}
