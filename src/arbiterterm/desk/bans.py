"""Forbidden pairs and groups. Those of paired rounds are a record, which checks and explanations rely on."""

from dataclasses import replace

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Ban, Section
from arbiterterm.desk.desk import Desk
from arbiterterm.reports.wording import few_names


def check_round_left(section: Section) -> None:
    if section.next_round > section.planned_rounds:
        raise ArbiterError(_("The last round is paired, so there is none left for a ban."))


def add_ban(desk: Desk, ban: Ban) -> str:
    with desk.transaction():
        section = desk.section
        check_round_left(section)
        ban = replace(ban, players=tuple(sorted({desk.player(each).id for each in ban.players})))
        if len(ban.players) < 2:
            raise ArbiterError(_("A ban needs at least two different players."))
        last = section.planned_rounds if ban.last_round is None else ban.last_round
        if not section.next_round <= ban.first_round <= last <= section.planned_rounds:
            message = _("A ban runs forwards within the rounds still to pair, {first} to {last}.")
            raise ArbiterError(message.format(first=section.next_round, last=section.planned_rounds))
        if ban in section.bans:
            raise ArbiterError(_("That ban is already in the list."))
        summary = _("{names} may not meet").format(names=few_names(section, ban.players, 4))
        desk.save(replace(section, bans=(*section.bans, ban)), summary)
        return summary


def lift_ban(desk: Desk, ban: Ban) -> str:
    """For the rounds still to pair."""
    with desk.transaction():
        section = desk.section
        if ban not in section.bans:
            raise ArbiterError(_("Someone else has just changed that ban."))
        if (ban.last_round or section.planned_rounds) < section.next_round:
            raise ArbiterError(_("The rounds of that ban are all paired, so it stays on record."))
        served = (
            [replace(ban, last_round=len(section.rounds))] if ban.first_round < section.next_round else []
        )
        at = section.bans.index(ban)
        summary = _("Ban on {names} lifted from round {round}").format(
            names=few_names(section, ban.players, 4), round=section.next_round
        )
        desk.save(replace(section, bans=(*section.bans[:at], *served, *section.bans[at + 1 :])), summary)
        return summary
