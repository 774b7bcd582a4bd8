"""What a reader hands back: the event, and what the arbiter should know about it."""

from typing import NamedTuple

from arbiterterm.core.model import Event


class StatedRanks(NamedTuple):
    """The standings as a file gives them."""

    order: tuple[str, ...] = ()  # The codes that it ranks by, PTS among them.
    ranks: tuple[tuple[int, int], ...] = ()  # Start number and rank, for those who have one.


class Imported(NamedTuple):
    event: Event
    notes: tuple[str, ...] = ()  # A sentence for each assumption and each total that does not add up.
    repairable: int = 0  # Players whose stated total hides byes that `repair=True` would restore; then 0.
    stated: StatedRanks = StatedRanks()
    warning: str | None = None  # The one of the notes that no answer about pairings may go without.
