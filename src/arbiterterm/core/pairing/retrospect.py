"""A section as it stood when one of its rounds was to be paired."""

from collections.abc import Collection
from dataclasses import replace

from arbiterterm.core.model import Section, Withdrawal


def before_round(section: Section, number: int, present: Collection[int] | None = None) -> Section:
    """Its next round is `number`. By default those are present who were seated in that round."""
    if number >= section.next_round and present is None:
        return section
    if present is None:
        paired = section.rounds[number - 1]
        present = {*paired.games_of, *paired.byes}
    return replace(
        section,
        rounds=section.rounds[: number - 1],
        absences=tuple(each for each in section.absences if each.round != number),
        withdrawals=tuple(Withdrawal(each.id, number) for each in section.players if each.id not in present),
    )
