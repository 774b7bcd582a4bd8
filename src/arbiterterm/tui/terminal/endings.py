"""Ending on a signal. Nothing waits to be saved, so all that is at stake is a tidy terminal."""

import asyncio
import os
import signal
import termios
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

_SECONDS_TO_TIDY_UP = 2
# Plain ink, no bracketed paste, wrapping, the shell's own screen and a cursor.
_RESTORE = b"\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h"


def status_for(number: int) -> int:
    """What a shell reports for a program that this signal ended."""
    return 128 + number


def end_on_signals(leave: Callable[[int], None]) -> None:
    """`leave` is called in the event loop, with the exit status."""
    modes = termios.tcgetattr(0)

    def end(number: int, _frame: FrameType | None) -> None:
        status = status_for(number)
        try:
            asyncio.get_running_loop().call_soon_threadsafe(leave, status)
        except RuntimeError:  # The screens are not up.
            raise SystemExit(status) from None

        def give_up(_number: int, _frame: FrameType | None) -> None:
            """The loop is stuck in a long pairing or on a dead line. SQLite drops an unfinished write."""
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(1)
            with suppress(OSError, termios.error):
                termios.tcsetattr(0, termios.TCSANOW, modes)
                # Opened again, since making our own descriptor non-blocking would change the shell's too.
                os.write(os.open(os.ttyname(1), os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY), _RESTORE)
            os._exit(status)

        if signal.getsignal(signal.SIGALRM) in (signal.SIG_DFL, signal.SIG_IGN):
            signal.signal(signal.SIGALRM, give_up)
            signal.alarm(_SECONDS_TO_TIDY_UP)

    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, end)
