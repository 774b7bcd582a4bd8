"""The commands for rating lists. Their dialogs are loaded when asked for, not at start-up."""

from arbiterterm.core.i18n import N_
from arbiterterm.tui.command import EVERYWHERE, Command, work
from arbiterterm.tui.session import Session


def show(session: Session) -> None:
    from arbiterterm.tui.flows.rating_list_shelf import ShelfView

    session.dialog = ShelfView(session)


def _import(session: Session) -> None:
    from arbiterterm.tui.flows.rating_list_import import ask_file

    ask_file(session)


def _refresh(session: Session) -> None:
    from arbiterterm.tui.flows.rating_list_refresh import preview

    preview(session)


COMMANDS: tuple[Command, ...] = (
    work("&", N_("Rating lists"), N_("Rating lists: import, order, refresh ratings"), show, EVERYWHERE),
    work("", "", N_("Import a rating list"), _import, EVERYWHERE),
    work("", "", N_("Refresh ratings from the lists"), _refresh),
)
