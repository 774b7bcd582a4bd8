"""Work that would hold up the keys runs in a process of its own, reached through pipes."""

import subprocess
import sys


def worker_command(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]  # -P: no code from the current folder.


def start_worker(command: list[str]) -> "subprocess.Popen[bytes]":
    # A group of its own keeps the terminal's signals away. A session of its own would not do:
    # Linux shares the processor evenly between sessions, whatever their priorities.
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        process_group=0,
    )
