"""The public library, as docs/library.md describes it."""

import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from arbiterterm import api
from tests.formats.made_up import trf

CHECKOUT = Path(__file__).resolve().parents[1]
PAGE = (CHECKOUT / "docs" / "library.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\s*```text\n(.*?)```", PAGE, re.DOTALL)

FOUR = api.Section(planned_rounds=1, players=tuple(api.Player(10 + no, no, f"P{no}") for no in range(1, 5)))
PAIRED = api.with_pairing(FOUR, api.pair_round(FOUR))


@pytest.mark.parametrize("example", range(PAGE.count("```python")))
def test_an_example_prints_what_the_page_shows(example, capsys, monkeypatch):
    code, shown = EXAMPLES[example]
    monkeypatch.chdir(CHECKOUT / "sample_events")
    exec(code, {})
    assert capsys.readouterr().out == shown


def test_the_page_names_all_that_is_public():
    assert [name for name in api.__all__ if not (hasattr(api, name) and re.search(rf"`{name}\b", PAGE))] == []


def test_it_loads_no_screens_and_no_database():
    code = "import sys, arbiterterm.api; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert {"arbiterterm.api", "click", "sqlite3", "textual"}.intersection(modules) == {"arbiterterm.api"}


def test_text_is_read_with_its_assumptions():
    event, notes = api.parse_trf(trf("2w1", "1b0"))
    assert event.sections[0].rounds[0].games[0].result.code == "1-0"
    assert any("number of rounds" in note for note in notes)


def test_a_result_can_be_cleared():
    assert api.with_result(api.with_result(PAIRED, 1, 2, "0-1"), 1, 2, None) == PAIRED


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: api.pair_round(PAIRED), "Round 1 was the last"),
        (lambda: api.pair_round(replace(PAIRED, planned_rounds=2)), "no result yet on board 1"),
        (
            lambda: api.pair_round(replace(FOUR, players=FOUR.players * 2)),
            "player id 11 occurs more than once",
        ),
        (lambda: api.pair_round(replace(FOUR, absences=(api.Absence(9, 1),))), "no player with id 9"),
        (
            lambda: api.pair_round(api.parse_trf(trf("", "", more="192 FIDE_DUTCH_2017"))[0].sections[0]),
            "2017",
        ),
        (lambda: api.with_pairing(PAIRED, api.pair_round(FOUR)), "the next round is 2"),
        (lambda: api.with_result(PAIRED, 0, 1, "1-0"), "Round 0 is not paired"),
        (lambda: api.with_result(PAIRED, 1, 3, "1-0"), "no board 3"),
        (lambda: api.with_result(PAIRED, 1, 1, "2-0"), "not a result"),
        (lambda: api.standings(PAIRED, after=2), "Round 2 is not paired"),
        (lambda: api.standings(replace(PAIRED, tiebreaks=("OTHER_LOT",))), "not a tie-break on offer"),
        (lambda: api.read_trf("nowhere.trf"), "There is no file"),
    ],
)
def test_a_mistake_is_refused_in_a_sentence(call, words):
    with pytest.raises(api.ArbiterError, match=words):
        call()
