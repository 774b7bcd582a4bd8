"""Requested byes, withdrawal and return. They are kept apart from pairings and outlive them."""

from dataclasses import replace

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Absence, Section, Withdrawal
from arbiterterm.core.scoring import Bye
from arbiterterm.desk.desk import Desk
from arbiterterm.reports.wording import BYE_NAMES


def set_bye(desk: Desk, key: int, round_number: int, kind: Bye | None) -> str:
    """Give a bye, or with None take it back. A late entry may get one for a round already missed."""
    with desk.transaction():
        section, player = desk.section, desk.player(key)
        words = {"name": player.name, "round": round_number, "last": section.planned_rounds}
        if kind == Bye.PAIRING:
            raise ArbiterError(_("Only the pairing gives out the bye for the odd player."))
        if not 1 <= round_number <= section.planned_rounds:
            raise ArbiterError(_("There is no round {round}; the event has {last}.").format(**words))
        if round_number < section.next_round and section.rounds[round_number - 1].seats(key):
            raise ArbiterError(_("{name} is already paired in round {round}.").format(**words))
        if kind and round_number >= section.withdrawn_from.get(key, round_number + 1):
            raise ArbiterError(_("{name} has withdrawn before round {round}.").format(**words))
        if not kind and (key, round_number) not in section.absence_of:
            raise ArbiterError(_("{name} has no bye in round {round}.").format(**words))
        absences = [each for each in section.absences if (each.player, each.round) != (key, round_number)]
        if kind:
            absences.append(Absence(key, round_number, kind))
            summary = _("{name} has a {bye} in round {round}").format(bye=_(BYE_NAMES[kind]), **words)
        else:
            summary = _("{name} no longer has a bye in round {round}").format(**words)
        absences.sort(key=lambda each: (each.player, each.round))
        desk.save(replace(section, absences=tuple(absences)), summary)
        return summary


def without_player(section: Section, key: int, first_missed: int) -> Section:
    """Byes asked for later rounds go too: nobody earns points after leaving."""
    withdrawals = [each for each in section.withdrawals if each.player != key]
    withdrawals.append(Withdrawal(key, first_missed))
    return replace(
        section,
        withdrawals=tuple(sorted(withdrawals, key=lambda each: each.player)),
        absences=tuple(each for each in section.absences if each.player != key or each.round < first_missed),
    )


def withdraw(desk: Desk, key: int) -> str:
    """From the next round to be paired."""
    with desk.transaction():
        section, player = desk.section, desk.player(key)
        if section.withdrawn_from.get(key, section.next_round + 1) <= section.next_round:
            raise ArbiterError(_("{name} has already withdrawn.").format(name=player.name))
        if section.next_round > section.planned_rounds:
            raise ArbiterError(_("The last round is paired, so there is none to withdraw from."))
        summary = _("{name} withdrawn from round {round}").format(name=player.name, round=section.next_round)
        desk.save(without_player(section, key, section.next_round), summary)
        return summary


def bring_back(desk: Desk, key: int) -> str:
    with desk.transaction():
        section, player = desk.section, desk.player(key)
        if key not in section.withdrawn_from:
            raise ArbiterError(_("{name} has not withdrawn.").format(name=player.name))
        summary = _("{name} is back in the event").format(name=player.name)
        withdrawals = tuple(each for each in section.withdrawals if each.player != key)
        desk.save(replace(section, withdrawals=withdrawals), summary)
        return summary
