"""However the program ends, it does end, and leaves the terminal as it found it."""

import os
import signal
import sys

import pytest

from tests.scenarios.event_files import by_board, results_in
from tests.terminal import Terminal

MODES_LEFT_AS_FOUND = {b"1049": b"l", b"2004": b"l", b"25": b"h", b"7": b"h"}


def assert_restored(terminal):
    assert terminal.modes == terminal.first_modes
    for mode, state in MODES_LEFT_AS_FOUND.items():
        assert terminal.output.rpartition(b"\x1b[?" + mode)[2][:1] == state


def altered(code):
    """The program, with a fault put in."""
    start = "import sys, time; from arbiterterm.cli.main import main"
    return [sys.executable, "-c", f"{start}\n{code}\nsys.exit(main())"]


def test_quitting_restores_the_terminal(event, terminal):
    assert terminal.modes != terminal.first_modes
    terminal.send("+*/q-")
    assert terminal.wait_for_exit() == 0
    assert_restored(terminal)
    assert results_in(event) == by_board("+*")


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGINT, signal.SIGTERM], ids=lambda each: each.name)
def test_a_signal_ends_it_tidily(terminal, number):
    terminal.process.send_signal(number)
    assert terminal.wait_for_exit() == 128 + number
    assert_restored(terminal)


def test_a_closed_terminal_ends_it_even_without_sighup(event):
    deaf = altered("import signal; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])")
    with Terminal(event, program=deaf) as terminal:
        terminal.wait_for("0/20")
        terminal.hang_up()
        assert terminal.wait_for_exit() == 128 + signal.SIGHUP


def test_a_signal_ends_it_in_the_middle_of_a_long_job(event):
    slow = "import os, arbiterterm.tui.router as r\n"
    slow += "r.Router.feed = lambda *_: (os.write(1, b'busy'), time.sleep(600))"
    with Terminal(event, program=altered(slow)) as terminal:
        terminal.wait_for("0/20")
        terminal.send("+")
        terminal.wait_until(lambda: b"busy" in terminal.output)
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 128 + signal.SIGTERM
        assert_restored(terminal)


@pytest.mark.parametrize("number", [signal.SIGSTOP, signal.SIGTSTP], ids=lambda each: each.name)
def test_it_goes_on_after_being_stopped(event, terminal, number):
    terminal.process.send_signal(number)
    terminal.wait_until(lambda: os.waitpid(terminal.process.pid, os.WUNTRACED | os.WNOHANG)[0])
    terminal.process.send_signal(signal.SIGCONT)
    terminal.do("+*", "2/20")
    terminal.send("/q")
    assert terminal.wait_for_exit() == 0
    assert_restored(terminal)


@pytest.mark.parametrize(
    ("module", "method"),
    [("router", "Router.feed"), ("window", "Window.frame"), ("terminal.tokens", "Tokeniser.feed")],
)
def test_a_crash_is_one_sentence_and_a_log(event, arbiterterm_home, module, method):
    fault = f"import arbiterterm.tui.{module} as module; module.{method} = lambda *_: 1 / 0"
    with Terminal(event, program=altered(fault)) as terminal:
        terminal.send("+")
        assert terminal.wait_for_exit() == 2
        assert_restored(terminal)
        said = terminal.output.rpartition(b"\x1b[?25h")[2].decode()
    log = arbiterterm_home / "crash.log"
    assert len(said.splitlines()) == 1
    assert str(log) in said
    assert b"Traceback" not in terminal.output
    assert "ZeroDivisionError" in log.read_text()
