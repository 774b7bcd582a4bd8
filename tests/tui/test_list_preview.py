import pytest

from tests.formats.workbooks import write_workbook
from tests.tui.keyboard import ESC, NAMES, new_desk, pasted


@pytest.fixture
def empty(sit_at):
    return sit_at(new_desk([], paired=False))


def names(arbiter):
    return [player.name for player in arbiter.stored.players]


def test_the_mapping_is_shown_and_changed(empty):
    empty.type(pasted("Name;Pts\rAdler;2310\r"))
    assert "Columns: Name" in empty.words and 'not used: "Pts"' in empty.words
    assert "Pts→rating" in empty.type("cpts\rrating\r").words
    empty.type("c\r").type(ESC)
    assert empty.type("y").player("Adler").rating == 2310


def test_a_wrong_mapping_can_be_mended_but_not_entered(empty):
    empty.type(pasted("Name;Ranking\rAdler;first\r") + "y")
    assert "line 2, rating" in empty.words and not names(empty)
    assert names(empty.type("cranking\rnot used\ry")) == ["Adler"]


def test_day_or_month_takes_a_letter_and_can_be_changed(empty):
    empty.type(pasted("Name;DOB\rAdler;3/4/2011\r") + "\ry")
    assert "3 April 2011" in empty.words and not names(empty)
    assert "2011-04-03" in empty.type("d").words
    assert empty.type("dmy").player("Adler").birth == "2011-03-04"


def test_a_doubtful_title_is_asked_about_and_the_first_line_can_move(empty):
    assert "a title or a player" in empty.type(pasted("Kevad\rAdler 2310\rKowal 2100\r")).words
    assert "Add all 2" in empty.type("b").words
    assert names(empty.type("fkowal\ry")) == ["Kowal"]


def test_duplicates_are_marked_and_left_out(sit_at):
    arbiter = sit_at(new_desk(paired=False)).type(pasted("Mira Adler 2400\rNew, Al 1000\rAl New 1000\r"))
    assert "Mira Adler in the event" in arbiter.words and "Al New as line 2" in arbiter.words
    assert names(arbiter.type("o")) == [*NAMES, "New, Al"]


def test_sheets_are_offered(empty, tmp_path):
    sheets = {"Open": [["Name"], ["Adler"]], "Juniors": [["Name"], ["Kowal"]]}
    path = write_workbook(tmp_path / "list.ods", sheets)
    assert "Which sheet" in empty.type(f"/l{path}\r").words
    assert "Adler" in empty.type("\r").words
    assert names(empty.type("sjun\ry")) == ["Kowal"]


def test_an_encoding_that_does_not_fit_leads_back(empty, tmp_path):
    (tmp_path / "list.csv").write_bytes("Name;Elo\nLīga;1500".encode("cp1257"))
    assert "not written in utf-8" in empty.type(f"/l{tmp_path}/list.csv\reunicode\r").words
    assert names(empty.type(ESC).type("ebaltic\ry")) == ["Līga"]
