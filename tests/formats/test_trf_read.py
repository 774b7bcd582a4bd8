from decimal import Decimal

import pytest

from arbiterterm.core.cards import score
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.model import Absence, Adjustment, Ban, Player, Withdrawal
from arbiterterm.core.results import Colour
from arbiterterm.core.scoring import Bye, Scoring
from arbiterterm.formats.trf.read import read_trf
from tests.formats.made_up import imported, noted, player_line, section_of, trf

ROUND_ONE = ("3w1", "4b=", "1b0", "2w=")
FOOTBALL = Scoring.of(Decimal(3), Decimal(1), Decimal(0))


def test_a_player_line_gives_every_detail():
    text = (
        "001    7 f wf Example,Anna                      2105 nor     1234567 1999.04.23  0.0    1\r"
        "NOR    7                                        1990 OSL      D50113\r"
    )
    (player,) = read_trf(text, "x.trf").event.sections[0].players
    assert player == Player(
        7, 7, "Example,Anna", 2105, "WFM", "w", "NOR", None, 1234567, "1999-04-23", "D50113", 1990
    )


@pytest.mark.parametrize(
    ("written", "birth"),
    [("1987/00/00", "1987"), ("1978", "1978"), ("0000.00.00", None), ("02.01.1987", "1987-01-02")],
)
def test_birth_dates(written, birth):
    line = player_line(1)
    assert read_trf(f"{line[:69]}{written:10}{line[79:]}", "x").event.sections[0].players[0].birth == birth


def test_an_unreadable_detail_is_left_empty_with_a_note():
    result = read_trf(player_line(1).replace("2390", "23x0"), "x")
    assert result.event.sections[0].players[0].rating is None
    assert noted(result.notes, 'rating "23x0" in line 1')


def test_text_is_made_safe_for_the_terminal():
    event = read_trf("012 Open\x1b[2J\n" + player_line(1, name="A\x07dler"), "x").event
    assert (event.name, event.sections[0].players[0].name) == ("Open [2J", "A dler")


@pytest.mark.parametrize("cells", ["2w1", ""])
@pytest.mark.parametrize("name", ["Šarić, Željko", "Featherstonehaugh-Cholmondeley, Maximiliana"])
def test_columns_that_slipped_after_the_name_are_put_back(name, cells):
    in_bytes = player_line(1, cells, "1.0", name.encode().decode("latin-1")).encode("latin-1").decode()
    result = read_trf(in_bytes + "\n" + player_line(2, cells and "1b0"), "x")
    player = result.event.sections[0].players[0]
    assert (player.name, player.rating) == (name, 2390)
    assert noted(result.notes, "slipped")


@pytest.mark.parametrize(
    ("white", "black", "code", "rated"),
    [
        ("1", "0", "1-0", True),
        ("=", "0", "1/2-0", True),
        ("0", "0", "0-0", True),
        ("w", "L", "1-0", False),
        ("D", "D", "1/2-1/2", False),
        ("-", "+", "-/+", True),
        ("-", "-", "-/-", True),
        ("+", "0", "+/-", True),
        ("1", " ", "1-0", True),
        ("?", "X", "adjourned", True),
    ],
)
def test_results(white, black, code, rated):
    (game,) = section_of(f"2w{white}", f"1b{black}").rounds[0].games
    assert (game.white, game.black, game.result.code, game.rated) == (1, 2, code, rated)


def test_a_forfeit_without_colours_gives_white_to_the_player_who_is_due_it():
    result = imported("3w1,2-+", "4b1,1--", "1b0,4w=", "2w0,3b=")
    assert result.event.sections[0].rounds[1].games[0].white == 2
    assert noted(result.notes, "Forfeits without colours", "1 against 2 in round 2")


