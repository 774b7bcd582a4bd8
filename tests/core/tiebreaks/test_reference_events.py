"""Finished events with the ranks and values that FIDE's checker gave them."""

import json
from decimal import Decimal

import pytest

from arbiterterm.cli.main import main
from tests.shared_data import SHARED, needs_shared

pytestmark = needs_shared

FOLDER = SHARED / "oracle" / "tiebreaks"
EVENTS = sorted(path.stem for path in FOLDER.glob("*.trf") if not path.stem.startswith("team"))


@pytest.mark.parametrize("name", EVENTS)
def test_every_list_through_the_command_line(name, capsys):
    cases = json.loads((FOLDER / f"{name}.expected.json").read_text("utf-8"), parse_float=Decimal)["cases"]
    for case in cases:
        codes = ",".join(case["tiebreaks"])
        assert main(["standings", str(FOLDER / f"{name}.trf"), "--tiebreaks", codes, "--format", "json"]) == 0
        rows = json.loads(capsys.readouterr().out, parse_float=Decimal)
        found = {
            str(row["no"]): {"rank": row["rank"], "values": [row["points"], *row["tiebreaks"].values()]}
            for row in rows
        }
        assert found == case["players"], codes
