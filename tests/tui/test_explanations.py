"""The protest at the desk: why Black again, and why not against him?"""

from tests.tui.keyboard import DOWN, ESC, NAMES, new_desk


def test_one_key_on_a_player_shows_colours_floats_barred_opponents_and_the_rule(arbiter):
    words = arbiter.type("+++++*/padl?").words
    assert "Round 2, board" in words and "Adler, Mira has Black against" in words
    assert "W. Is due Black" in words and "Already played (C1): Kowal, Marta (R1)" in words
    assert "Floats" in words and "(Art. 5.2." in words
    assert arbiter.type(f"{ESC}+").results() == {1: "1-0"}  # A question breaks no run.


def test_a_board_shows_both_players(arbiter):
    words = arbiter.type("3?").words
    assert (
        "board 3: Kowal, Jan has White against Jones, Tom" in words
        and "9 of 12 in the 0-point group" in words
    )
    assert "board 1: Adler" in arbiter.type(f"{ESC}/j").words


def test_why_not_against_another(arbiter):
    assert "only comes later in the rules" in arbiter.type("adl?atamm\r").words
    assert "already played, in round 1" in arbiter.type(f"{ESC}++++++/padl?akowal m\r").words


def test_an_earlier_round_is_explained_while_in_view(arbiter):
    assert "Round 1, board 2" in arbiter.type("++++++/p<2?").words


def test_the_bye_is_explained_and_can_be_questioned(sit_at):
    arbiter = sit_at(new_desk(NAMES[:5]))
    assert "the bye (C5)" in arbiter.type("smi?").words
    assert "had the bye in round 1" in arbiter.type(f"{ESC}++/psmi?athe bye\r").words


def test_the_checklist_leads_to_a_player(arbiter):
    assert "Check-list for round 2" in arbiter.type("++++++/p/l").words
    assert "Kowal, Jan has" in arbiter.type(f"{DOWN}\r").words


def test_before_round_one_the_coming_pairing_is_explained(sit_at):
    assert "Round 1, if paired now" in sit_at(new_desk(paired=False)).type("/j").words


def test_a_late_entry_and_an_undone_unpairing_leave_the_explanation_true(arbiter):
    words = arbiter.type("+++/uy/8/eLate, Lou, 2700\r/radl?").words
    assert "Adler, Mira has White against Kowal, Marta" in words and "Start numbers have changed" in words
    assert "entered after it was paired" in arbiter.type(f"{ESC}late?").words
