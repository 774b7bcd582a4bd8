"""Players from the rating lists who fit what is being typed on Entry.

They are looked up when a key or a frame needs them, never on a timer, so a burst of keys takes the same
player as slow typing does.
"""

from functools import partial

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Player
from arbiterterm.desk.rating_lists.files import list_files
from arbiterterm.tui.drawing.grid import Grid
from arbiterterm.tui.drawing.lines import Line, Pen, Span
from arbiterterm.tui.session import Session

MOST = 30
_ROWS = 7


class Suggestions:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._grid = Grid()
        self._typed = ""
        self._found: list[Player] = []
        self._problem = ""
        self.chosen: Player | None = None

    def forget(self) -> None:
        self._typed, self._found, self._problem, self.chosen = "", [], "", None

    def found(self, typed: str) -> list[Player]:
        if typed != self._typed:
            self.forget()
            self._typed = typed
            if typed and list_files():
                from arbiterterm.desk.rating_lists.ratings import suggestions

                try:
                    self._found = suggestions(self._session.desk, typed, MOST)
                except ArbiterError as error:  # A name can still be typed and entered.
                    self._problem = str(error)
        return self._found

    def move(self, key: str, typed: str) -> bool:
        """Say whether the key was for the suggestions. Up from the first returns to what was typed."""
        steps = {"down": 1, "up": -1, "pagedown": _ROWS, "pageup": -_ROWS}
        if key not in steps or not (found := self.found(typed)):
            return False
        at = min((self._grid.cursor if self.chosen else -1) + steps[key], len(found) - 1)
        self._grid.cursor = max(at, 0)
        self.chosen = found[at] if at >= 0 else None
        return True

    def draw(self, typed: str, pen: Pen, height: int) -> list[Line]:
        found = self.found(typed)
        if self._problem:
            return pen.paragraph(self._problem, "warning")[:height]
        if not found or height < 3:
            return []
        from arbiterterm.desk.rating_lists.ratings import entered_as
        from arbiterterm.reports.rating_lists import found_table

        table = found_table(found, partial(entered_as, self._session.section))
        title = Span(f" {table.title}", "key")
        filters = Span(
            _("narrow with {filters}").format(filters="fed:POL rtg:1800- born:2010-") + " ", "quiet"
        )
        has_room = len(title.text) + len(filters.text) < pen.width
        rows = min(len(found), _ROWS, height - 2) + 1
        lines = self._grid.draw(
            table, pen, rows, highlight="cursor" if self.chosen else None, at=None if self.chosen else 0
        )
        return [pen.line(title, right=[filters] if has_room else [], surface="bar"), *lines]
