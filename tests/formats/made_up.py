"""Small made-up events, as TRF text and as values."""

from dataclasses import replace
from decimal import Decimal

from arbiterterm.core.model import (
    Absence,
    Adjustment,
    Ban,
    Event,
    Game,
    Player,
    Round,
    Section,
    VirtualPoints,
    Withdrawal,
)
from arbiterterm.core.results import ADJOURNED, DRAW, HALF_TO_WHITE, WHITE_WINS, Colour
from arbiterterm.core.scoring import Bye, Scoring
from arbiterterm.formats.imported import Imported
from arbiterterm.formats.trf.read import read_trf

NAMES = ("Adler, Mira", "Kowal, Jan", "Okafor, Ben", "Rossi, Elena", "Tamm, Kaarel", "Nguyen, Lan")


def player_line(number: int, cells: str = "", total: str = "", name: str | None = None) -> str:
    """Cells are parted by commas: `2w1` is a game, `H` a bye, and 8 characters stand as they are."""
    name = NAMES[(number - 1) % len(NAMES)] if name is None else name
    line = f"001 {number:4}      {name:33} {2400 - 10 * number:<32}{total:>4} {number:4}"
    for cell in cells.split(",") if cells else ():
        if len(cell) == 1:
            cell = f"0000 - {cell}"
        elif 1 < len(cell) < 8:
            cell = f"{cell[:-2]:>4} {cell[-2]} {cell[-1]}"
        line += f"  {cell:8}"
    return line


def trf(*cards: str, more: str = "") -> str:
    """Each card is the cells of a player and, after a colon, the stated total."""
    lines = [player_line(number, *card.split(":")) for number, card in enumerate(cards, 1)]
    return "\n".join(["012 Club night", *lines, more])


def imported(*cards: str, more: str = "", repair: bool = False) -> Imported:
    return read_trf(trf(*cards, more=more), "club.trf", repair=repair)


def section_of(*cards: str, more: str = "") -> Section:
    return imported(*cards, more=more).event.sections[0]


def noted(notes: tuple[str, ...] | list[str], *words: str) -> bool:
    return any(all(word in note for word in words) for note in notes)


def event_of(section: Section, **details: str) -> Event:
    return replace(Event("Club night", (section,)), **details)


# Something in every corner of the model, with ids that are not start numbers.
RICH_SECTION = Section(
    id=4,
    name="Open",
    planned_rounds=5,
    scoring=Scoring.of(Decimal(3), Decimal(1), Decimal(0), pairing_bye=Decimal("1.5")),
    first_colour=Colour.BLACK,
    tiebreaks=("DE", "BH/C1"),
    round_dates=("2026-03-07", "", "2026-03-08"),
    players=(
        Player(15, 1, "Šarić, Ivo", 2310, "FM", "m", "CRO", "Zagreb", 1234567, "1990-04-23", "A12", 2290),
        Player(12, 2, 'O"Neil\\, Sam', 2200, sex="w", birth="2011"),
        Player(13, 3, "Иванова, Анна", 2100),
        Player(14, 4, "Featherstonehaugh-Cholmondeley, Maximiliana"),
        Player(11, 5, "Tamm"),
    ),
    rounds=(
        Round(1, (Game(21, 1, 13, 15, HALF_TO_WHITE), Game(22, 2, 12, 14, WHITE_WINS, rated=False)), (11,)),
        Round(2, (Game(25, 1, 11, 12, ADJOURNED, match=3), Game(27, 2, 14, 13, DRAW, swapped=True))),
    ),
    absences=(Absence(15, 2, Bye.HALF, Decimal(2)), Absence(12, 4, Bye.FULL)),
    withdrawals=(Withdrawal(14, 3),),
    virtual_points=(VirtualPoints(15, 1, Decimal(3)), VirtualPoints(12, 1, Decimal(3))),
    bans=(Ban((15, 12)), Ban((13, 11), 2, 3)),
    adjustments=(Adjustment(13, 1, Decimal("-0.5"), reason="Telephone"),),
)
RICH_EVENT = Event(
    "Tõrva Open",
    (RICH_SECTION, Section(id=9, name="Juniors", players=(Player(30, 1, "Li, An"),))),
    city="Tõrva",
    federation="EST",
    start_date="2026-03-07",
    end_date="2026-03-08",
    chief_arbiter="IA Mets, Kai",
    deputy_arbiters=("Saar, Ott", "Kask, Liis"),
    time_control="3 min + 2 s",
    time_control_code="180+2",
)
