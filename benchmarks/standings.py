"""CPU time of the standings, beside FIDE's checker, gacrux: `python -m benchmarks.standings`."""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tabulate import tabulate

from arbiterterm.core.model import Event, Section
from arbiterterm.core.standings import standings
from arbiterterm.desk.events import create_event
from arbiterterm.formats.trf.write import write_trf
from tests.generated_events import played_event
from tests.shared_data import SHARED
from tests.tui.keyboard import Keyboard

CODES = ("BH/C1", "BH", "SB", "DE", "ARO")
REPEATS = 5  # The fastest counts, since a busy machine only ever adds time.
BURST = 100  # Results.


def child(command: list[str], folder: Path) -> tuple[float, str]:
    """With bytecode cached for both programs, as it is once they are installed."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    environment["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, capture_output=True, text=True, check=True, env=environment).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def ours(path: Path, folder: Path) -> tuple[float, dict[int, int]]:
    command = [sys.executable, "-m", "arbiterterm", "standings", str(path), "--format", "json"]
    seconds, output = min(
        child([*command, "--tiebreaks", ",".join(CODES)], folder) for _ in range(REPEATS + 1)
    )
    return seconds, {row["no"]: row["rank"] for row in json.loads(output)}


def gacrux(path: Path, folder: Path) -> tuple[float, dict[int, int]]:
    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", str(path), "-s", "-d", "T", "-t", "PTS"]
    seconds, output = min(child([*command, *CODES], folder) for _ in range(3))
    return seconds, {int(line.split()[0]): int(line.split()[1]) for line in output.splitlines()[1:]}


def written(section: Section, folder: Path) -> Path:
    path = folder / f"players-{len(section.players)}.trf"
    path.write_bytes(write_trf(Event("Benchmark", (section,)), section).encode())
    return path


def ranking_seconds(section: Section) -> float:
    start = time.process_time()
    standings(section, tiebreaks=CODES)
    return time.process_time() - start


def key_seconds(section: Section, screen: str, path: Path) -> float:
    """A key and the frame after it, while results of boards in no order are typed without a pause."""
    last = section.rounds[-1]
    last = replace(last, games=tuple(replace(game, result=None) for game in last.games))
    section = replace(section, rounds=(*section.rounds[:-1], last), tiebreaks=CODES)
    with create_event(path, Event("Benchmark", (section,)), "") as desk:
        keyboard = Keyboard(desk).type(screen)
        keyboard.lines()
        keys = "".join(f"{game.board}+" for game in random.Random(1).sample(last.games, BURST))
        start = time.process_time()
        for count, key in enumerate(keys):
            keyboard.type(key).lines()
            if count % 3 == 0:  # The app's quarter-second tick, at twelve keys a second.
                keyboard.router.poll()
        seconds = time.process_time() - start
        if len(keyboard.results()) != BURST:
            raise SystemExit("Not every result arrived, so the time means nothing.")
    return seconds / len(keys)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["ARBITERTERM_HOME"] = name
        small, large = (played_event(seed=1, players=count, rounds=9) for count in (1000, 9999))
        reference = SHARED / "oracle" / "dutch" / "players-1000.trf"
        path = reference if reference.exists() else written(small, folder)
        (our_time, our_ranks), (their_time, their_ranks) = ours(path, folder), gacrux(path, folder)
        if our_ranks != their_ranks:
            raise SystemExit("The ranks differ from gacrux's, so the times mean nothing.")
        whole = [ours(written(each, folder), folder)[0] for each in (large, small)]
        alone = [min(ranking_seconds(each) for _ in range(REPEATS)) for each in (large, small)]
        runs = [
            [key_seconds(small, f"/{screen}", folder / f"{screen}{run}.arbiter") for screen in "sr"]
            for run in range(REPEATS)
        ]
        typing = [min(each) for each in zip(*runs, strict=True)]
    rows = [
        ("gacrux / ours, 1,000 players, whole process", their_time, our_time, "at least 10"),
        ("9,999 / 1,000 players, whole process", *whole, "at most 15"),
        ("The same, ranking alone", *alone, "at most 15"),
        ("A key on Standings / on Results", *typing, "about 1"),
    ]
    table = [
        (what, f"{1000 * a:.1f} / {1000 * b:.1f}", f"{a / b:.2f}", target) for what, a, b, target in rows
    ]
    print(tabulate(table, ["Comparison", "CPU ms", "Ratio", "Target"], disable_numparse=True))


if __name__ == "__main__":
    main()
