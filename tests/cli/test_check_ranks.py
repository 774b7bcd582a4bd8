"""`check --ranks`, and sources that ask for the rules of 2017."""

from pathlib import Path

import pytest

from tests.formats.made_up import player_line

CARDS = (
    "3w1,2b=",
    "4b1,1w=",
    "1b0,4w1",
    "2w0,3b0",
)  # Buchholz: 2.5, 1.5, 1.5, 2.5; one win each but the last.


def write(ranks, more):
    lines = [player_line(number, card) for number, card in enumerate(CARDS, 1)]
    ranked = [f"{line[:85]}{rank:>4}{line[89:]}" for line, rank in zip(lines, ranks, strict=True)]
    Path("club.trf").write_text("\n".join(["012 Club night", "142 3", *ranked, more]))


@pytest.mark.parametrize(
    ("ranks", "more"), [("1234", "202 BH"), ("1234", "212 PTS,BH"), ("1134", "202 WIN"), ("2134", "212 PTS")]
)
def test_ranks_that_follow_the_list_or_a_lot_are_right(run, ranks, more):
    write(ranks, more)
    assert run("check", "--ranks", "club.trf").out == "club.trf: ok\nclub.trf: ranks ok\n"


def test_wrong_ranks_are_a_finding_of_their_own_that_needs_the_option(run):
    write("213 ", "202 BH")
    assert run("check", "club.trf")[1:] == ("club.trf: ok\n", "")
    assert run("check", "club.trf", "--ranks", status=1).out.splitlines() == [
        "club.trf: ok",
        "club.trf: ranks differ",
        "  player 1 stated: 2, expected: 1 (PTS 1.5, BH 2.5)",
        "  player 2 stated: 1, expected: 2 (PTS 1.5, BH 1.5)",
        "  players without a stated rank: 1",
    ]


@pytest.mark.parametrize(
    ("ranks", "more", "reason"),
    [
        ("4321", "", "lists no tie-breaks"),
        ("    ", "202 BH", "states no ranks"),
        ("4321", "202 BH,OTHER_LOT", "cannot be computed for it: OTHER_LOT"),
        ("4321", "212 BH,PTS", "not rank by points first"),
    ],
)
def test_it_says_why_ranks_cannot_be_checked(run, ranks, more, reason):
    write(ranks, more)
    _pairings, finding, why = run("check", "--ranks", "club.trf").out.splitlines()
    assert (finding, reason in why) == ("club.trf: ranks not checked", True)


def test_an_event_file_states_no_ranks(run, club):
    assert "ranks not checked\n  it states no ranks" in run("check", "club", "--ranks", "--section", "").out


def test_the_rules_of_2017_get_no_answer_by_those_of_2026(run):
    write("1234", "192 FIDE_DUTCH_2017\n202 BH")
    assert "rules of 2017" in run("import", "club.trf", "old").err
    for line in ("check club.trf", "check old", "pair old"):
        refused = run(*line.split(), status=2)
        assert (refused.out, "asks for the Dutch rules of 2017" in refused.err) == ("", True)
    assert "192 FIDE_DUTCH_2017" in run("export", "old").out
    assert run("check", "--ranks", "club.trf", status=2).out == "club.trf: ranks ok\n"


@pytest.mark.parametrize(("day", "warned"), [("2026/01/31", True), ("2026/02/01", False)])
def test_the_bare_code_in_an_old_event_is_pointed_out(run, day, warned):
    write("1234", f"192 FIDE_DUTCH\n042 {day}")
    checked = run("check", "club.trf")
    assert (checked.out, "rules of 2017" in checked.err) == ("club.trf: ok\n", warned)
