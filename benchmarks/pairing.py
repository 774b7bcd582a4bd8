"""CPU time of the Dutch engine, beside FIDE's checker, gacrux: `python -m benchmarks.pairing`."""

import argparse
import os
import resource
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from tabulate import tabulate

from arbiterterm.core.model import Event, Section
from arbiterterm.core.pairing.systems import pair_round
from arbiterterm.formats.trf.write import write_trf
from tests.generated_events import played_event, positions
from tests.shared_data import SHARED

REFERENCES = SHARED / "oracle" / "dutch"
REPEATS = 3  # Of our own runs; the fastest counts, since a busy machine only ever adds time.

OUR_CHECK = [sys.executable, "-c", "from arbiterterm.cli.main import main; main()", "check"]
GACRUX_CHECK = """
import sys
from gacrux.pairingchecker import pairingchecker
for path in sys.argv[1:]:
    sys.argv = ["gacrux", "-i", path, "-f", "TRF", "-m", "dutch", "-c", "-d", "T"]
    pairingchecker().common_main()
"""

ROUNDS = [
    (1000, 9, "plain"),
    (1000, 9, "white-wins"),
    *((2000, 9, kind) for kind in ("plain", "messy", "drawish", "baku", "clubs")),
    *((2000, 23, kind) for kind in ("plain", "messy", "drawish")),
    *((9999, 9, kind) for kind in ("plain", "messy", "drawish")),
]


def child_seconds(command: list[str], files: list[Path], verdict: str) -> float:
    """CPU of one process that checks all the files. Each must pass, or the time would mean nothing."""
    before = os.times()
    output = subprocess.run([*command, *files], capture_output=True, text=True, check=False).stdout
    after = os.times()
    if output.count(verdict) != len(files):
        raise SystemExit(f"Only {output.count(verdict)} of {len(files)} events gave {verdict!r}.")
    return after.children_user - before.children_user + after.children_system - before.children_system


def events_to_check(folder: Path, full: bool) -> Iterator[tuple[str, list[Path]]]:
    for players in (60, 300, 1000) if full else (60, 300):
        path = REFERENCES / f"players-{players}.trf"
        if not path.exists():
            section = played_event(seed=1, players=players, rounds=9)
            path = folder / path.name
            path.write_bytes(write_trf(Event("Benchmark", (section,)), section).encode())
        yield f"{players:,} players, 9 rounds", [path]
    if REFERENCES.is_dir():
        paths = []
        with tarfile.open(REFERENCES / "events.tar.xz") as archive:
            for index, member in enumerate(each for each in archive if each.isfile()):
                paths.append(folder / f"{index}.trf")
                paths[-1].write_bytes(archive.extractfile(member).read())
        sample = paths if full else paths[::20]
        yield f"{len(sample)} reference events", sample


def checks(full: bool) -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        for name, files in events_to_check(Path(folder), full):
            ours = min(child_seconds(OUR_CHECK, files, ": ok") for _ in range(REPEATS))
            theirs = child_seconds([sys.executable, "-c", GACRUX_CHECK], files, "Check: True")
            yield [name, f"{ours:.2f}", f"{theirs:.1f}", f"{theirs / ours:.0f}"]


def pairing_seconds(section: Section) -> float:
    start = time.process_time()
    pair_round(section)
    return time.process_time() - start


def slowest_rounds() -> Iterator[list[str]]:
    for players, rounds, kind in ROUNDS:
        seconds, number = max(
            (min(pairing_seconds(section) for _ in range(REPEATS)), section.next_round)
            for section in positions(1, players, rounds, kind)
            if section.next_round <= rounds
        )
        yield [f"{players:,}", kind, f"{number} of {rounds}", f"{seconds:.3f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--full", action="store_true", help="add 1,000 players and every reference event (about 20 minutes)"
    )
    full = parser.parse_args().full

    print("The slowest round of a generated event, history included\n")
    print(tabulate(slowest_rounds(), ["Players", "Kind", "Round", "CPU s"], disable_numparse=True))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"\nPeak memory, the events included: {peak / 1e6:.0f} MB\n", flush=True)

    print("Checking whole events, process start included\n")
    print(tabulate(checks(full), ["Work", "Our CPU s", "gacrux CPU s", "Ratio"], disable_numparse=True))


if __name__ == "__main__":
    main()
