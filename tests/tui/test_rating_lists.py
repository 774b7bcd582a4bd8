import pytest

from arbiterterm.desk.rating_lists.files import folder
from tests.rating_lists import fide_file, imported, names
from tests.tui.keyboard import BACKSPACE, DOWN, ESC, TAB, UP, new_desk


@pytest.fixture
def entry(sit_at, tmp_path):
    imported(fide_file(tmp_path))
    return sit_at(new_desk(["Adler, Mira", "Šarić, Ivo"], paired=False))


def newcomers(keyboard):
    return [(each.name, each.rating) for each in keyboard.stored.players if each.id > 2]


def finish_import(keyboard):
    keyboard.session.background.job.wait()
    assert keyboard.router.poll()


@pytest.mark.parametrize("burst", [True, False])
def test_down_and_enter_take_a_suggestion_and_enter_alone_takes_what_was_typed(entry, burst):
    keys = [*"kow", DOWN, DOWN, "\r", *"99000005", DOWN, "\r", *"Kowal, J", DOWN, UP, "\r"]
    keys += [*"Tamm", DOWN, "x", BACKSPACE, "\r"]
    for key in ["".join(keys)] if burst else keys:
        assert entry.type(key).screen
    assert newcomers(entry) == [
        ("Kowal, Marta", 1950),
        ("Mueller, Joerg", 1800),
        ("Kowal, J", None),
        ("Tamm", None),
    ]


def test_suggestions_are_shown_and_the_source_is_said(entry):
    assert "Kowalski, Piotr 1700 rapid GER 2013 99000003" in entry.type("kow").words
    assert "Rated 1700: rapid, FIDE" in entry.type(f" fed:ger{DOWN}\r").words


def test_down_with_an_empty_field_moves_the_cursor(entry):
    assert entry.type(DOWN).session.screen.player_in_view().name == "Šarić, Ivo"


def test_a_search_is_not_entered_as_a_name_and_nobody_is_entered_twice(entry):
    assert "is a search, not a name" in entry.type("kow fed:GER\r").words
    assert "Not entered" not in entry.type(f"{DOWN}\r").words
    assert "already entered" in entry.type(f"kowals{DOWN}\r").words
    assert newcomers(entry) == [("Kowalski, Piotr", 1700)]


def test_a_list_is_mapped_previewed_and_imported_while_players_are_entered(entry, tmp_path):
    (tmp_path / "club.csv").write_text("Wie;Sterkte\nBos, Jan;1500\nVos, Els;1400\nKok, Ad;veel\n")
    assert "1 Wie · 2 Sterkte" in entry.type(f"/&i{tmp_path}/club.csv\r").words
    assert "Bos, Jan: national rating 1500" in entry.type(f"1{TAB}{TAB}sterkte\r").words
    assert "Importing club" in entry.type("y").type(ESC).type("Eng, Kim\r").words
    finish_import(entry)
    assert "club now has 3 players" in entry.words
    entry.type(f"bos{DOWN}\r")
    assert newcomers(entry) == [("Bos, Jan", 1500), ("Eng, Kim", None)]
    assert "club.csv, line 4, national rating" in entry.type("/&lclub\r").words


def test_a_stopped_import_leaves_the_old_list(entry, tmp_path):
    entry.type(f"/&i{fide_file(tmp_path, [])}\r")
    assert "lists no players" in entry.words
    line = fide_file(tmp_path).read_text().splitlines()[1]
    entry.type(f"/&i{fide_file(tmp_path, [line] * 20_000)}\rys")
    finish_import(entry)
    assert "The import was stopped" in entry.words
    assert ([each.name for each in folder().iterdir()], names("sar")) == (["fide.sqlite"], ["Saric, Ivo"])


def test_a_refresh_waits_for_its_letter(entry):
    assert "2399 → 2254 Šarić, Ivo" in entry.type("/&r\ry").words
    assert entry.player("Šarić, Ivo").rating == 2399
    assert entry.type("a").player("Šarić, Ivo").fide_id == 99000004
