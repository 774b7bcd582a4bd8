"""Standings and Crosstable: lists of players that follow the results live, and take them too."""

from abc import abstractmethod

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Game, Player, Section
from arbiterterm.core.tiebreaks.registry import left_out
from arbiterterm.reports.standings import crosstable, standings_table
from arbiterterm.reports.table import Table
from arbiterterm.tui.drawing.lines import Line, Pen, Span
from arbiterterm.tui.keyer.keyer import Keyer
from arbiterterm.tui.keyer.pointer import Target
from arbiterterm.tui.screens.empty import what_next
from arbiterterm.tui.screens.taking_results import ResultScreen
from arbiterterm.tui.session import Session


class RankingScreen(ResultScreen):
    def __init__(self, session: Session, keyer: Keyer) -> None:
        super().__init__(session, keyer)
        self.after: int | None = None  # The round up to which it counts, unless that is the last.
        self._built: tuple[Section, Table] | None = None
        self._sought: int | None = None  # Found when next drawn, so that a burst ranks the field once.

    @abstractmethod
    def build(self, section: Section) -> Table: ...

    def table(self) -> Table:
        section = self.session.section
        if self._built is None or self._built[0] is not section:
            self._built = (section, self.build(section))
        table = self._built[1]
        if self._sought is not None:
            self.grid.cursor, self._sought = self._row_of(table, self._sought), None
        return table

    def opened(self) -> None:
        super().opened()
        self.after = self._built = None
        if codes := left_out(self.session.section):
            message = _("Ranked without {codes}, which cannot be computed here. /t changes the tie-breaks.")
            self.session.say(message.format(codes=", ".join(codes)), "warning")

    def navigate(self, key: str) -> bool:
        if key in ("left", "right"):
            self.grid.left = max(self.grid.left + (1 if key == "right" else -1), 0)
        elif key in ("up", "down", "pageup", "pagedown", "home", "end"):
            self.grid.move(key, len(self.table().rows))
        else:
            return False
        return True

    def step_round(self, step: int) -> None:
        last = len(self.session.section.rounds)
        number = max((self.after or last) + step, 1)
        self.after, self._built = number if number < last else None, None

    def game_at_cursor(self) -> Game:
        self.round()
        raise ArbiterError(_("Which board? Here a result needs a board number or a name first."))

    def move_to(self, target: Target) -> None:
        self._sought = target.subject.id
        if self.after:  # An entry is for the current round, so that is what must be in view.
            self.after = self._built = None

    def start_run(self, target: Target | None) -> None:
        """There are no runs here. Enter only goes to the player pointed to."""
        if target:
            self.move_to(target)

    def advance(self) -> None:
        self.in_run = False

    def player_in_view(self) -> Player | None:
        target = self.pointed()
        rows = self.table().rows[self.grid.cursor : self.grid.cursor + 1]
        return (
            target.subject if target else self.session.section.by_id.get(rows[0].about or 0) if rows else None
        )

    def how_to_enter(self) -> str:
        return _("Type a board number or a name to enter a result of round {round}.").format(
            round=self.round().number
        )

    def body(self, pen: Pen, height: int) -> list[Line]:
        if not self.session.section.players:
            return what_next(pen, height, _("There are no players yet."), ("/e", _("enter the players")))
        table, target = self.table(), self.pointed()
        at = self._row_of(table, target.subject.id) if target else None
        title = pen.line(Span(f"  {table.title}", "warning" if self.after else "strong"))
        return [
            title,
            *self.grid.draw(table, pen, height - 1, highlight="cursor" if target else "selection", at=at),
        ]

    def _row_of(self, table: Table, player: int) -> int:
        return next((index for index, row in enumerate(table.rows) if row.about == player), self.grid.cursor)


class StandingsScreen(RankingScreen):
    def build(self, section: Section) -> Table:
        return standings_table(section, self.after)

    def own_hints(self) -> list[tuple[str, str]]:
        return [("< >", _("round"))]


class CrosstableScreen(RankingScreen):
    by_rank = True

    def build(self, section: Section) -> Table:
        return crosstable(section, self.after, by_rank=self.by_rank)

    def switch_order(self) -> None:
        player = self.player_in_view()
        self.by_rank, self._built = not self.by_rank, None
        self._sought = player.id if player else None

    def own_hints(self) -> list[tuple[str, str]]:
        return [("←→", _("scroll")), ("/o", _("by number") if self.by_rank else _("by rank"))]
