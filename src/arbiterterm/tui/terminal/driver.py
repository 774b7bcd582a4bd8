"""Textual's Linux driver with our own read loop. It leans on private API, so Textual is pinned."""

import os
import re
import select
import sys
from contextlib import suppress
from contextvars import copy_context
from time import monotonic
from typing import IO, Any, Protocol, cast

from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from arbiterterm.tui.keys import Input
from arbiterterm.tui.terminal.tokens import Tokeniser

_POLL_SECONDS = 0.1
# The Kitty protocol, focus reports, two queries and the mouse pointer's shape. We need none, a killed
# program would leave the modes on in the shell, and some terminals print what they do not know.
_UNWANTED = re.compile(r"\x1b\[([<>]\d*u|\?1004[hl]|\?\d+\$p)|\x1b\]22;\w*\x07")
# In application mode PuTTY and the Linux console send for the keypad's + what xterm sends for a comma.
_NUMERIC_KEYPAD = "\x1b>"


class KeyTaker(Protocol):
    def take_keys(self, keys: list[Input]) -> None: ...


class LineDropped(Message):
    """The terminal has gone."""


class _Output:
    """Standard output, where a dead terminal is no error: Textual's writer would hang on one."""

    def write(self, text: str) -> None:
        data = memoryview(text.encode("utf-8", "replace"))
        with suppress(OSError):
            while data:
                try:
                    data = data[os.write(self.fileno(), data) :]
                except BlockingIOError:  # An earlier program left the terminal non-blocking.
                    select.select([], [self.fileno()], [])

    def flush(self) -> None:
        pass

    def fileno(self) -> int:
        return 1


class TerminalDriver(LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = cast(IO[str], _Output())  # type: ignore[assignment]
        self._context = copy_context()  # Textual finds the running app through it.

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if self._writer_thread:  # There is none while the job is in the background.
            self.write(_NUMERIC_KEYPAD)

    def write(self, data: str) -> None:
        if not _UNWANTED.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        encoding = sys.__stdin__.encoding if sys.__stdin__ else "utf-8"
        tokeniser = Tokeniser("utf-8" if encoding == "ascii" else encoding)
        last_byte = monotonic()
        while not self.exit_event.is_set():
            patience = tokeniser.patience
            data = self._read(min(patience or _POLL_SECONDS, _POLL_SECONDS))
            if data == b"":
                self.send_message(LineDropped())
                return
            keys = []
            if data:
                keys, last_byte = tokeniser.feed(data), monotonic()
            elif patience and monotonic() - last_byte >= patience:
                keys = tokeniser.flush()
            if keys:  # Straight to the app, since Textual's messages add much to the cost of a key.
                take = cast(KeyTaker, self._app).take_keys
                self._loop.call_soon_threadsafe(take, keys, context=self._context)

    def _read(self, seconds: float) -> bytes | None:
        """None if nothing came in that time, and no bytes once the terminal has gone."""
        try:
            return os.read(self.fileno, 65_536) if select.select([self.fileno], [], [], seconds)[0] else None
        except BlockingIOError:
            return None
        except OSError:
            return b""

    def _run_input_thread(self) -> None:
        try:
            self.run_input_thread()
        except Exception as error:  # Textual would print it over the screen and exit with 0.
            self._loop.call_soon_threadsafe(self._app._handle_exception, error)

    def _sigtstp_application(self, *_arguments: object) -> None:
        # Between two keys, so that a stopped program holds no lock on the event.
        self._loop.call_soon_threadsafe(super()._sigtstp_application)

    def _sigcont_application(self, *_arguments: object) -> None:
        # A hang-up and SIGSTOP end in SIGCONT too, and Textual would start a second reader of the keys.
        if self._must_signal_resume:
            super()._sigcont_application()

    def _get_terminal_size(self) -> tuple[int, int]:
        """From the terminal itself, because COLUMNS and LINES do not follow a resize."""
        try:
            width, height = os.get_terminal_size(1)
        except OSError:
            width = height = 0
        return width or 80, height or 24
