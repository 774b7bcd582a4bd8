"""Textual's Linux driver with our own read loop. It leans on private API, so Textual is pinned."""

import os
import re
import select
import sys
from contextlib import suppress
from typing import IO, Any, cast

from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from arbiterterm.tui.keys import Input
from arbiterterm.tui.terminal.tokens import Tokeniser

_POLL_SECONDS = 0.1
# Plain keys are all we need, and a killed program would leave the shell in the Kitty protocol.
_KITTY_SWITCH = re.compile(r"\x1b\[[<>]\d*u")


class KeysRead(Message):
    def __init__(self, keys: list[Input]) -> None:
        super().__init__()
        self.keys = keys


class LineDropped(Message):
    """The terminal has gone."""


class _Output:
    """Standard output, where a dead terminal is no error: Textual's writer would hang on one."""

    def write(self, text: str) -> None:
        data = memoryview(text.encode("utf-8", "replace"))
        with suppress(OSError):
            while data:
                select.select([], [self.fileno()], [])
                data = data[os.write(self.fileno(), data) :]

    def flush(self) -> None:
        pass

    def fileno(self) -> int:
        return 1


class TerminalDriver(LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = cast(IO[str], _Output())  # type: ignore[assignment]

    def write(self, data: str) -> None:
        if not _KITTY_SWITCH.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        encoding = sys.__stdin__.encoding if sys.__stdin__ else "utf-8"
        tokeniser = Tokeniser("utf-8" if encoding == "ascii" else encoding)
        while not self.exit_event.is_set():
            try:
                ready = select.select([self.fileno], [], [], tokeniser.patience or _POLL_SECONDS)[0]
                data = os.read(self.fileno, 65_536) if ready else None
            except BlockingIOError:
                continue
            except OSError:
                data = b""
            if data == b"":
                self.send_message(LineDropped())
                return
            if data or tokeniser.patience:
                keys = tokeniser.feed(data) if data else tokeniser.flush()
                self.send_message(KeysRead(keys))
