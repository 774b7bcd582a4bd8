"""The fewest bytes that turn one frame into the next.

Textual repaints a changed line from its left edge and restates every colour. Over a slow link
that is several times what a result key may cost.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import get_character_cell_size
from rich.color import ColorSystem

from arbiterterm.tui.drawing.lines import Line, Span, Surface, Tone
from arbiterterm.tui.drawing.themes import Theme


class _Ink(NamedTuple):
    """SGR parameters."""

    attributes: str
    background: str
    foreground: str


_Cell = tuple[str, _Ink]  # The right half of a wide character is "".
_SHORT_GAP = 4  # Writing so many cells again is no dearer than moving over them.


class Patcher:
    def __init__(self, theme: Theme, colours: ColorSystem) -> None:
        self._theme = theme
        self._colours = colours
        self._inks: dict[tuple[Tone, Surface], tuple[_Ink, _Ink]] = {}
        self._span_cells = lru_cache(maxsize=2_048)(self._split)

    def patch(self, old: Sequence[Line], new: Sequence[Line]) -> str:
        """Both frames have one size."""
        out: list[str] = []
        pen: _Ink | None = None
        for row, (before, after) in enumerate(zip(old, new, strict=True), 1):
            if before == after:
                continue
            (was, was_joined), (cells, is_joined) = self._cells(before), self._cells(after)
            # Terminals disagree on the width of combining marks, so such a line is written whole.
            whole = was_joined or is_joined or len(was) != len(cells)
            at = None
            for column in (x for x, cell in enumerate(cells) if cell[0] and (whole or cell != was[x])):
                start = column
                if at is None:
                    out.append(f"\x1b[{row};{column + 1}H")
                elif column - at > _SHORT_GAP:
                    out.append(f"\x1b[{column + 1}G")
                else:
                    start = at
                for text, ink in cells[start : column + 1]:
                    if ink != pen:
                        code, pen = _switch(pen, ink)
                        out.append(code)
                    out.append(text)
                at = column + 1
        return "".join(out) + "\x1b[0m" if out else ""

    def _cells(self, line: Line) -> tuple[list[_Cell], bool]:
        """The cells, and whether any holds a combining mark."""
        cells: list[_Cell] = []
        is_joined = False
        for span in line:
            more, has_marks = self._span_cells(span)
            cells += more
            is_joined |= has_marks
        return cells, is_joined

    def _split(self, span: Span) -> tuple[list[_Cell], bool]:
        text, tone, surface = span
        ink, blank = self._inks.get((tone, surface)) or self._mix(tone, surface)
        cells: list[_Cell] = []
        has_marks = False
        for character in text:
            width = get_character_cell_size(character)
            has_marks |= width == 0
            if width == 0 and cells:
                base = -1 if cells[-1][0] else -2
                cells[base] = (cells[base][0] + character, ink)
            else:
                cells.append((character, blank if character == " " else ink))
                cells += [("", ink)] * (width - 1)
        return cells, has_marks

    def _mix(self, tone: Tone, surface: Surface) -> tuple[_Ink, _Ink]:
        """The ink of a character, and that of a space, whose own colour does not show."""
        style = self._theme.style(tone, surface)
        marks = ((";1", style.bold), (";4", style.underline), (";7", style.reverse))
        background, foreground = (
            ";" + ";".join(colour.downgrade(self._colours).get_ansi_codes(foreground=is_text))
            if colour
            else ""
            for colour, is_text in ((style.bgcolor, False), (style.color, True))
        )
        ink = _Ink("".join(code for code, is_on in marks if is_on), background, foreground)
        blank = ink if style.reverse or style.underline else _Ink("", background, "")
        self._inks[tone, surface] = (ink, blank)
        return ink, blank


def _switch(pen: _Ink | None, ink: _Ink) -> tuple[str, _Ink]:
    """The sequence that selects the ink, and what the terminal then holds."""
    keeps_background = pen and ink.background and pen.background == ink.background
    if pen and keeps_background and {pen.attributes, ink.attributes} <= {"", ";1"}:
        if not ink.foreground:
            return "", pen
        weight = "" if pen.attributes == ink.attributes else ink.attributes or ";22"
        colour = "" if pen.foreground == ink.foreground else ink.foreground
        return f"\x1b[{(weight + colour)[1:]}m", ink
    return f"\x1b[0{''.join(ink)}m", ink
