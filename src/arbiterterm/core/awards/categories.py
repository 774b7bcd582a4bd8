"""Who belongs to a category."""

import re
from collections.abc import Iterable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from arbiterterm.core.awards.rules import Category
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Player
from arbiterterm.core.text import fold


class Lack(Enum):
    """Why it cannot be told whether a player belongs."""

    BIRTH = auto()
    BIRTHDAY = auto()  # Only the year is known, and the cut-off day divides it.
    SEX = auto()


class Members(NamedTuple):
    ids: frozenset[int]
    unknown: dict[int, list[Lack]]  # Left out, though nothing that is known rules them out.


def parse_age_day(text: str) -> str:
    """Nothing, a year or an ISO date."""
    text = text.strip()
    try:
        if text and not re.fullmatch(r"(19|20|21)[0-9]{2}(-[0-9]{2}-[0-9]{2})?", text):
            raise ValueError(text)
        return date.fromisoformat(text).isoformat() if len(text) > 4 else text
    except ValueError:
        message = _('Ages need a year such as 2026 or a cut-off day such as 2026-09-01, not "{text}".')
        raise ArbiterError(message.format(text=text[:40])) from None


def age_limits(category: Category, age_day: str) -> tuple[int | None, int | None]:
    """The lowest and the highest age. By years U18 includes 18; on a day it stops at the 18th birthday."""
    if not age_day:
        raise ArbiterError(_("Age groups need a year or a cut-off day."))
    highest = [] if category.max_age is None else [category.max_age]
    if category.under_age is not None:
        highest.append(category.under_age - (len(age_day) > 4))
    return category.min_age, min(highest, default=None)


def groups_of(player: Player) -> list[str]:
    return [name.strip() for name in (player.groups or "").split(",") if name.strip()]


def name_key(name: str) -> str:
    """Clubs and groups are the same whatever their case, accents and spacing; `A+` is not `A`."""
    return fold(name) + name[len(name.rstrip("+-")) :] if fold(name) else name


def members(category: Category, players: Iterable[Player], age_day: str) -> Members:
    ids, unknown = set(), {}
    for player in players:
        if not (_in_band(category, player) and _is_affiliated(category, player)):
            continue
        verdicts = [_of_sex(category, player), _of_age(category, player, age_day)]
        if False in verdicts:
            continue
        if lacks := [each for each in verdicts if isinstance(each, Lack)]:
            unknown[player.id] = lacks
        else:
            ids.add(player.id)
    return Members(frozenset(ids), unknown)


def marks_only_women(players: Iterable[Player]) -> bool:
    """As many files do. A blank is then an answer, not a gap."""
    return {player.sex for player in players if player.sex} == {"w"}


def _within(value: int, lowest: int | None, highest: int | None) -> bool:
    return (lowest is None or value >= lowest) and (highest is None or value <= highest)


def _in_band(category: Category, player: Player) -> bool:
    if not category.has_band:
        return not (category.unrated and player.rating)
    if not player.rating:
        return category.unrated
    return _within(player.rating, category.min_rating, category.max_rating)


def _is_affiliated(category: Category, player: Player) -> bool:
    return all(
        wanted is None or name_key(wanted) in [name_key(each) for each in held if each]
        for wanted, held in (
            (category.club, [player.club]),
            (category.federation, [player.federation]),
            (category.group, groups_of(player)),
        )
    )


def _of_sex(category: Category, player: Player) -> bool | Lack:
    if category.sex is None:
        return True
    return player.sex == category.sex if player.sex else Lack.SEX


def _of_age(category: Category, player: Player, age_day: str) -> bool | Lack:
    if not category.has_ages:
        return True
    limits = age_limits(category, age_day)
    birth = player.birth or ""
    if not re.match("[0-9]{4}", birth):
        return Lack.BIRTH
    reached = int(age_day[:4]) - int(birth[:4])
    if len(age_day) == 4:
        return _within(reached, *limits)
    birthdays = [birth[5:]] if len(birth) > 4 else ["01-01", "12-31"]
    verdicts = {_within(reached - (birthday > age_day[5:]), *limits) for birthday in birthdays}
    return verdicts.pop() if len(verdicts) == 1 else Lack.BIRTHDAY
