import json
from dataclasses import replace

import pytest

from arbiterterm.formats.event_json import write_json
from arbiterterm.reports.ratings.plot import plot
from arbiterterm.reports.wording import in_ascii
from tests.norm_events import N1, N3, N4, N5, event_of


@pytest.fixture
def cape(run, tmp_path):
    """Makes the event file `cape`."""

    def make(games, **settings):
        (tmp_path / "in.json").write_text(write_json(event_of(games, **settings)), encoding="utf-8")
        run("import", "in.json", "cape")

    return make


def test_r1_and_what_was_assumed(run, cape):
    cape("2010 1; 1700 ½; 2300 0; 1420 1", rating=1850, day="", time_control="")
    row = run("ratings", "cape", "--format", "json").json[0]
    wanted = {"k": 20, "k_source": "no-birth-date", "expected": 1.99, "change": 10.2, "new_rating": 1860}
    assert wanted.items() <= row.items()
    text = run("ratings", "cape").out
    assert all(each in text for each in ("+10.2", "20?", "standard is assumed", "no date", "No birth date"))
    assert run("ratings", "cape", "--round", 1, "--format", "json").json[0]["change"] == 14.2


def test_r2_and_r3_by_the_time_class(run, cape):
    cape("2200 1", rating=2700)
    assert [row["change"] for row in run("ratings", "cape", "--format", "json").json] == [0.4, -1.6]
    assert run("ratings", "cape", "--time-class", "rapid", "--format", "json").json[0]["change"] == 0.8


def test_r4_from_a_trf_file(run, cape):
    cape("1500 1; 1620 1; 1710 1; 1580 0; 1650 0", rating=None)
    run("export", "cape", "--format", "trf", "-o", "out.trf")
    assert run("ratings", "out.trf", "--format", "json").json[0]["first_rating"] == 1716


def test_the_card(run, cape):
    cape("2010 1; 1700 0; bye; 2000 +")
    card = run("card", "cape", "dla", "--format", "json").json
    assert (card["colours"], card["points"], card["rank"]) == ("WB", 3, 1)
    assert [each["float"] for each in card["rounds"]] == [None, "down", "down", "down"]
    assert [each["not_rated"] for each in card["rounds"]] == [None, None, "bye", "forfeit"]
    assert run("card", "cape", "--player", 2, "--round", 1, "--format", "csv").out.count("\n") == 2
    assert "400-point rule applies in round 2" in run("card", "cape", 1).out


def test_the_plot_keeps_its_shape_in_ascii():
    assert [in_ascii(line) for line in plot([1, 0, -1, -1], "1=00")] == [
        "  +1 | +---1----=+",
        "   0 |-+         +---0+",
        "  -1 |                +---0",
        "           1    2    3    4",
    ]


@pytest.mark.parametrize("rounds", [1, 13, 34, 35, 200])
def test_a_long_plot_stays_small(rounds):
    lines = plot([1] * rounds, "1" * rounds)
    assert len(lines) <= 7
    assert max(map(len, lines)) <= 76


def test_n1_is_listed_and_names_what_is_not_checked(run, cape):
    cape(N1)
    rows = run("norms", "cape", "--format", "json").json
    assert [(row["norm"], row["status"], row["no"]) for row in rows] == [("GM", "norm", 1), ("IM", "norm", 1)]
    assert "registered with FIDE" in " ".join(run("norms", "cape", "--title", "gm").out.split())


def test_a_near_miss_and_its_exemption(run, cape):
    cape(N4.replace("EGY", "RSA"))
    assert "fails: federations" in run("norms", "cape").out
    assert run("norms", "cape", "--player", 1, "--title", "IM").out.count("NOT MET") == 2
    assert "1.4.3a" in run("norms", "cape", "--player", 1, "--kind", "national-final").out


def test_n5(run, cape):
    cape(N5, sex="w", rating=2100, rounds=9, others="2500 GER")
    assert "2/2 v 2057+" in run("norms", "cape").out
    found = run("norms", "cape", "--player", "dla", "--format", "json").json[0]
    assert [each["unpaired_average"] for each in found["still_needed"]["targets"]][:3] == [2057, 2426, 2831]


def test_the_certificate(run, cape, tmp_path):
    cape(f"{N3}; 2300 GER 0")
    run("norms", "cape", "--player", 1, "--it1", "-o", "it1.json")
    data = json.loads((tmp_path / "it1.json").read_text(encoding="utf-8"))
    wanted = {"norm": "GM", "games": 9, "opponents_average": 2423, "score_required": 7, "points_above": 0}
    assert (wanted | {"federations": 6, "host_opponents": 2, "titled_opponents": 7}).items() <= data.items()
    assert [each["rating_used"] for each in data["rounds"]][3::6] == [2200, None]
    assert "not a norm" in run("norms", "cape", "--player", 2, "--it1").out


