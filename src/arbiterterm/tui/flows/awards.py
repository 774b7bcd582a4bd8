"""The commands for rankings and prizes. Their dialogs are loaded when asked for, not at start-up."""

from arbiterterm.core.i18n import N_
from arbiterterm.tui.command import Command, work
from arbiterterm.tui.session import Session


def _rankings(session: Session) -> None:
    from arbiterterm.tui.flows.category_rankings import choose

    choose(session)


def _prizes(session: Session) -> None:
    from arbiterterm.tui.flows.prizes import show

    show(session)


def _load_prizes(session: Session) -> None:
    from arbiterterm.tui.flows.prizes import ask_file

    ask_file(session)


COMMANDS: tuple[Command, ...] = (
    work("@", N_("Rankings"), N_("Rankings by age, sex, rating, club or group"), _rankings),
    work("$", N_("Prizes"), N_("Prizes: set them, and see who wins what"), _prizes),
    work("", "", N_("Load a prize list from a file"), _load_prizes),
)
