"""Generate events of every kind and size, and have gacrux check every round: `make sweep`."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from arbiterterm.core.model import Event
from arbiterterm.formats.trf.write import write_trf
from tests.fide_checker import gacrux_accepts
from tests.generated_events import HARD_KINDS, KINDS, played_event

# The fewest and most players, and how many events in a hundred. gacrux's time sets the shares.
SIZES = {(4, 12): 35, (13, 30): 40, (31, 100): 15, (101, 160): 9, (161, 400): 1}


class Checked(NamedTuple):
    path: Path
    players: int
    rounds: int
    agrees: bool


def check(folder, keep, kinds, seed):
    dice = Random(f"sweep {seed}")
    players = dice.randint(*dice.choices(list(SIZES), list(SIZES.values()))[0])
    # Small fields play until they nearly run out of opponents, which is where rules collide.
    rounds = dice.randint(3, min(players - 1, 15)) if players <= 30 else dice.randint(5, 11)
    kind = kinds[seed % len(kinds)]
    section = played_event(seed, players, rounds, kind)
    path = folder / f"{seed}-{kind}.trf"
    if not section.rounds:
        return None
    path.write_bytes(write_trf(Event(f"Sweep {seed}", (section,)), section).encode())
    agrees = gacrux_accepts(path)
    if agrees and not keep:
        path.unlink()
    return Checked(path, players, len(section.rounds), agrees)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=3200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--folder", type=Path, default=Path("sweep"), help="for the events that differ")
    parser.add_argument("--keep", action="store_true", help="keep the events that agree too")
    parser.add_argument("--hard", action="store_true", help="the kinds that strain the shortcuts instead")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)

    kinds = list(HARD_KINDS if options.hard else KINDS)
    tally = Counter(dict.fromkeys(("events", "above 100 players", "rounds", "differ"), 0))
    seeds = range(options.first_seed, options.first_seed + options.events)
    with ProcessPoolExecutor(options.jobs) as pool:
        for seed, each in zip(
            seeds, pool.map(partial(check, options.folder, options.keep, kinds), seeds), strict=True
        ):
            if each:
                tally.update({"events": 1, "above 100 players": each.players > 100, "rounds": each.rounds})
            if each and not each.agrees:
                tally["differ"] += 1
                print(f"{each.path}: gacrux differs", flush=True)
            if seed == seeds[-1] or (seed + 1) % 100 == 0:
                print(", ".join(f"{count:,} {what}" for what, count in tally.items()), flush=True)
    sys.exit(1 if tally["differ"] else 0)


if __name__ == "__main__":
    main()
