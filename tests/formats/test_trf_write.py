from dataclasses import replace
from decimal import Decimal

import pytest

from arbiterterm.core.cards import score
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.model import Event, Game, Player, RatingKind, Round, Section
from arbiterterm.core.scoring import Scoring
from arbiterterm.formats.trf.read import read_trf
from arbiterterm.formats.trf.write import losses, write_trf
from tests.formats.made_up import RICH_EVENT, RICH_SECTION, event_of, noted, section_of


def lines_of(section, **options):
    return write_trf(event_of(section), section, **options).split("\r\n")


def read_back(section, edition=2026):
    return read_trf("\n".join(lines_of(section, edition=edition)), "x").event.sections[0]


def test_every_record_of_2026_is_in_its_columns():
    assert write_trf(RICH_EVENT, RICH_SECTION, ranks={15: 4}).split("\r\n") == [
        "012 Tõrva Open, Open",
        "022 Tõrva",
        "032 EST",
        "042 2026/03/07",
        "052 2026/03/08",
        "062 5",
        "072 3",
        "092 Individual: Swiss-System (Dutch)",
        "102 IA Mets, Kai",
        "112 Saar, Ott",
        "112 Kask, Liis",
        "122 3 min + 2 s",
        "132".ljust(91) + "26/03/07            26/03/08",
        "142 5",
        "152 B",
        "162  W 3.0    D 1.0    L 0.0    P 1.5",
        "182 arbiterterm",
        "192 FIDE_DUTCH",
        "212 PTS,DE,BH/C1",
        "222 180+2",
        "001    1 m FM Saric, Ivo                        2310 CRO     1234567 1990/04/23  2.0    4"
        "     3 b 0  0000 - H",
        '001    2 w    O"Neil\\, Sam                      2200                 2011/00/00  4.0    1'
        "     4 w W     5 b X",
        "001    3      Ivanova, Anna                     2100                             1.5    3"
        "     1 w =     4 b =",
        "001    4      Featherstonehaugh-Cholmondeley, M                                  1.0    5"
        "     2 b L     3 w =",
        "001    5      Tamm                                                               2.5    3"
        "  0000 - U     2 w X",
        "172 EST FIDE",
        "EST    1      Saric, Ivo                        2290             A12",
        "240 Z   3    4",
        "240 F   4    2",
        "240 Z   4    4",
        "240 Z   5    4",
        "250       3.0   1   1    1    2",
        "260   1   5    1    2",
        "260   2   3    3    5",
        "299 H         2.0    2    1",
        "299          -0.5    1    3",
        "### name    1 Šarić, Ivo",
        "### name    3 Иванова, Анна",
        "### name    4 Featherstonehaugh-Cholmondeley, Maximiliana",
        "",
    ]


def test_a_rich_event_comes_back_with_its_names_scores_and_arrangements():
    back = read_back(RICH_SECTION)
    assert [(each.name, score(back, each.id)) for each in back.players] == [
        (each.name, score(RICH_SECTION, each.id)) for each in RICH_SECTION.players
    ]
    assert [(each.player, each.round) for each in back.withdrawals] == [(4, 3)]
    assert read_back(back) == back


def test_an_edited_name_wins_over_its_comment():
    text = write_trf(RICH_EVENT, RICH_SECTION).replace("Ivanova", "Petrova")
    assert read_trf(text, "x").event.sections[0].players[2].name == "Petrova, Anna"


def test_a_finished_event_in_trf_16_has_only_that_editions_records():
    section = section_of("2w1", "1b0", more="142 1")
    assert {line[:3] for line in lines_of(section, edition=16)} == {"012", "062", "072", "092", "001", ""}
    assert losses(event_of(section), section, 16) == []


def test_trf_16_in_mid_event_has_what_an_engine_needs():
    section = section_of("2w1", "1b0,,H", more="142 5\n152 B\nXXP 1 2\nXXA    1  0.0  1.0")
    lines = lines_of(section, edition=16)
    assert lines[-5:] == ["XXR 5", "XXC black1", "XXA    1  0.0  1.0", "XXP    1    2", ""]
    assert lines[-6][80:] == " 0.5    2     1 b 0            0000 - H"
    assert read_back(section, 16) == section


@pytest.mark.parametrize("edition", [2026, 16])
@pytest.mark.parametrize(
    "scoring",
    [
        Scoring(half_bye=Decimal("0.25"), full_bye=Decimal("0.5")),
        Scoring(forfeit_loss=Decimal(-1), zero_bye=Decimal("0.1"), forfeit_win=Decimal(2)),
        Scoring(draw=Decimal("0.4"), black_draw=Decimal("0.6")),
        Scoring.of(Decimal(100), Decimal("0.125"), Decimal(0)),
    ],
)
def test_any_scoring_comes_back(scoring, edition):
    section = replace(section_of("2w=", "1b=", "H", more="142 3"), scoring=scoring)
    assert read_back(section, edition) == section


@pytest.mark.parametrize("edition", [2026, 16])
def test_an_open_round_and_an_empty_event_come_back(edition):
    for section in (section_of("2w ", "1b ", "U", more="142 3"), Section()):
        assert read_back(section, edition) == section


def test_losses_name_what_each_edition_lacks():
    new, old = (losses(RICH_EVENT, RICH_SECTION, edition) for edition in (2026, 16))
    for words in (["clubs"], ["Swapped", "round 2 board 2"], ["Adjourned", "round 2 board 1"], ["Šarić"]):
        assert noted(new, *words)
        assert noted(old, *words)
    for word in ("virtual points", "some rounds only", "tie-breaks", "national ratings", "the scoring"):
        assert noted(old, word)
        assert not noted(new, word)


def test_two_games_in_a_round_are_refused():
    section = replace(section_of("", ""), rounds=(Round(1, (Game(1, 1, 1, 2), Game(2, 2, 2, 1))),))
    with pytest.raises(ArbiterError, match="one game a round"):
        lines_of(section)


def test_a_national_rating_never_passes_for_a_fide_one():
    player = Player(1, 1, "Adler, Mira", 1873, national_rating=1873, rating_kind=RatingKind.NATIONAL)
    event = Event("Club", (section := Section(players=(player,)),))
    [back] = read_trf(write_trf(event, section), "club.trf").event.sections[0].players
    assert (back.rating, back.national_rating) == (None, 1873)
    assert any("count as unrated" in note for note in losses(event, section, 2026))
