import pytest


def test_a_player_a_board_and_the_bye(run, club):
    assert "Šarović, Ivo has White against Орлова, Вера" in run("explain", "club", "--player", "sar").out
    assert "Kowal, Jan has White" in run("explain", "club", "--board", 2).out
    assert "Eng, Kim has the bye" in run("explain", "club", "--board", 3).out


def test_why_not_names_the_criterion(run, club):
    def criterion(*arguments):
        return run("explain", "club", "--format", "json", "--player", *arguments).json["criterion"]

    assert criterion(1, "--against", 3) == "chosen"
    assert criterion(1, "--against", "kowal") == "order"
    assert criterion(1, "--against", 3, "--round", 2) == "C1"
    assert criterion(5, "--against", "bye", "--round", 2) == "C2"


def test_the_checklist(run, club):
    rows = run("explain", "club", "--round", 2, "--format", "json").json
    assert (rows[0]["no"], rows[0]["last_float"], rows[0]["bye"]) == (5, "down", "no")
    assert (rows[1]["no"], rows[1]["colours"], rows[1]["due"], rows[1]["met"]) == (1, "W", "(B)", {"1": 3})


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--player zed", '"zed"'),
        ("--player 9", "start number 9"),
        ("--player 1 --against 1", "two different"),
        ("--against 1", "--player"),
        ("--board 9", "no board 9"),
        ("--board 1 --player 1", "not both"),
        ("--round 3", "from 1 to 2"),
        ("--player 1 --format csv", "check-list"),
    ],
)
def test_refusals(run, club, options, reason):
    assert reason in run("explain", "club", *options.split(), status=2).err


def test_a_round_is_explained_from_the_data_it_was_paired_from(run, club):
    run("result", "club", 1, "1-0")
    run("result", "club", 2, "1-0")
    run("pair", "club")
    before = run("explain", "club", "--format", "json").json
    run("result", "club", 1, "0-1", "--round", 1)
    assert run("check", "club", status=1).out.startswith("club: round 2 differs")
    assert run("explain", "club", "--format", "json").json == before
    answer = run("explain", "club", "--board", 1).out
    assert "corrected since: round 1, board 1" in " ".join(answer.split()) and "Take care" not in answer


def test_a_band_that_covers_nobody_draws_a_warning(run, club):
    made = run("new", "fast", "--rounds", 3, "--players", "list.txt", "--acceleration", "50-60 r1 +1")
    assert "Nobody has a start number in the band" in made.err
