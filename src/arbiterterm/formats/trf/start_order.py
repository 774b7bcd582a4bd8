"""The start order: by the numbers in the file or, after `XXC rank`, by the order of its lines."""

from dataclasses import replace

from arbiterterm.core.i18n import _
from arbiterterm.core.model import Player, Section
from arbiterterm.formats.messages import Notes
from arbiterterm.formats.trf.player_lines import Lines
from arbiterterm.formats.trf.records import Records
from arbiterterm.formats.trf.settings import engine_options


def start_order(records: Records, lines: Lines, notes: Notes) -> tuple[Player, ...]:
    """The ids are still the file's numbers, by which its other records name the players."""
    players = [line.player for line in lines.values()]
    in_order = sorted(players, key=lambda player: player.number)
    if "rank" not in engine_options(records) or players == in_order:
        return tuple(in_order)
    notes.add(
        _(
            "The players have new start numbers in the order of their lines, as the XXC line asks; "
            "these notes use the old ones."
        )
    )
    return tuple(replace(player, number=number) for number, player in enumerate(players, 1))


def with_numbers_as_ids(section: Section) -> Section:
    new = {player.id: player.number for player in section.players}
    if all(old == number for old, number in new.items()):
        return section
    rounds = (
        replace(
            paired,
            games=tuple(replace(game, white=new[game.white], black=new[game.black]) for game in paired.games),
            byes=tuple(new[player] for player in paired.byes),
        )
        for paired in section.rounds
    )
    virtual_points = (replace(each, player=new[each.player]) for each in section.virtual_points)
    return replace(
        section,
        players=tuple(replace(player, id=player.number) for player in section.players),
        rounds=tuple(rounds),
        absences=tuple(replace(each, player=new[each.player]) for each in section.absences),
        withdrawals=tuple(replace(each, player=new[each.player]) for each in section.withdrawals),
        virtual_points=tuple(sorted(virtual_points, key=lambda each: (each.round, each.player))),
        bans=tuple(replace(ban, players=tuple(new[each] for each in ban.players)) for ban in section.bans),
        adjustments=tuple(replace(each, player=new[each.player]) for each in section.adjustments),
    )
