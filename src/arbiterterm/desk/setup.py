"""The event's name, details and rules."""

from dataclasses import replace

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.limits import MAX_NAME_LENGTH, MAX_ROUNDS, MAX_SWISS_ROUNDS
from arbiterterm.core.model import Event, Section
from arbiterterm.core.text import clean
from arbiterterm.core.tiebreaks.editions import dated, starting_on
from arbiterterm.desk.desk import Desk

_RULES = ("scoring", "first_colour", "tiebreaks")


def check_name(name: str) -> str:
    name = clean(name)
    if not name:
        raise ArbiterError(_("An event needs a name."))
    if len(name) > MAX_NAME_LENGTH:
        raise ArbiterError(_("An event's name has at most {most} characters.").format(most=MAX_NAME_LENGTH))
    return name


def check_system(section: Section) -> None:
    from arbiterterm.core.pairing.systems import SYSTEMS

    if section.system not in SYSTEMS:
        message = _('"{system}" is not a pairing system on offer; use {offered}.')
        raise ArbiterError(message.format(system=section.system, offered=", ".join(SYSTEMS)))


def check_rounds(section: Section) -> None:
    most = MAX_ROUNDS if section.system == "round-robin" else MAX_SWISS_ROUNDS
    if not 1 <= section.planned_rounds <= most:
        message = _("The number of rounds must be from 1 to {most}, not {rounds}.")
        raise ArbiterError(message.format(most=most, rounds=section.planned_rounds))
    if section.planned_rounds < len(section.rounds):
        message = _("Round {round} is already paired, so the event cannot end before it.")
        raise ArbiterError(message.format(round=len(section.rounds)))


def with_rounds(section: Section, count: int) -> Section:
    """What was arranged for rounds that no longer exist goes with them."""
    changed = replace(section, planned_rounds=count)
    check_rounds(changed)
    if count >= section.planned_rounds:
        return changed
    return replace(
        changed,
        absences=tuple(each for each in section.absences if each.round <= count),
        virtual_points=tuple(each for each in section.virtual_points if each.round <= count),
        round_dates=section.round_dates[:count],
    )


def too_many_rounds(section: Section) -> str | None:
    """A warning where a Swiss is likely to run out of opponents."""
    players = len(section.players) - len(section.withdrawals)
    if players < 2 or section.planned_rounds < players - 2 or section.planned_rounds < min(players, 4):
        return None
    message = _(
        "{players} players may run out of Swiss pairings in {rounds} rounds; a round robin would not."
    )
    return message.format(players=players, rounds=section.planned_rounds)


def change_setup(desk: Desk, details: Event, rules: Section) -> None:
    """Take the event's details from `details`, and the section's rules from `rules`."""
    with desk.transaction():
        old = desk.section
        new = replace(
            with_rounds(old, rules.planned_rounds), **{name: getattr(rules, name) for name in _RULES}
        )
        if old.rounds and new.scoring != old.scoring:
            raise ArbiterError(_("The scoring is fixed once round 1 is paired."))
        if old.rounds and new.first_colour != old.first_colour:
            raise ArbiterError(_("The first colour is fixed once round 1 is paired."))
        event = dated(replace(details, name=check_name(details.name), sections=desk.event.sections))
        desk.save(starting_on(new, event.start_date), _("Event settings changed"), event=event)
