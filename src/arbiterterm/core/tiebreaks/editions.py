"""Which edition of C.07 an event comes under."""

import re
from dataclasses import replace

from arbiterterm.core.i18n import N_, _
from arbiterterm.core.model import Event, Section
from arbiterterm.core.tiebreaks.rules import Edition

_IN_FORCE_FROM = {Edition.CURRENT: "2026-03-01", Edition.OF_2024: "2024-08-01", Edition.OF_2023: "2023-09-01"}

EDITION_NAMES = {
    Edition.CURRENT: N_("rules of 2026"),
    Edition.OF_2024: N_("rules of 2024"),
    Edition.OF_2023: N_("rules of 2023"),
    Edition.VIRTUAL: N_("virtual-opponent rules"),
}


def edition_on(day: str) -> Edition:
    """The current one where `day` is no ISO date."""
    if not re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", day):
        return Edition.CURRENT
    return next((each for each, first in _IN_FORCE_FROM.items() if day >= first), Edition.VIRTUAL)


def starting_on(section: Section, day: str) -> Section:
    rules, edition = section.tiebreak_rules, edition_on(day)
    if rules.by_date == edition:
        return section
    return replace(section, tiebreak_rules=replace(rules, by_date=edition))


def dated(event: Event) -> Event:
    """The event with every section told which edition its first day gives."""
    return replace(event, sections=tuple(starting_on(each, event.start_date) for each in event.sections))


def with_edition(section: Section, by_hand: Edition | None) -> Section:
    """None leaves the choice to the date."""
    return replace(section, tiebreak_rules=replace(section.tiebreak_rules, by_hand=by_hand))


def edition_sentence(section: Section) -> str:
    rules = section.tiebreak_rules
    if rules.by_hand:
        message = _("Tie-breaks follow FIDE's {rules}, chosen by hand.")
    elif rules.by_date == Edition.CURRENT:
        message = _("Tie-breaks follow FIDE's {rules}.")
    else:
        message = _("Tie-breaks follow FIDE's {rules}, in force on the event's first day.")
    return message.format(rules=_(EDITION_NAMES[rules.edition]))
