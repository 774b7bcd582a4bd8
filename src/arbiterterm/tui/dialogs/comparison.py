"""Two players' tie-breaks side by side, between the verdict and its footnotes."""

from collections.abc import Sequence

from arbiterterm.core.i18n import _
from arbiterterm.reports.explanations.ranks import Comparison
from arbiterterm.tui.dialogs.message import Answer
from arbiterterm.tui.drawing.grid import Grid
from arbiterterm.tui.drawing.lines import Line, Pen, Span
from arbiterterm.tui.session import Dialog, Session


class ComparisonDialog(Dialog):
    """Unlike a `Message` it keeps its answers to the line of hints, so that nine rounds fit in 24 lines."""

    width = 76

    def __init__(self, session: Session, found: Comparison, answers: Sequence[Answer]) -> None:
        super().__init__(session)
        self.title = found.title
        self._found = found
        self._answers = {each.letter: each for each in answers}
        self._top = 0

    def key(self, key: str) -> bool:
        steps = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, " ": 10}
        if answer := self._answers.get(key.lower()):
            self.session.dialog = None
            answer.run()
        elif key in steps:
            self._top = max(self._top + steps[key], 0)
        elif key in (".", ",", "enter", "q", "?"):
            self.cancel()
        else:
            return False
        return True

    def draw(self, pen: Pen, height: int) -> list[Line]:
        found = self._found
        lines = [line for text in found.summary for line in pen.paragraph(text, "strong", "bar")]
        if found.table:
            lines += Grid().draw(found.table, pen, len(found.table.rows) + 1, highlight=None)
        lines += [line for text in found.notes for line in pen.paragraph(text, "plain", "bar")]
        room = max(height - 1, 1)
        self._top = max(min(self._top, len(lines) - room), 0)
        keys = [*((each.letter, each.label) for each in self._answers.values()), ("Esc", _("close"))]
        position = [Span(f"↑↓ {self._top + room}/{len(lines)} ", "key")] if len(lines) > room else []
        shown = [*lines[self._top : self._top + room], pen.line(surface="bar")][:room]
        return [*shown, pen.hints(*keys, right=position)]
