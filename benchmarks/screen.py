"""The screens at 500 boards on a real pseudo-terminal, beside stock Textual and bare SQLite.

`python -m benchmarks.screen` exits with 1 if a target is missed. It reads /proc, so it needs Linux.
"""

import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from tests.scenarios.event_files import by_board, event_file, results_in
from tests.terminal import Terminal

BOARDS = 500
ROUNDS = (1, 9)
LAUNCHES = 5
# Few enough that neither list scrolls, which would cost the DataTable more than it costs us.
SIGNS = "+*-+-*++-*+-"
PEER = [sys.executable, "-m", "benchmarks.screen_peers"]
ROOT = Path(__file__).resolve().parents[1]

_copies = count()


class Launch(NamedTuple):
    first_paint: float
    cpu_per_key: float = 0
    most_bytes: int = 0


def cpu_seconds(terminal: Terminal) -> float:
    """Of all threads, the kernel's share included, to the nanosecond."""
    threads = Path(f"/proc/{terminal.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def peak_megabytes(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def started(*arguments, shows: str, **options) -> Iterator[tuple[Terminal, float]]:
    start = time.perf_counter()
    with Terminal(*arguments, cwd=ROOT, **options) as terminal:
        terminal.wait_until(lambda: shows.encode() in terminal.output)
        seconds = time.perf_counter() - start
        terminal.settle(0.3)
        yield terminal, seconds


def launch(*arguments, shows: str, signs: str = SIGNS, **options) -> Launch:
    """Start a program, and type each key once the last one is on the screen."""
    with started(*arguments, shows=shows, **options) as (terminal, first_paint):
        if not signs:
            return Launch(first_paint)
        sizes, cpu = [], cpu_seconds(terminal)
        for sign in signs:
            before = len(terminal.output)
            terminal.send(sign)
            terminal.wait_until(lambda before=before: len(terminal.output) > before)
            terminal.settle(0.06)
            sizes.append(len(terminal.output) - before)
        return Launch(first_paint, (cpu_seconds(terminal) - cpu) / len(signs), max(sizes))


def copy_of(event: Path) -> Path:
    return Path(shutil.copy(event, event.with_stem(f"copy {next(_copies)}")))


def burst(event: Path) -> tuple[float, float]:
    """Seconds until a whole round sent in one write is stored, and the peak memory after a tour."""
    signs = (SIGNS * BOARDS)[:BOARDS]
    with started(event, shows="Player") as (terminal, _first_paint):
        start = time.perf_counter()
        terminal.do(signs, f"{BOARDS}/{BOARDS}")  # The count is drawn only after the commit.
        seconds = time.perf_counter() - start
        if results_in(event) != by_board(signs):
            raise SystemExit("The burst was not stored as typed.")
        terminal.do("/p", f" 0/{BOARDS}")
        for screen in ("/s", "/c", "/e"):
            terminal.send(screen)
            terminal.settle(0.5)
        return seconds, peak_megabytes(terminal)


def bare_commit(folder: Path) -> tuple[float, float]:
    """CPU and wall seconds to change one row as durably as an event file does."""
    with closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("CREATE TABLE results AS SELECT 0 AS result")
        cpu, wall = [], []
        for _ in range(30):
            time.sleep(0.02)  # Keys, too, find the caches cold.
            start = time.process_time(), time.perf_counter()
            connection.execute("UPDATE results SET result = result + 1")
            cpu.append(time.process_time() - start[0])
            wall.append(time.perf_counter() - start[1])
    return mean(cpu), median(wall)


def report(label: str, figure: float, target: float, unit: str, detail: str = "") -> bool:
    verdict = "ok" if figure <= target else "MISSED"
    print(f"  {label:<30}{figure:>7.4g} {unit:<3} target {target:<5g} {verdict:<7}{detail}".rstrip())
    return figure <= target


def measure_round(folder: Path, number: int) -> bool:
    event = event_file(folder / f"round {number}.arbiter", players=2 * BOARDS, played=number - 1)
    ours, tables, empties = [], [], []
    for _ in range(LAUNCHES):  # In turn, so that other load on the machine falls on all alike.
        ours.append(launch(copy_of(event), shows="Player"))
        tables.append(launch(BOARDS, shows="Player", program=PEER))
        empties.append(launch("empty", shows="ready", signs="", program=PEER))
    true_colour = launch(copy_of(event), shows="Player", env={"COLORTERM": "truecolor"})
    stored_in, memory = burst(copy_of(event))

    cpu, table_cpu = (median(each.cpu_per_key for each in runs) for runs in (ours, tables))
    paint, empty_paint = (min(each.first_paint for each in runs) for runs in (ours, empties))
    cpu_detail = f"{cpu * 1e3:.1f} ms; DataTable {table_cpu * 1e3:.1f} ms"
    paint_detail = f"{paint * 1e3:.0f} ms; empty app {empty_paint * 1e3:.0f} ms"
    most_bytes, table_bytes = (max(each.most_bytes for each in runs) for runs in (ours, tables))
    print(f"Round {number}, {BOARDS} boards, 80x24")
    verdicts = [
        report("CPU a key / DataTable's", round(cpu / table_cpu, 3), 0.2, "x", cpu_detail),
        report("Most bytes a key, 256 colours", most_bytes, 1000, "B", f"DataTable {table_bytes} B"),
        report("Most bytes a key, true colour", true_colour.most_bytes, 1000, "B"),
        report(f"{BOARDS} results in one write", round(stored_in, 2), 2, "s"),
        report("First paint / empty app's", round(paint / empty_paint, 2), 2, "x", paint_detail),
        report("Peak memory", round(memory), 120, "MB"),
    ]
    return all(verdicts)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARBITERTERM_HOME"] = folder
        # An installed program has its bytecode. The first launch writes it, and the best one counts.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        verdicts = [measure_round(Path(folder), number) for number in ROUNDS]
        cpu, wall = bare_commit(Path(folder))
    print(f"A bare SQLite commit, part of each key above: {cpu * 1e3:.1f} ms CPU, {wall * 1e3:.1f} ms wall")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
