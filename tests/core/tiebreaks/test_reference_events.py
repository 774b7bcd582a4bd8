"""Finished events with the ranks and values that FIDE's checker gave them."""

import json
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile

import pytest

from arbiterterm.core.tiebreaks.registry import usable_tiebreaks
from arbiterterm.formats.trf.read import read_trf
from tests.core.tiebreaks.crosstables import by_number
from tests.shared_data import SHARED, needs_shared

pytestmark = needs_shared

FOLDER = SHARED / "oracle" / "tiebreaks"
EVENTS = sorted(path.stem for path in FOLDER.glob("*.trf") if not path.stem.startswith("team"))


@pytest.mark.parametrize("name", EVENTS)
def test_every_list_as_far_as_its_codes_are_on_offer(name):
    section = read_trf((FOLDER / f"{name}.trf").read_text("utf-8"), name).event.sections[0]
    cases = json.loads((FOLDER / f"{name}.expected.json").read_text("utf-8"), parse_float=Decimal)["cases"]
    for case in cases:
        codes = tuple(case["tiebreaks"][1:])
        usable = usable_tiebreaks(replace(section, tiebreaks=codes))
        prefix = tuple(takewhile(usable.__contains__, codes))
        # Only direct encounter depends on what comes before it.
        checked = [*prefix, *(code for code in usable[len(prefix) :] if not code.startswith("DE"))]
        places = by_number(section, *checked)
        assert len(places) == len(case["players"])
        for place in places:
            expected = case["players"][str(place.player.number)]
            points, *values = expected["values"]
            wanted = [*values[: len(prefix)], *(values[codes.index(code)] for code in checked[len(prefix) :])]
            assert (place.points, *place.tiebreaks) == (points, *wanted), (codes, place.player.number)
            if prefix == codes:
                assert place.rank == expected["rank"], (codes, place.player.number)
