"""The `/` menu: the commands of this screen, in columns."""

from collections.abc import Sequence

from arbiterterm.core.i18n import _
from arbiterterm.tui.commands import Command
from arbiterterm.tui.drawing.boxes import FRAME_WIDTH, framed
from arbiterterm.tui.drawing.lines import Line, Pen, Span

_COLUMNS = 4
_WIDEST = 80


def menu_box(commands: Sequence[Command], pen: Pen) -> list[Line]:
    inside = pen.narrowed(min(pen.width, _WIDEST) - FRAME_WIDTH)
    groups = [
        [each for each in commands if each.key and each.group == name] for name in ("go", "result", "work")
    ]
    groups = [group for group in groups if group]
    # The fewest rows at which no column has to mix two groups.
    rows = next(n for n in range(4, 99) if sum(-(-len(group) // n) for group in groups) <= _COLUMNS)
    columns = [group[start : start + rows] for group in groups for start in range(0, len(group), rows)]
    width = max(inside.width // _COLUMNS - 3, 1)
    lines = []
    for row in range(max(map(len, columns))):
        spans = []
        for column in columns:
            key, label = (column[row].key, _(column[row].label)) if row < len(column) else (" ", "")
            spans += [Span(f" {key} ", "key"), Span(inside.fit(label, width))]
        lines.append(inside.line(*spans, surface="bar"))
    keys = inside.hints(("?", _("help")), ("Ctrl+P", _("search commands")), ("Esc", _("close")))
    return framed(_("/ takes one more key"), [*lines, keys], inside)
