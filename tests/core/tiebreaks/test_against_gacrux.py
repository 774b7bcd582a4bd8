"""Random events full of unplayed rounds, ranked by us and by FIDE's checker."""

import random
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal

import pytest

from arbiterterm.core.scoring import Scoring
from arbiterterm.core.tiebreaks.editions import starting_on
from tests.core.tiebreaks.crosstables import by_number, section_from

pytest.importorskip("gacrux")

RESULTS = ["10", "01", "=="] * 4 + ["+-", "-+", "--", "=0", "00"]
DEFAULT_LIST = ["BH/C1", "BH", "SB", "DE", "WIN"]
SUMS = ["BH/C1", "BH/C2", "BH/M1", "BH/M2", "BH/C1/P", "SB", "SB/C1", "SB/C2", "SB/C2/P"]
COUNTS = ["WIN", "WON", "BPG", "BWG", "PS", "PS/C2"]
EVERYTHING = ["DE", "DE/P", *SUMS, *COUNTS]
RATINGS = ["ARO", "ARO/C1", "ARO/M1", "TPR", "PTP", "APRO", "APPO", "RTNG/R"]
# Fore Buchholz comes late, since gacrux lets it change any BH or SB that follows.
THE_REST = ["KS", "KS/L-1", "REP", "AOB", *(f"{each}/U1400" for each in RATINGS), "FB/C1", "AOB/F", "TPN/R"]
SCORINGS = [
    Scoring(),
    Scoring(pairing_bye=Decimal("0.5")),
    Scoring.of(Decimal(3), Decimal(1), Decimal(0)),
]


def random_rows(seed, players, rounds, *, byes="ZZHHF", odd_one_out="U", last_results=RESULTS):
    """The pairings follow no system, so some players meet twice."""
    chance = random.Random(seed)
    rows = {number: [] for number in range(1, players + 1)}
    for left in range(rounds, 0, -1):
        present = [number for number in rows if chance.random() > 0.2]
        chance.shuffle(present)
        cells = {number: odd_one_out if number in present else chance.choice(byes) for number in rows}
        for white, black in zip(present[::2], present[1::2], strict=False):
            result = chance.choice(RESULTS if left > 1 else last_results)
            cells[white], cells[black] = f"{black}w{result[0]}", f"{white}b{result[1]}"
        for number, cell in cells.items():
            rows[number].append(cell)
    return list(rows.values())


def as_trf(rows, section, day):
    scoring = section.scoring
    worth = {"W": scoring.win, "D": scoring.draw, "L": 0, "P": scoring.pairing_bye, "X": 0}
    lines = ["012 Random", f"042 {day}", f"142 {section.planned_rounds}"]
    lines.append("162  " + "    ".join(f"{sign}{points:4.1f}" for sign, points in worth.items()))
    for number, (row, place) in enumerate(zip(rows, by_number(section), strict=True), 1):
        cells = (f"{cell[:-2]:>4} {cell[-2]} {cell[-1]}" if cell[1:] else f"0000 - {cell}" for cell in row)
        who = f"{place.player.name:34}{place.player.rating or '':>4}"
        lines.append(f"001 {number:4}      {who:66}{place.points:4.1f} {number:4}  ")
        lines[-1] += "  ".join(cells)
    return "\n".join(lines) + "\n"


def assert_same(folder, rows, codes, after, day="2026-03-07", **settings):
    section = section_from("\n".join(" ".join(row) for row in rows), **settings)
    rated = (
        replace(each, rating=2500 - 37 * each.number if each.number % 7 else None) for each in section.players
    )
    section = starting_on(replace(section, players=tuple(rated)), day)
    path = folder / "event.trf"
    path.write_text(as_trf(rows, section, day))
    system = "-p" if section.system == "round-robin" else "-s"
    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, system, "-n", str(after)]
    printed = subprocess.run([*command, "-d", "T", "-t", "PTS", *codes], capture_output=True, text=True)
    assert printed.returncode == 0, printed
    theirs = [
        tuple(None if each == "-0" else Decimal(each) for each in line.split())
        for line in printed.stdout.splitlines()[1:]
    ]
    places = by_number(section, *codes, after=after)
    assert [(each.player.number, each.rank, each.points, *each.tiebreaks) for each in places] == theirs


@pytest.mark.parametrize("after", [1, 2, 4, 7])
@pytest.mark.parametrize("scoring", SCORINGS, ids=["classic", "half-point bye", "3-1-0"])
def test_swiss_after_any_round(tmp_path, scoring, after):
    rows = random_rows(f"{scoring.win} {scoring.pairing_bye} {after}", players=24, rounds=7)
    assert_same(tmp_path, rows, EVERYTHING, after, scoring=scoring)


@pytest.mark.parametrize("after", [2, 5])
def test_the_default_list(tmp_path, after):
    assert_same(tmp_path, random_rows(after, players=60, rounds=5), DEFAULT_LIST, after)


@pytest.mark.parametrize("after", [3, 8])
def test_fixed_pairings(tmp_path, after):
    rows = random_rows(after, players=11, rounds=8, byes="Z", odd_one_out="Z")
    assert_same(tmp_path, rows, EVERYTHING, after, system="round-robin")


def test_open_games_are_the_checkers_unknown_results_at_no_points(tmp_path):
    rows = random_rows(1, players=24, rounds=4, last_results=["??", "??", "10", "=="])
    assert_same(tmp_path, rows, [*SUMS, *COUNTS], after=4)


@pytest.mark.parametrize(("after", "day"), [(2, "2026-03-01"), (7, "2026-03-01"), (7, "2026-02-28")])
@pytest.mark.parametrize("scoring", SCORINGS[::2], ids=["classic", "3-1-0"])
def test_ratings_koya_and_fore_buchholz_in_both_editions(tmp_path, scoring, after, day):
    rows = random_rows(f"{after} {day}", players=25, rounds=7)
    assert_same(tmp_path, rows, ["ARO", "BH/C1", "SB/C1", *THE_REST], after, day, scoring=scoring)