@pytest.mark.parametrize(
    ("cards", "more", "message"),
    [
        (("2w1", "1b1"), "", 'line 2, round 1: "1" for Adler'),
        (("2w1", "1w0"), "", "line 2, round 1: .* one White and one Black"),
        (("2w1", "H"), "", "line 2, round 1: .* line 3 does not show that game"),
        (("9w1", ""), "", "line 2, round 1: There is no player 9"),
        (("1w1",), "", "their own number"),
        (("2w1,2wQ", "1b0"), "", "line 2, round 2: .* columns 102-109"),
        (("2wU", "1b0"), "", "line 2, round 1"),
        (("U:x",), "", "line 2, points"),
        (("",), player_line(1), "line 3, start number: 1 is already used in line 2"),
        (("",), "001    x", "line 3, start number"),
        (("",), "142 100", "line 3, number of rounds: .* at most 99"),
        (("",), "142 many", "line 3, number of rounds"),
        (("",), "152 green", "line 3, first colour"),
        (("",), "162  Q 1.0", "line 3, record 162"),
        (("",), "XXS W=NaN", "line 3, points"),
        (("",), "240 Q   1    1", "line 3, kind of bye"),
        (("",), "240 H   1    7", "line 3, start number: There is no player 7"),
        (("",), "250       1.0   3   1    1    1", "line 3, last round"),
        (("",), "XXP 1 2", "line 3, start number"),
        (("",), "310   1 Rooks", "is a team event"),
        (("",), "192 FIDE_TEAM_MP_GP", "is a team event"),
        ((), "", "is not a TRF file"),
    ],
)
def test_refusals_say_where(cards, more, message):
    with pytest.raises(ArbiterError, match=f"^club.trf.*{message}"):
        imported(*cards, more=more)


def test_team_lines_make_a_team_event_only_if_teams_meet_as_teams():
    def teams(*rosters):
        return "\n".join(f"013 {'Team':32}{one:4} {two:4}" for one, two in rosters)

    with pytest.raises(ArbiterError, match="team event"):
        imported(*ROUND_ONE, more=teams((1, 2), (3, 4)))
    clubs = imported("4w1", "5b1", "6w1", "1b0", "2w0", "3b0", more=teams((1, 2), (3, 4), (5, 6)))
    assert noted(clubs.notes, "team lines")


def test_byes_of_every_spelling():
    result = imported("2w1", "1b0", "U", "       H", "F", "-", "", "=", "+", more="142 5")
    section = result.event.sections[0]
    assert section.rounds[0].byes == (3, 9)
    kinds = {absence.player: absence.kind for absence in section.absences}
    assert kinds == {4: Bye.HALF, 5: Bye.FULL, 6: Bye.ZERO, 7: Bye.ZERO, 8: Bye.HALF}
    assert noted(result.notes, "draw without an opponent", "(8)")
    assert noted(result.notes, "win without an opponent", "(9)")


def test_a_last_column_without_results_is_an_open_round():
    result = imported("2w1,3b :1", "1b0,U:0", "U,1w :1", more="142 5")
    assert [len(each.open_games) for each in result.event.sections[0].rounds] == [0, 1]
    assert noted(result.notes, "Kowal", "0 in the file but 1", "does not count round 2")


def test_announced_byes_are_absences_and_not_a_round():
    result = imported("3w1,H:1.5", "4b=", "1b0", "2w=", more="XXR 5\nXXZ 1 2\n240 F   4    3")
    section = result.event.sections[0]
    assert len(section.rounds) == 1
    assert section.absences == (Absence(1, 2, Bye.HALF), Absence(2, 2), Absence(3, 4, Bye.FULL))
    assert noted(result.notes, "Adler", "1.5 in the file but 1")


def test_a_column_of_zero_byes_for_everyone_is_padding():
    assert section_of("2w1,Z,Z", "1b0,Z,Z", more="142 3").withdrawals == ()


def test_only_absence_up_to_the_last_round_is_a_withdrawal():
    result = imported("2w1", "1b0", "Z,Z", "H,Z,Z", more="142 3")
    section = result.event.sections[0]
    assert section.withdrawals == (Withdrawal(4, 2),)
    assert [section.is_present(3, number) for number in (2, 3)] == [False, True]
    assert noted(result.notes, "withdrawn", "Rossi")
    assert noted(result.notes, "withdraw any who have left", "Okafor")


