"""Which rules rate an event: those of its time class on its first day."""

from contextlib import suppress
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from arbiterterm.core.model import Event, Section
from arbiterterm.core.ratings.rules import TimeClass
from arbiterterm.core.ratings.time_control import minutes_for_60_moves, stated_class

CAP_ONCE_FROM = date(2022, 1, 1)
REFORM = date(2024, 3, 1)  # The floor rose to 1400, with a new first rating and the cap in every game.
WIDE_GAPS_UNRATED_FROM = date(2024, 12, 1)
NO_CAP_AT_THE_TOP_FROM = date(2025, 10, 1)


class Basis(NamedTuple):
    time_class: TimeClass
    day: date
    minutes: Fraction | None = None  # For 60 moves.
    class_assumed: bool = False
    day_assumed: bool = False

    @property
    def lowest_rating(self) -> int:
        """B.02 7.2.1."""
        return 1400 if self.day >= REFORM else 1000


def basis_of(event: Event, section: Section, today: date) -> Basis:
    time_class = section.rating_rules.time_class or stated_class(event)
    day = _first_day(event, section)
    minutes = minutes_for_60_moves(event)
    return Basis(time_class or TimeClass.STANDARD, day or today, minutes, time_class is None, day is None)


def _first_day(event: Event, section: Section) -> date | None:
    for text in (event.start_date, *section.round_dates, event.end_date):
        with suppress(ValueError):
            return date.fromisoformat(text)
    return None
