"""The `/` menu: the commands of this screen, in columns."""

from collections.abc import Sequence
from math import ceil

from arbiterterm.core.i18n import _
from arbiterterm.tui.command import Command
from arbiterterm.tui.drawing.boxes import FRAME_WIDTH, framed
from arbiterterm.tui.drawing.lines import Line, Pen, Span

_COLUMNS = 4
_WIDEST = 80


def menu_box(commands: Sequence[Command], pen: Pen) -> list[Line]:
    inside = pen.narrowed(min(pen.width, _WIDEST) - FRAME_WIDTH)
    places = [each for each in commands if each.key and each.group == "go"]
    others = [each for each in commands if each.key and each.group != "go"]
    rows = max(len(places), ceil(len(others) / (_COLUMNS - 1)))
    columns = [places, *(others[start : start + rows] for start in range(0, len(others), rows))]
    width = max(inside.width // _COLUMNS - 3, 1)
    lines = []
    for row in range(rows):
        spans = []
        for column in columns:
            key, label = (column[row].key, _(column[row].label)) if row < len(column) else (" ", "")
            spans += [Span(f" {key} ", "key"), Span(inside.fit(label, width))]
        lines.append(inside.line(*spans, surface="bar"))
    keys = inside.hints(("?", _("help")), ("Ctrl+P", _("search commands")), ("Esc", _("close")))
    return framed(_("/ takes one more key"), [*lines, keys], inside)