def test_hidden_byes_are_restored_only_on_request():
    cards = ("2w1,2b1:2", "1b0,1w0:0", "     -  ,Z:0.5", "-,-:1.5", "Z,Z:0.5")
    plain, repaired = imported(*cards), imported(*cards, repair=True)
    assert (plain.repairable, repaired.repairable) == (2, 0)
    assert [score(plain.event.sections[0], player) for player in (3, 4, 5)] == [0, 0, 0]
    assert [score(repaired.event.sections[0], player) for player in (3, 4, 5)] == [0.5, 1.5, 0]
    assert noted(plain.notes, "Okafor", "a repair would add a half-point bye in round 1")
    assert noted(repaired.notes, "Okafor", "was given a half-point bye in round 1")
    assert noted(repaired.notes, "Tamm", "0.5 in the file but 0")


@pytest.mark.parametrize(
    ("lines", "scoring"),
    [
        ("162  W 3.0    D 1.0", FOOTBALL),
        ("BBW  3.0\nBBD  1,0", FOOTBALL),
        ("XXS W=3 D=1", Scoring.of(Decimal(3), Decimal(1), Decimal(0), Decimal(1))),
        ("162  P 0.5    Z 0.0    X 0.5", Scoring(pairing_bye=Decimal("0.5"))),
        ("XXS BD=.6\nXXS FL=-1", Scoring(black_draw=Decimal("0.6"), forfeit_loss=Decimal(-1))),
        ("299 H         0.0", Scoring(half_bye=Decimal(0))),
    ],
)
def test_stated_scoring(lines, scoring):
    assert section_of(*ROUND_ONE, more=lines).scoring == scoring


def test_unstated_scoring_follows_the_totals():
    result = imported("3w1:3", "4b=:1", "1b0:0", "2w=:1")
    assert result.event.sections[0].scoring == FOOTBALL
    assert noted(result.notes, "3 for a win")


@pytest.mark.parametrize(
    ("line", "adjustment"),
    [
        ("299          -1.0    1    2", Adjustment(2, 1, Decimal(-1))),
        ("299    0.0 -1.0   1    2", Adjustment(2, 1, Decimal(-1))),
        ("299           0.5  999    2", Adjustment(2, 5, Decimal("0.5"), affects_pairing=False)),
        ("299 W         2.0    1    1", Adjustment(1, 1, Decimal(1))),
    ],
)
def test_bonuses_and_penalties(line, adjustment):
    assert section_of(*ROUND_ONE, more=f"142 5\n{line}").adjustments == (adjustment,)


def test_a_bye_may_have_its_own_value():
    section = section_of("2w1", "1b0", "H", more="142 5\n299 H         0.3    1    3")
    assert section.absences == (Absence(3, 1, Bye.HALF, Decimal("0.3")),)


@pytest.mark.parametrize(
    "lines",
    [
        "192 FIDE_DUTCH_2026_BAKU",
        "192 FIDE_DUTCH_BAKU\n250       1.0   1   2    1    2\n250       0.5   3   3    1    2",
        "XXA    1  1.0  1.0  0.5\nXXA    2  1.0  1.0  0.5  0.0",
    ],
)
def test_acceleration(lines):
    section = section_of(*ROUND_ONE, more=f"142 5\n{lines}")
    assert {(each.player, each.round): each.points for each in section.virtual_points} == {
        (player, number): points for player in (1, 2) for number, points in ((1, 1), (2, 1), (3, 0.5))
    }


def test_bans():
    section = section_of(*ROUND_ONE, more="142 5\n260   2   3    1    2\n260   2   5    2    3\nXXP 1 4")
    assert section.bans == (Ban((1, 2), 2, 3), Ban((2, 3), 2), Ban((1, 4)))


def test_boards_follow_the_pairing_scores():
    cards = ("3w0,2b=", "4b0,1w=", "1b1,4w=", "2w1,3b=")
    assert [(game.id, game.white) for game in section_of(*cards).rounds[1].games] == [(3, 3), (4, 2)]
    assert section_of(*cards, more="XXA    1  0.0  2.0").rounds[1].games[0].white == 2


