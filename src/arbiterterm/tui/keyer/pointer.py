"""What typed digits or letters point to: a board, a start number or a name."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Game, Player, Round, Section
from arbiterterm.core.text import fold
from arbiterterm.desk.results import game_on_board
from arbiterterm.reports.wording import BYE_NAMES, few


class Target(NamedTuple):
    game: Game
    subject: Player  # The one whom a sign speaks of.


def is_number(typed: str) -> bool:
    return typed.isascii() and typed.isdigit()


@lru_cache(maxsize=16_384)
def _spellings(name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The name folded to start at its family name, and to start at each other word."""
    words = [word for word in map(fold, re.split(r"[\s,-]+", name)) if word]
    turns = ["".join(words[start:] + words[:start]) for start in range(len(words))]
    if "," in name or len(turns) < 2:
        return tuple(turns[:1]), tuple(turns[1:])
    # Without a comma, either end may be the family name.
    return (turns[0], turns[-1]), tuple(turns[1:-1])


def players_named(players: Sequence[Player], typed: str, paired: Round | None = None) -> list[Player]:
    """In a round everyone seated counts, so that a prefix means the same whatever has been entered."""
    start = fold(typed)
    for tier in range(2):
        found = [
            player
            for player in players
            for spelling in _spellings(player.name)[tier]
            if spelling.startswith(start) and (paired is None or paired.seats(player.id))
        ]
        if found:
            return list({player.id: player for player in found}.values())
    return []


def after_hyphen(player: Player, typed: str) -> str:
    """The rest of the name, if what was typed is all that stands before one of its hyphens."""
    for hyphen in re.finditer("-", player.name):
        before = fold(player.name[: hyphen.start()])
        if typed and not is_number(typed) and before.endswith(fold(typed)):
            return fold(player.name[hyphen.end() :])
    return ""


def by_number(section: Section, paired: Round, typed: str) -> Target:
    number = int(typed)
    if not typed.startswith("0"):
        game = game_on_board(section, paired, number)
        return Target(game, section.by_id[game.white])
    return by_player(section, paired, with_number(section, number))


def with_number(section: Section, number: int) -> Player:
    for player in section.players:
        if player.number == number:
            return player
    raise ArbiterError(_("Nobody has start number {number}.").format(number=number))


def by_player(section: Section, paired: Round, player: Player) -> Target:
    if games := paired.games_of.get(player.id):
        return Target(games[0], player)
    absence = section.absence_of.get((player.id, paired.number))
    if player.id in paired.byes:
        message = _("{name} has the bye in round {round}.")
    elif absence:
        message = _("{name} has a {bye} in round {round}.")
    elif not section.is_present(player.id, paired.number):
        message = _("{name} has withdrawn.")
    else:
        message = _("{name} is not paired in round {round}.")
    bye = _(BYE_NAMES[absence.kind]) if absence else ""
    raise ArbiterError(message.format(name=player.name, round=paired.number, bye=bye))


def the_only(players: list[Player], typed: str) -> Player:
    if len(players) == 1:
        return players[0]
    if not players:
        raise ArbiterError(_('No name starts with "{typed}".').format(typed=typed))
    names = few([f"{player.name} (0{player.number})" for player in players], 3)
    raise ArbiterError(
        _('"{typed}" fits {count}: {names}.').format(typed=typed, count=len(players), names=names)
    )
