"""Raw bytes into a real pseudo-terminal."""

from arbiterterm.core import results
from tests.scenarios.event_files import by_board, results_in, stored
from tests.terminal import Terminal


def test_a_burst_lands_in_order_across_screens_and_dialogs(event, terminal):
    burst = [
        "+*-",
        "/s4+/c5*/m6-",
        "?\x1b",  # Help, and out again.
        "\x10standings\r7/+",  # The palette.
        "/eNewcomer, Nina, 1500\r",
        "/tRenamed Blitz\r",
        "\x1b[18~8\r-*+",  # F7, and a run from board 8.
    ]
    terminal.do("".join(burst), "10/20")
    terminal.wait_for("Renamed Blitz")
    assert results_in(event) == by_board("+*-+*-") | {7: results.WHITE_WINS_BY_FORFEIT} | by_board("-*+", 8)
    assert "Newcomer, Nina" in [player.name for player in stored(event).players]


def test_keys_typed_before_start_up_are_kept(event):
    with Terminal(event) as terminal:
        terminal.do("+*17\r-+", "4/20")
    assert results_in(event) == by_board("+*") | by_board("-+", first=17)


def test_a_colleagues_result_appears_without_a_key(event, terminal):
    with Terminal(event) as colleague:
        colleague.do("7+", "1/20")
    terminal.wait_for("1/20")
    terminal.do("*", "2/20")
    assert results_in(event) == {1: results.DRAW, 7: results.WHITE_WINS}


def test_the_keypad_works_in_every_encoding(event, terminal):
    terminal.do("\x1bOq\x1bOw\x1bOk" + "\x1b[57401u\x1b[57412u", "2/20")
    assert results_in(event) == {17: results.WHITE_WINS, 2: results.BLACK_WINS}


def test_with_numlock_off_nothing_is_recorded(event, terminal):
    terminal.do("\x1b[F\x1b[H+" + "\x1b[B\x1b[4~-", "NumLock")
    terminal.do(".9*", "1/20")
    assert results_in(event) == {9: results.DRAW}


def test_esc_then_enter_cancels_and_does_not_confirm(event, terminal):
    terminal.do("/tRenamed", "Renamed")
    terminal.do("\x1b\r5+", "1/20")
    assert "Club Blitz" in terminal.text
    assert results_in(event) == {5: results.WHITE_WINS}


def test_esc_alone_needs_no_key_after_it(terminal):
    assert b"\a" not in terminal.output
    terminal.do("99+", "STOP")
    terminal.send("\x1b")
    terminal.wait_until(lambda: "STOP" not in terminal.text)
    assert b"\a" in terminal.output


def test_a_latin_1_byte_is_a_letter(event, terminal):
    terminal.do(b"/eRen\xe9e\r", "entered")
    assert "Renée" in [player.name for player in stored(event).players]


def test_a_paste_records_no_result(event, terminal):
    terminal.do("\x1b[200~Smith-Jones, 1500\r+*-\x1b[201~", "STOP")
    terminal.do(".9*", "1/20")
    assert results_in(event) == {9: results.DRAW}
