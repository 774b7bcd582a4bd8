"""What a reader hands back: the event, and what the arbiter should know about it."""

from dataclasses import dataclass

from arbiterterm.core.model import Event


@dataclass(frozen=True)
class Imported:
    event: Event
    notes: tuple[str, ...] = ()  # A sentence for each assumption and each total that does not add up.
    repairable: int = 0  # Players whose stated total hides byes that `repair=True` would restore; then 0.
