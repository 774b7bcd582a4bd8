"""From the rows of an event file to frozen values."""

import json
import sqlite3
from dataclasses import fields, replace
from typing import Any, NamedTuple

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.model import (
    Absence,
    Adjustment,
    Ban,
    Event,
    Game,
    Player,
    RatingKind,
    Round,
    Section,
    VirtualPoints,
    Withdrawal,
)
from arbiterterm.core.plain_values import Reader
from arbiterterm.core.results import RESULT_CODES, Colour, Result
from arbiterterm.core.scoring import Bye, Points, Scoring
from arbiterterm.core.text import clean
from arbiterterm.store.soundness import checked
from arbiterterm.store.writing import RULES

_RESULTS: dict[tuple[Any, Any], Result | None] = {(None, None): None}
_RESULTS |= {(str(result.white), str(result.black)): result for result in RESULT_CODES}
_RULE_TYPES = {field.name: field.type for field in fields(Section) if field.name in RULES}
_PLAYER_COLUMNS = ", ".join(field.name for field in fields(Player))


class Overview(NamedTuple):
    """Enough to list an event without loading it."""

    name: str
    players: int
    rounds: int
    planned_rounds: int
    missing: int


def overview(connection: sqlite3.Connection) -> Overview:
    query = """
        SELECT name, (SELECT count(*) FROM players), (SELECT coalesce(max(round), 0) FROM rounds),
            (SELECT max(planned_rounds) FROM sections),
            (SELECT count(*) FROM games WHERE white_outcome IS NULL OR white_outcome = 'adjourned')
        FROM event
    """
    name, *counts = connection.execute(query).fetchall()[0]
    return Overview(clean(name), *map(int, counts))


def event(connection: sqlite3.Connection) -> Event:
    name, stored = connection.execute("SELECT name, details FROM event").fetchall()[0]
    details: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in json.loads(stored).items()
    }
    sections = connection.execute("SELECT * FROM sections ORDER BY position").fetchall()
    return checked(Event(name, tuple(_section(connection, row) for row in sections), **details))


def _section(connection: sqlite3.Connection, row: sqlite3.Row) -> Section:
    def rows(columns: str, table: str, order: str) -> list[Any]:
        query = f"SELECT {columns} FROM {table} WHERE section = ? ORDER BY {order}"
        return connection.execute(query, (row["id"],)).fetchall()

    games: dict[int, list[Game]] = {number: [] for (number,) in rows("round", "rounds", "round")}
    game_columns = (
        "round, id, board, white, black, white_outcome, black_outcome, rated, swapped, match, by_hand"
    )
    for number, key, board, white, black, one, other, rated, swapped, match, by_hand in rows(
        game_columns, "games", "round, board, id"
    ):
        result = _RESULTS[one, other]
        games[number].append(
            Game(key, board, white, black, result, bool(rated), bool(swapped), match, bool(by_hand))
        )
    byes: dict[int, list[int]] = {number: [] for number in games}
    for number, player in rows("round, player", "pairing_byes", "rowid"):
        byes[number].append(player)

    scoring: dict[str, Any] = {key: _points(value) for key, value in json.loads(row["scoring"]).items()}
    return Section(
        id=row["id"],
        name=row["name"],
        planned_rounds=row["planned_rounds"],
        system=row["system"],
        scoring=Scoring(**scoring),
        first_colour=Colour(row["first_colour"]),
        tiebreaks=tuple(json.loads(row["tiebreaks"])),
        round_dates=tuple(json.loads(row["round_dates"])),
        players=tuple(map(_player, rows(_PLAYER_COLUMNS, "players", "number"))),
        rounds=tuple(Round(number, tuple(games[number]), tuple(byes[number])) for number in games),
        absences=tuple(
            Absence(player, number, Bye(kind), _points(points))
            for player, number, kind, points in rows("player, round, kind, points", "absences", "1, 2")
        ),
        withdrawals=tuple(Withdrawal(*each) for each in rows("player, round", "withdrawals", "player")),
        virtual_points=tuple(
            VirtualPoints(player, number, Points(points))
            for player, number, points in rows("player, round, points", "virtual_points", "1, 2")
        ),
        bans=tuple(
            Ban(tuple(json.loads(players)), first, last)
            for players, first, last in rows("players, first_round, last_round", "bans", "position")
        ),
        adjustments=tuple(
            Adjustment(player, number, Points(points), bool(affects_pairing), reason)
            for player, number, points, affects_pairing, reason in rows(
                "player, round, points, affects_pairing, reason", "adjustments", "position"
            )
        ),
        **_rules(json.loads(row["rules"])),
    )


def _player(row: sqlite3.Row) -> Player:
    player = Player(*row)
    if player.rating_kind is None:
        return player
    return replace(player, rating_kind=RatingKind(player.rating_kind))


def _rules(stored: dict[str, object]) -> dict[str, Any]:
    try:
        return {name: Reader("").read(_RULE_TYPES[name], value, name) for name, value in stored.items()}
    except ArbiterError as error:
        raise ValueError(error) from error


def _points(text: str | None) -> Points | None:
    return None if text is None else Points(text)
