"""The commands for ratings, cards and norms. Their dialogs are loaded when first asked for."""

from arbiterterm.core.i18n import N_
from arbiterterm.tui.command import Command, work
from arbiterterm.tui.session import Session


def _ratings(session: Session) -> None:
    from arbiterterm.tui.flows.rating_views import show_ratings

    show_ratings(session)


def _card(session: Session) -> None:
    from arbiterterm.tui.flows.rating_views import show_card

    show_card(session)


def _norms(session: Session) -> None:
    from arbiterterm.tui.flows.rating_views import show_norms

    show_norms(session)


COMMANDS: tuple[Command, ...] = (
    work("%", N_("Ratings"), N_("Rating changes, performances and first ratings"), _ratings),
    work("#", N_("Player card"), N_("A player's card: games, colours, floats, progress"), _card),
    work("!", N_("Norms"), N_("Title norms, what they still need, and the IT1"), _norms),
)
