import pytest

from tests.formats.workbooks import write_workbook

NEW = ("new", "open", "--rounds", 3, "--players")


@pytest.mark.parametrize(
    ("text", "option", "key", "value"),
    [
        ("name,dob\nAdler,3/4/2011", "--dates month-first", "birth", "2011-03-04"),
        ("Kevad\nAdler 2310\nKowal 2100", "--first-line 2", "name", "Adler"),
        ("Elo;Klub\n2310;Adler", "--column 2=name", "name", "Adler"),
    ],
)
def test_a_refusal_names_the_option_that_settles_it(run, tmp_path, text, option, key, value):
    (tmp_path / "list.csv").write_text(text)
    assert option in run(*NEW, "list.csv", status=2).err
    run(*NEW, "list.csv", *option.split())
    assert run("players", "open", "--format", "json").json[0][key] == value


def test_a_sheet_is_chosen_by_name(run, tmp_path):
    write_workbook(tmp_path / "list.xlsx", {"A": [["Name"], ["Adler"]], "B": [["Name"], ["Kowal"]]})
    assert "--sheet NAME" in run(*NEW, "list.xlsx", status=2).err
    run(*NEW, "list.xlsx", "--sheet", "B")
    assert [each["name"] for each in run("players", "open", "--format", "json").json] == ["Kowal"]


def test_options_that_make_no_sense(run):
    assert "fide_id" in run(*NEW, "list.csv", "--column", "2=shoe", status=2).err
    assert "need --players" in run(*NEW[:-1], "--sheet", "A", status=2).err