@pytest.mark.parametrize(
    ("cards", "more", "colour"),
    [
        (ROUND_ONE, "", Colour.WHITE),
        (("Z", "4b1", "5w1", "2w0", "3b0"), "", Colour.BLACK),
        (("4b1", "5b1", "6w1", "1w0", "2w0", "3b0"), "", Colour.WHITE),  # Board 1 sat the wrong way round.
        (ROUND_ONE, "152 B", Colour.BLACK),
        (ROUND_ONE, "XXC rank black1", Colour.BLACK),
    ],
)
def test_first_colour(cards, more, colour):
    assert section_of(*cards, more=more).first_colour is colour


@pytest.mark.parametrize(
    ("cards", "more", "planned"),
    [
        (ROUND_ONE, "XXR 007", 7),
        (ROUND_ONE, "", 3),
        (("",) * 20, "", 9),
        (ROUND_ONE, "132 26/03/07 26/03/08", 2),
        (("2w1,2b1,2w1,2b1", "1b0,1w0,1b0,1w0"), "", 4),
        (("2w1,2b1,2w1,2b1,H", "1b0,1w0,1b0,1w0"), "", 5),
        (("2w1,2b1", "1b0,1w0"), "142 1", 2),
        (ROUND_ONE, "192 BERGER_DOUBLEROUNDROBIN", 6),
    ],
)
def test_planned_rounds(cards, more, planned):
    assert section_of(*cards, more=more).planned_rounds == planned


def test_a_free_round_in_a_round_robin_is_no_absence():
    section = section_of("Z,2w1,3b1", "3w1,1b0,Z", "2b0,Z,1w0", more="092 Individual: Round Robin")
    assert (section.system, section.absences, section.withdrawals) == ("round-robin", (), ())


def test_xxc_rank_numbers_the_players_in_the_order_of_their_lines():
    text = "\n".join([player_line(2, "1w1"), player_line(1, "2b0"), "XXC rank"])
    section = read_trf(text, "x").event.sections[0]
    assert [(player.id, player.number, player.family_name) for player in section.players] == [
        (1, 1, "Kowal"),
        (2, 2, "Adler"),
    ]
    assert section.rounds[0].games[0].white == 1


@pytest.mark.parametrize(
    ("line", "codes"),
    [("202 BH/C1, OTHER_x", ("BH/C1", "OTHER_x")), ("212 PTS,de", ("de",)), ("212 PTS", ())],
)
def test_tiebreaks_are_kept_as_stated(line, codes):
    assert section_of(*ROUND_ONE, more=line).tiebreaks == codes


@pytest.mark.parametrize(
    ("written", "day", "has_note"),
    [
        ("2025/09/13", "2025-09-13", False),
        ("28. 07. 2005", "2005-07-28", False),
        ("May 29, 2020", "2020-05-29", False),
        ("04/05/2025", "2025-05-04", True),
        ("11.09.26", "2011-09-26", True),
        ("Easter", "Easter", True),
    ],
)
def test_event_dates(written, day, has_note):
    result = imported("", more=f"042 {written}")
    assert (result.event.start_date, noted(result.notes, written)) == (day, has_note)


@pytest.mark.parametrize(
    ("dates", "days"),
    [
        (" " * 88 + "11/02/25            11/02/27", ("2011-02-25", "", "2011-02-27")),
        (" " * 89 + "11/02/25  11/02/26", ("2011-02-25", "2011-02-26")),
        (" " * 88 + "11.25.02  11.01.03", ("2011-02-25", "2011-03-01")),
        (" 25.02.11 26.02.11", ("2011-02-25", "2011-02-26")),
    ],
)
def test_round_dates(dates, days):
    assert section_of("", more=f"042 2011/02/25\n132{dates}").round_dates == days


def test_rulers_pass_but_unknown_lines_and_a_wrong_count_are_noted():
    rulers = "DDD SSSS sTTT\n1234567890\n         1         2\n### comment"
    notes = read_trf(trf("", more=f"{rulers}\n 001    2\n062 2 (2)"), "x").notes
    assert "Lines of an unknown kind were left out: line 7." in notes
    assert noted(notes, "announces 2 players but lists 1")
