from random import Random
from typing import get_args

import pyte
import pytest
from rich.color import ColorSystem
from rich.style import Style

from arbiterterm.tui.drawing.lines import Pen, Span, Surface, Tone
from arbiterterm.tui.drawing.themes import FEW_COLOURS, NO_COLOUR, default_theme
from arbiterterm.tui.terminal.patch import Patcher
from tests.terminal import look_of

WIDTH, HEIGHT = 30, 4
WORDS = [
    "",
    " ",
    "      ",
    "17",
    "1-0",
    "½-½",
    "Šarić",
    "王",
    "侯逸凡",
    "a王",
    "Rene\u0301",
    "か",
    "か\u3099",
]


def random_span(dice):
    return Span(dice.choice(WORDS), dice.choice(get_args(Tone)), dice.choice(get_args(Surface)))


def painted(frame, theme, colours):
    """Every cell, in Rich's own codes."""
    screen = pyte.Screen(WIDTH, HEIGHT)
    stream = pyte.Stream(screen)
    stream.feed("\x1b[?7l")
    for row, line in enumerate(frame, 1):
        stream.feed(f"\x1b[{row};1H")
        for text, tone, surface in line:
            own = theme.style(tone, surface)
            # A new one, because a style remembers the codes of the first colour system it met.
            style = Style(color=own.color, bgcolor=own.bgcolor, bold=own.bold, reverse=own.reverse)
            stream.feed(style.render(text, color_system=colours))
    return screen, stream


@pytest.mark.parametrize(
    ("theme", "colours"),
    [
        (default_theme(), ColorSystem.TRUECOLOR),
        (default_theme(), ColorSystem.EIGHT_BIT),
        (default_theme("light"), ColorSystem.STANDARD),
        (default_theme(FEW_COLOURS), ColorSystem.STANDARD),
        (NO_COLOUR, ColorSystem.STANDARD),
    ],
    ids=["true colour", "256", "downgraded to 16", "16", "no colour"],
)
def test_patches_leave_what_a_full_paint_would(theme, colours):
    dice, pen, patcher = Random(1), Pen(WIDTH), Patcher(theme, colours)
    rows = [[random_span(dice) for _ in range(7)] for _ in range(HEIGHT)]
    frame = [pen.line(*row) for row in rows]
    screen, stream = painted(frame, theme, colours)
    for step in range(300):
        for _ in range(dice.randint(1, 3)):
            row, at, other = dice.choice(rows), dice.randrange(7), random_span(dice)
            field = dice.choice(Span._fields)
            row[at] = row[at]._replace(**{field: getattr(other, field)})
        before, frame = frame, [pen.line(*row) for row in rows]
        stream.feed(patcher.patch(before, frame))
        assert look_of(screen) == look_of(painted(frame, theme, colours)[0]), step
        assert screen.cursor.attrs == screen.default_char


def patch_between(old, new):
    pen = Pen(WIDTH)
    return Patcher(NO_COLOUR, ColorSystem.STANDARD).patch([pen.line(Span(old))], [pen.line(Span(new))])


def test_only_what_changed_is_sent():
    assert patch_between("Adler 1-0 Kowal", "Adler 1-0 Kowal") == ""
    assert patch_between("Adler 1-0 Kowal", "Adler 0-1 Kowal") == "\x1b[1;7H\x1b[0m0-1\x1b[0m"


@pytest.mark.parametrize("name", ["Rene\u0301", "か\u3099"])
def test_a_line_with_a_combining_mark_is_written_from_its_edge(name):
    assert patch_between(f"{name} 1-0", f"{name} 0-1").startswith(f"\x1b[1;1H\x1b[0m{name} 0-1")
