"""Events from start to finish, and other programs' events there and back."""

import random
from dataclasses import replace

import pytest

from arbiterterm.desk import home
from arbiterterm.desk.sources import read_source
from tests.fide_checker import gacrux_accepts
from tests.shared_data import SHARED, needs_shared

REAL_FILES = sorted(path for path in (SHARED / "real" / "trf").glob("*.trf") if "team" not in path.name)
RESULTS = ["1-0", "0-1", "1/2-1/2"] * 5 + ["+/-", "-/+", "-/-"]


def test_fides_checker_accepts_an_event_run_from_the_command_line(run):
    pytest.importorskip("gacrux")
    chance = random.Random(1)
    run("new", "blitz", "--rounds", 7, "--players", home.shipped_folder("sample_events") / "club-players.csv")
    for _round in range(7):
        for game in run("pair", "blitz", "--format", "json").json:
            run("result", "blitz", game["board"], chance.choice(RESULTS))
    assert "Final standings" in run("standings", "blitz").out
    assert "All 7 rounds are paired" in run("pair", "blitz", status=2).err

    for edition in ("trf", "trf16"):
        run("export", "blitz", "--format", edition, "-o", "blitz.trf")
        assert run("check", "blitz", "blitz.trf").out == "blitz: ok\nblitz.trf: ok\n"
        assert gacrux_accepts("blitz.trf")


@needs_shared
@pytest.mark.parametrize("path", REAL_FILES, ids=lambda path: path.stem)
def test_a_real_event_survives_the_store_json_and_trf(run, path):
    run("import", path, "first")
    first = read_source("first").event
    in_the_file = read_source(str(path)).section
    in_stored_order = sorted(in_the_file.virtual_points, key=lambda each: (each.player, each.round))
    assert first.sections == (replace(in_the_file, virtual_points=tuple(in_stored_order)),)

    run("export", "first", "-o", "first.json")
    run("import", "first.json", "from-json")
    assert read_source("from-json").event == first

    run("export", "first", "-o", "first.trf")
    run("import", "first.trf", "from-trf")
    assert run("export", "from-trf").out == run("export", "first").out
    for report in ("players", "standings", "crosstable"):
        assert run(report, "from-trf", "--format=json").json == run(report, "first", "--format=json").json
