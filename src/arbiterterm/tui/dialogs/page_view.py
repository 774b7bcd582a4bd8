"""A page to read. Closing it goes back to the dialog that it was opened from."""

from collections.abc import Sequence

from arbiterterm.core.i18n import _
from arbiterterm.reports.page import LABEL_WIDTH, Drawing, Part
from arbiterterm.reports.table import Table
from arbiterterm.tui.dialogs.message import Answer
from arbiterterm.tui.drawing.grid import Grid
from arbiterterm.tui.drawing.lines import Line, Pen, Span
from arbiterterm.tui.session import Dialog, Session


class PageView(Dialog):
    width = 90

    def __init__(
        self,
        session: Session,
        title: str,
        parts: Sequence[Part],
        answers: Sequence[Answer] = (),
        back: Dialog | None = None,
    ) -> None:
        super().__init__(session)
        self.title = title
        self._parts = parts
        self._answers = answers
        self._back = back
        self._top = 0
        self._page = 10

    def cancel(self) -> None:
        self.session.dialog = self._back

    def key(self, key: str) -> bool:
        steps = {"up": -1, "down": 1, "pageup": -self._page, "pagedown": self._page, " ": self._page}
        steps |= {"home": -self._top, "end": 1_000_000}
        if chosen := next((each for each in self._answers if each.letter == key.lower()), None):
            chosen.run()
        elif key in steps:
            self._top = max(self._top + steps[key], 0)
        elif key in (".", ",", "q", "enter"):
            self.cancel()
        else:
            return False
        return True

    def draw(self, pen: Pen, height: int) -> list[Line]:
        lines = [line for part in self._parts for line in _lines(part, pen)]
        self._page = room = max(height - 1, 1)
        self._top = max(min(self._top, len(lines) - room), 0)
        keys = [*((each.letter, each.label) for each in self._answers), ("Esc", _("close"))]
        position = []
        if len(lines) > room:
            keys.append(("↑↓", _("scroll")))
            position.append(Span(f"{self._top + room}/{len(lines)} ", "quiet"))
        return [*lines[self._top : self._top + room], pen.hints(*keys, right=position)]


def _lines(part: Part, pen: Pen) -> list[Line]:
    if isinstance(part, Table):
        return Grid().draw(part, pen, len(part.rows) + 1, highlight=None)
    if isinstance(part, Drawing):
        return [pen.line(Span(line, "accent"), surface="bar") for line in part.lines]
    indent = LABEL_WIDTH if part.label else 0
    return [
        pen.line(
            Span(" " + pen.fit("" if at else part.label, indent), "key"), Span(text, part.tone), surface="bar"
        )
        for at, text in enumerate(pen.wrap(part.text, pen.width - indent - 2))
    ]
