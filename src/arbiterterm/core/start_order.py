"""Start numbers (C.04.2 Art. 2)."""

from collections.abc import Sequence
from dataclasses import replace

from arbiterterm.core.model import Player
from arbiterterm.core.text import fold

TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")

# Art. 2.3: once this round is paired, correcting a player's data no longer changes numbers.
NUMBERS_FIXED_FROM_ROUND = 4


def title_rank(title: str | None) -> int:
    return TITLES.index(title) if title in TITLES else len(TITLES)


def alphabetical(player: Player) -> tuple[str, str]:
    """Family name first, so that "Li, Zhao" comes before "Lin, An"."""
    first_part = player.family_name if "," in player.name else player.name.partition(" ")[0]
    return fold(first_part), fold(player.name)


def strength(player: Player) -> tuple[int, int, tuple[str, str]]:
    """Art. 2.2: rating, then title, then name."""
    return -(player.rating or 0), title_rank(player.title), alphabetical(player)


def numbered(players: Sequence[Player]) -> list[Player]:
    return [
        player if player.number == number else replace(player, number=number)
        for number, player in enumerate(players, 1)
    ]


def with_newcomers(field: Sequence[Player], newcomers: Sequence[Player]) -> list[Player]:
    """Give each newcomer the place that their strength earns (Art. 2.4).

    The others keep their order, which in an imported event need not follow the ratings.
    """
    everyone = [*field, *newcomers]
    by_strength = sorted(range(len(everyone)), key=lambda index: strength(everyone[index]))
    in_old_order = iter(field)
    return numbered([next(in_old_order) if index < len(field) else everyone[index] for index in by_strength])
