from tests.rating_lists import fide_file, fide_line


def test_import_find_enter_and_refresh(run, tmp_path):
    run("new", "open", "--rounds", 5)
    assert "no rating list yet" in run("lists", "enter", "open", "kow", status=2).err
    assert "FIDE now has 6 players" in run("lists", "import", fide_file(tmp_path)).err
    [marta] = run("lists", "find", "kow", "born:2011", "--format", "json").json
    assert (marta["fide_id"], marta["rating"], marta["rating_kind"]) == (99000002, 1950, "standard")
    assert "fits several" in run("lists", "enter", "open", "kow", status=2).err
    run("lists", "enter", "open", "99000002")
    assert "already entered" in run("lists", "enter", "open", "kowal, m", status=2).err

    run("lists", "import", fide_file(tmp_path, [fide_line(99000002, "Kowal, Marta", "POL", 2001, 1900)]))
    assert run("lists", "order", "open", "rapid,standard").out == "rapid, standard\n"
    [change] = run("lists", "refresh", "open", "--format", "json").json
    assert (change["old_rating"], change["rating"]) == (1950, 1900)
    assert run("players", "open", "--format", "json").json[0]["rating"] == 1950
    run("lists", "refresh", "open", "--apply")
    assert run("players", "open", "--format", "json").json[0]["rating"] == 1900

    run("lists", "remove", "fide")
    assert run("lists", "--format", "json").json == []


def test_a_mapping_is_saved_for_next_months_file(run, tmp_path):
    (tmp_path / "club-2026-10.txt").write_text("12  Bos, Jan      1500\n")
    (tmp_path / "club-2026-11.txt").write_text("12  Bos, Jan      1533\n")
    assert "--map" in run("lists", "import", "club-2026-10.txt", status=2).err
    run("lists", "import", "club-2026-10.txt", "--map", "national_id=1-4, name=5-18, national=19-22")
    run("lists", "import", "club-2026-11.txt")
    assert [each["rating"] for each in run("lists", "find", "12", "--format", "json").json] == [1533]


def test_a_list_of_one_kind_of_rating_is_not_taken_for_standard(run, tmp_path):
    player = "<player><fideid>7</fideid><name>Bos, Jan</name><rating>1600</rating></player>"
    (tmp_path / "a.xml").write_text(f"<playerslist>{player}</playerslist>")
    assert "--kind" in run("lists", "import", "a.xml", status=2).err
    assert "FIDE blitz now has 1 player" in run("lists", "import", "a.xml", "--kind", "blitz").err
    assert run("lists", "find", "bos", "--format", "json").json[0]["rating_kind"] == "blitz"
