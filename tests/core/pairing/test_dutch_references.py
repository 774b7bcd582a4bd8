"""Against outside programs: events that bbpPairings paired, and ours under FIDE's checker, gacrux."""

import tarfile
from dataclasses import replace

import pytest

from arbiterterm.core.model import Event
from arbiterterm.core.pairing.check import check_rounds
from arbiterterm.formats.trf.read import read_trf
from arbiterterm.formats.trf.write import write_trf
from tests.fide_checker import gacrux_report
from tests.generated_events import played_event
from tests.shared_data import SHARED, needs_shared

REFERENCES = SHARED / "oracle" / "dutch"
BATCHES = 4  # So that parallel test runs can share the events.


def differing_rounds(text: str, name: str) -> list[int]:
    (section,) = read_trf(text, name).event.sections
    assert section.rounds
    return [difference.round for difference in check_rounds(section)]


@needs_shared
@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_reference_event_is_paired_alike(batch):
    with tarfile.open(REFERENCES / "events.tar.xz") as archive:
        events = [(each.name, archive.extractfile(each).read().decode()) for each in archive if each.isfile()]
    assert len(events) == 698
    found = {name: differing_rounds(text, name) for name, text in events[batch::BATCHES]}
    assert {name: rounds for name, rounds in found.items() if rounds} == {}


@needs_shared
@pytest.mark.parametrize("players", [60, 150, 300, 1000])
def test_the_large_reference_events_are_paired_alike(players):
    path = REFERENCES / f"players-{players}.trf"
    assert differing_rounds(path.read_text(encoding="utf-8"), path.name) == []


def gacrux_verdict(section, tmp_path) -> str:
    path = tmp_path / "event.trf"
    path.write_bytes(write_trf(Event("Generated", (section,)), section).encode())
    return gacrux_report(path).strip().splitlines()[-1]


@pytest.mark.parametrize("kind", ["chaotic", "baku", "clubs", "3-2-1"])
def test_gacrux_accepts_our_pairings(kind, tmp_path):
    assert gacrux_verdict(played_event(seed=11, players=25, rounds=7, kind=kind), tmp_path) == "Check: True"


def test_gacrux_notices_a_wrong_pairing(tmp_path):
    section = played_event(seed=11, players=12, rounds=3)
    *earlier, last = section.rounds
    top, *rest = last.games
    wrong = replace(last, games=(replace(top, white=top.black, black=top.white), *rest))
    assert gacrux_verdict(replace(section, rounds=(*earlier, wrong)), tmp_path) == "Check: False"