@pytest.mark.parametrize("command", [["ratings"], ["card", 1], ["norms"], ["norms", "--player", 1, "--it1"]])
def test_before_round_1(run, club, command):
    assert "club" in run(command[0], "club", *command[1:], "--round", 0).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["card"], "Name one player"),
        (["card", "zzz"], "No name starts"),
        (["norms", "--it1"], "needs --player"),
        (["norms", "--host", "Germany"], "not a federation code"),
        (["ratings", "--round", 7], "has not been paired"),
    ],
)
def test_refusals(run, club, arguments, cause):
    assert cause in run(arguments[0], "club", *arguments[1:], status=2).err


def test_impossible_settings_in_a_file_are_refused(run, tmp_path):
    text = write_json(event_of(N1)).replace('"host_federation": ""', '"host_federation": "x"')
    (tmp_path / "in.json").write_text(text, encoding="utf-8")
    assert "not a federation code" in run("import", "in.json", "cape", status=2).err


FOUR_WINS = "2400 RSA 1; 2400 RSA 1; 2400 RSA 1; 2400 RSA 1"
FIELD = "2600 GER GM; 2600 IND GM; 2500 GER IM; 2500 EGY IM; 2500 ITA IM"


def test_the_highest_norm_in_reach_leads(run, cape):
    cape(FOUR_WINS, rounds=9, others=FIELD, sex="w")
    found = run("norms", "cape", "--player", 1, "--format", "json").json
    assert [each["norm"] for each in found] == ["IM", "WGM", "WIM", "GM"]


def test_out_of_reach_marks_the_condition_and_passing_figures_are_not_met(run, cape):
    cape(FOUR_WINS, rounds=9, others=FIELD)
    asked = ("norms", "cape", "--player", 1, "--title", "GM")
    words = " ".join(run(*asked).out.split())
    assert "out of reach: GM opponents Opponents with GM: at best 2, where the norm asks for 3." in words
    assert words.count("CANNOT BE MET") == 1
    assert all(each in words for each in ("0 3 CANNOT BE MET", "2600 so far", "at most 5 so far", "3½ met"))
    prospects = {
        each["condition"]: each["prospect"] for each in run(*asked, "--format", "json").json[0]["conditions"]
    }
    assert (prospects["qualifying"], prospects["performance"]) == ("out-of-reach", "open")


@pytest.mark.parametrize(
    ("games", "rounds", "reason"),
    [(FOUR_WINS, 8, "games"), (FOUR_WINS.replace(" 1", " 0"), 9, "GM opponents, performance")],
)
def test_other_reasons_for_out_of_reach(run, cape, games, rounds, reason):
    cape(games, rounds=rounds, others=FIELD)
    found = run("norms", "cape", "--player", 1, "--title", "GM", "--format", "json").json[0]
    assert found["summary"] == f"out of reach: {reason}"


def test_a_title_holder_is_told_so(run, cape):
    cape(N1, title="GM")
    for more in ((), ("--it1",), ("--title", "IM")):
        assert "holds the GM title" in run("norms", "cape", "--player", 1, *more).out


def test_a_last_game_that_may_be_lost_is_not_given_as_a_score(run, cape):
    cape(N1.rpartition(";")[0].replace(" 0;", " 1;"), rounds=9, others="2400 GER")
    text = run("norms", "cape", "--title", "IM").out
    assert ("must play, may lose" in text, "0/1" in text, "Needs" in text) == (True, False, False)


@pytest.mark.parametrize(
    ("entered", "name", "fide_id"),
    [
        ("IA Ana Ruiz (12345678)", "IA Ana Ruiz", 12345678),
        ("12345678 Ruiz, Ana", "Ruiz, Ana", 12345678),
        ("Ana Ruiz (SV 1920)", "Ana Ruiz (SV 1920)", None),
        ("Ruiz (123456), Lee (654321)", "Ruiz (123456), Lee (654321)", None),
    ],
)
def test_the_arbiters_id_is_taken_from_beside_the_name(run, tmp_path, entered, name, fide_id):
    (tmp_path / "in.json").write_text(
        write_json(replace(event_of(N1), chief_arbiter=entered)), encoding="utf-8"
    )
    data = run("norms", "in.json", "--player", 1, "--it1", "--format", "json").json
    assert (data["chief_arbiter"], data["chief_arbiter_id"]) == (name, fide_id)
