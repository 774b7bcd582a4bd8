from dataclasses import replace

import pytest

from arbiterterm.core.model import Event
from arbiterterm.formats.trf.write import write_trf
from tests.core.tiebreaks.test_fide_exercises import SWISS


@pytest.fixture
def old(tmp_path):
    """`old.trf`: FIDE's exercise, played in 2025."""
    section = replace(SWISS, tiebreaks=("BH/C1", "BH", "SB"))
    (tmp_path / "old.trf").write_text(write_trf(Event("Old", (section,), start_date="2025-05-05"), section))


def order(shown):
    return [row["no"] for row in shown.json if row["no"] in (8, 11)]


def test_the_date_chooses_the_edition_and_the_option_overrules_it(run, old):
    shown = run("standings", "old.trf", "--format", "json")
    assert order(shown) == [11, 8]
    assert "rules of 2024, in force on the event's first day" in shown.err
    assert order(run("standings", "old.trf", "--format", "json", "--edition", "2026")) == [8, 11]
    assert "rules of 2024" in run("crosstable", "old.trf").out


def test_a_list_and_an_edition_are_stored_and_exported(run, old):
    assert "rules of 2024" in run("import", "old.trf", "kept").err
    assert "chosen by hand" in run("tiebreaks", "kept", "--set", "BH/C1,sm43", "--edition", "2026").err
    assert order(run("standings", "kept", "--format", "json")) == [8, 11]
    exported = run("export", "kept")
    assert "212 PTS,BH/C1,OTHER_SM43" in exported.out
    assert "no place for the edition" in exported.err
    run("tiebreaks", "kept", "--edition", "date")
    run("export", "kept", "-o", "again.trf")
    assert "ranks ok" in run("check", "--ranks", "again.trf", status=1).out


def test_a_value_that_cannot_be_computed_is_null_and_explained(run, club):
    shown = run("standings", "club", "--tiebreaks", "ARO,AOB", "--format", "json")
    assert {row["tiebreaks"]["ARO"] for row in shown.json} == {None}
    assert "ARO cannot be computed, since Eng, Kim is unrated" in shown.err
    assert "AOB is n/a for a player with no game" in shown.err
    assert "n/a" in run("standings", "club", "--tiebreaks", "ARO").out


def test_why_shows_the_cut_and_the_unplayed_round(run, old):
    answer = run(
        "tiebreaks", "old.trf", "--why", 4, "--against", 1, "--edition", "2026", "--format", "json"
    ).json
    assert answer["decided_by"] == "BH/C1"
    assert answer["terms"][1]["upper"] == {"against": "half-point bye", "value": "2.5", "mark": "*cut"}
    assert "BH/C1 decides: 11.5 against 11" in answer["summary"][1]
    assert "on points" in run("tiebreaks", "old.trf", "--why", 2).out


def test_the_offer_admits_what_is_unknown(run):
    offer = {row["code"]: row["description"] for row in run("tiebreaks", "--format", "json").json}
    assert "opponents' scores" in offer["BH"]
    assert "unknown" in offer["SM18"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("club --set BH,LUCK", '"LUCK" is not a tie-break'),
        ("--set BH", "Name the event"),
        ("club --against 1", "need --why"),
        ("club --why 1 --against 1", "two different players"),
        ("club --why 1 --round 9", "Round 9"),
    ],
)
def test_refusals_change_nothing(run, club, arguments, words):
    before = run("tiebreaks", "club").out
    assert words in run("tiebreaks", *arguments.split(), status=2).err
    assert run("tiebreaks", "club").out == before
