"""What typed digits or letters point to: a board, a start number or a name."""

import re
from functools import lru_cache
from typing import NamedTuple

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Game, Player, Round, Section
from arbiterterm.core.text import fold
from arbiterterm.desk.results import game_on_board
from arbiterterm.reports.wording import few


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


def players_named(section: Section, paired: Round, typed: str) -> list[Player]:
    """Among everyone in the round, so that a prefix means the same whatever has been entered."""
    start = fold(typed)
    for tier in range(2):
        found = [
            player
            for player in section.players
            for spelling in _spellings(player.name)[tier]
            if spelling.startswith(start) and paired.seats(player.id)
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
    for player in section.players:
        if player.number == number:
            return by_player(paired, player)
    raise ArbiterError(_("Nobody has start number {number}.").format(number=number))


def by_player(paired: Round, player: Player) -> Target:
    games = paired.games_of.get(player.id)
    if not games:
        is_bye = player.id in paired.byes
        message = (
            _("{name} has the bye in round {round}.") if is_bye else _("{name} is not in round {round}.")
        )
        raise ArbiterError(message.format(name=player.name, round=paired.number))
    return Target(games[0], player)


def the_only(players: list[Player], paired: Round, typed: str) -> Player:
    if len(players) == 1:
        return players[0]
    if not players:
        message = _('No name in round {round} starts with "{typed}".')
        raise ArbiterError(message.format(round=paired.number, typed=typed))
    names = few([f"{player.name} (0{player.number})" for player in players], 3)
    raise ArbiterError(
        _('"{typed}" fits {count}: {names}.').format(typed=typed, count=len(players), names=names)
    )
