"""The development coefficient K (B.02 8.3.3)."""

from enum import StrEnum
from typing import NamedTuple

from arbiterterm.core.model import Player
from arbiterterm.core.ratings.basis import Basis
from arbiterterm.core.ratings.rules import TimeClass

_MOST_K_TIMES_GAMES = 700


class KSource(StrEnum):
    """Only the first two are certain: the rest depend on a past that the event does not record."""

    LIST = "list"
    RATING = "rating"  # 2400 or more.
    TITLE = "title"  # A GM or an IM has almost always had 2400.
    JUNIOR = "junior"
    USUAL = "usual"
    NO_BIRTH_DATE = "no-birth-date"


class KFactor(NamedTuple):
    value: int
    source: KSource
    uncut: int  # Before the 700 rule.

    @property
    def is_assumed(self) -> bool:
        return self.source not in (KSource.LIST, KSource.RATING)


def k_factor(player: Player, games: int, basis: Basis) -> KFactor:
    k, source = _uncut(player, basis)
    return KFactor(min(k, _MOST_K_TIMES_GAMES // max(games, 1)), source, k)


def _uncut(player: Player, basis: Basis) -> tuple[int, KSource]:
    rating = player.rating or 0
    if player.k_factor:
        return player.k_factor, KSource.LIST
    if rating >= 2400:
        return 10, KSource.RATING
    if player.title in ("GM", "IM") and basis.time_class == TimeClass.STANDARD:
        return 10, KSource.TITLE
    if rating >= 2300:
        return 20, KSource.USUAL
    year = (player.birth or "")[:4]
    if not year.isdecimal():
        return 20, KSource.NO_BIRTH_DATE
    return (40, KSource.JUNIOR) if basis.day.year - int(year) <= 18 else (20, KSource.USUAL)
