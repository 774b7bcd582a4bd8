"""What a player line says about one round: opponent, colour and result letter."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from arbiterterm.core.results import Colour, Outcome
from arbiterterm.core.scoring import ZERO, Bye, Points, Scoring

FIRST_CELL = 89  # Each cell is taken with the two spaces before it.
CELL_WIDTH = 10

OUTCOME_LETTERS = {
    Outcome.WIN: "1",
    Outcome.DRAW: "=",
    Outcome.LOSS: "0",
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "-",
    Outcome.ADJOURNED: "X",  # As in record 162; the specification has no letter for a cell.
}
UNRATED_LETTERS = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}
BYE_LETTERS = {Bye.PAIRING: "U", Bye.FULL: "F", Bye.HALF: "H", Bye.ZERO: "Z"}

OUTCOMES = {
    letter: outcome for table in (OUTCOME_LETTERS, UNRATED_LETTERS) for outcome, letter in table.items()
}
BYES = {letter: bye for bye, letter in BYE_LETTERS.items()}

_WITH_OPPONENT = OUTCOMES | {"½": Outcome.DRAW, "?": Outcome.ADJOURNED, " ": None, "*": None}
_WITHOUT_OPPONENT = BYES | dict.fromkeys("+1W", Bye.PAIRING) | dict.fromkeys("=D½", Bye.HALF)
_WITHOUT_OPPONENT |= dict.fromkeys(" -0LA", Bye.ZERO)
_COLOURS = {"W": Colour.WHITE, "B": Colour.BLACK}
_CELL = re.compile(r"  (?=.{4} . .$) *([0-9]*) +([WB -]) (.)")


class Cell(NamedTuple):
    letter: str = ""  # Empty only where the whole cell is.
    bye: Bye | None = Bye.ZERO
    opponent: int = 0
    colour: Colour | None = None
    outcome: Outcome | None = None
    agreed: Points | None = None  # A bye's own value, from record 299.
    colour_guessed: bool = False  # The file gives this forfeit no colours.

    def points(self, scoring: Scoring) -> Points:
        if self.bye:
            return scoring.for_bye[self.bye] if self.agreed is None else self.agreed
        return scoring.for_game[self.colour or Colour.WHITE][self.outcome] if self.outcome else ZERO

    @property
    def is_silent(self) -> bool:
        """No game and no letter that says why, so the round may hide a bye."""
        return self.bye is Bye.ZERO and self.letter in ("", " ", "-")


BLANK = Cell()


class _Worth(dict[Cell, Points]):
    def __init__(self, scoring: Scoring) -> None:
        self._scoring = scoring

    def __missing__(self, cell: Cell) -> Points:
        self[cell] = points = cell.points(self._scoring)
        return points


@lru_cache(maxsize=8)
def worth_under(scoring: Scoring) -> Mapping[Cell, Points]:
    """The points of any cell, worked out once: a file's cells are added up several times."""
    return _Worth(scoring)


def bye_cell(bye: Bye) -> Cell:
    return Cell(BYE_LETTERS[bye], bye)


@lru_cache(maxsize=65_536)  # Most cells of a large event occur several times.
def read_cell(text: str) -> Cell | None:
    if text.isspace():
        return BLANK
    found = _CELL.fullmatch(text.upper().ljust(CELL_WIDTH))
    if not found:
        return None
    digits, colour, letter = found.groups()
    opponent = int(digits or 0)
    if opponent and letter in _WITH_OPPONENT:
        return Cell(letter, None, opponent, _COLOURS.get(colour), _WITH_OPPONENT[letter])
    if not opponent and letter in _WITHOUT_OPPONENT:
        return Cell(letter, _WITHOUT_OPPONENT[letter])
    return None
