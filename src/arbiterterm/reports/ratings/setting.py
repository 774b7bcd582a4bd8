"""The event as all these reports see it, and what had to be assumed about it."""

from datetime import date

from arbiterterm.core.i18n import N_, _
from arbiterterm.core.model import Event, Section
from arbiterterm.core.ratings.basis import CAP_ONCE_FROM, Basis, basis_of
from arbiterterm.core.ratings.rules import TimeClass

CLASS_NAMES = {TimeClass.STANDARD: N_("standard"), TimeClass.RAPID: N_("rapid"), TimeClass.BLITZ: N_("blitz")}


def basis_today(event: Event, section: Section) -> Basis:
    return basis_of(event, section, date.today())


def as_of(title: str, section: Section, after: int | None) -> str:
    rounds = section.rounds[:after]
    if not rounds:
        return title
    is_open = any(paired.open_games for paired in rounds)
    message = _("{title} during round {round}") if is_open else _("{title} after round {round}")
    return message.format(title=title, round=len(rounds))


def basis_notes(basis: Basis) -> list[str]:
    notes = []
    if basis.class_assumed:
        notes.append(_("The time class is not known; standard is assumed."))
    if basis.day_assumed:
        notes.append(_("The event has no date; today's rules and ages are assumed."))
    if basis.day < CAP_ONCE_FROM:
        notes.append(_("The rules before 2022 are not known here, so the figures may differ from FIDE's."))
    if basis.minutes is not None and basis.minutes <= 3:
        notes.append(_("FIDE does not rate games of 3 minutes or less."))
    elif basis.minutes is not None and basis.time_class == TimeClass.STANDARD and basis.minutes < 120:
        message = _(
            "The time control is too short for FIDE to rate a game with a player of {rating} or more."
        )
        notes.append(
            message.format(rating=2400 if basis.minutes >= 90 else 1800 if basis.minutes >= 60 else 1400)
        )
    return notes
