"""The boards of a round: all of them, or those still without a result."""

from collections.abc import Sequence

from arbiterterm.core.cards import score
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Game, Round, Section
from arbiterterm.reports.table import Column, LazyRows, Row, Table, Value
from arbiterterm.reports.wording import aligned_points, code_text, full_name, number_width, points_text

BYE_CODE = "bye"


def _result_text(code: str) -> str:
    return _("bye") if code == BYE_CODE else code_text(code)


def _columns(digits: int) -> tuple[Column, ...]:
    return (
        Column("board", _("Bd"), "right", digits, tone="strong"),
        Column("white", _("No"), "right", digits, spare=3, tone="quiet"),
        Column("white_name", _("White"), width=20, most=34),
        Column("white_rating", _("Rtg"), "right", 4, spare=2, tone="quiet"),
        Column("white_points", _("Pts"), "right", 4, spare=1, show=aligned_points, tone="quiet"),
        Column("result", _("Result"), "center", 7, show=_result_text, blank="·", tone="strong"),
        Column("black_points", _("Pts"), "left", 4, spare=1, show=points_text, tone="quiet"),
        Column("black_name", _("Black"), width=20, most=34),
        Column("black_rating", _("Rtg"), "right", 4, spare=2, tone="quiet"),
        Column("black", _("No"), "right", digits, spare=3, tone="quiet"),
        Column("marks", "", width=2, for_people_only=True, tone="quiet"),
    )


def boards_table(
    title: str, section: Section, paired: Round, games: Sequence[Game], byes: Sequence[int] = ()
) -> Table:
    """Points are those with which the players came to the round."""
    earlier = (game for each in section.rounds[: paired.number - 1] for game in each.open_games)
    unfinished = {player for game in earlier for player in (game.white, game.black)}

    def side(key: int) -> tuple[Value, Value, Value, Value]:
        player = section.by_id[key]
        return player.number, full_name(player), player.rating, score(section, key, paired.number - 1)

    def row(index: int) -> Row:
        if index >= len(games):
            board = (games[-1].board if games else 0) + index - len(games) + 1
            cells = (board, *side(byes[index - len(games)]), BYE_CODE, None, None, None, None, None)
            return Row(cells, quiet=True)
        game = games[index]
        number, name, rating, points = side(game.black)
        marks = ("s" if game.swapped else "") + ("" if game.rated else "u")
        marks += "?" if game.white in unfinished or game.black in unfinished else ""
        code = game.result.code if game.result else None
        return Row((game.board, *side(game.white), code, points, name, rating, number, marks), game.id)

    return Table(title, _columns(number_width(section)), LazyRows(len(games) + len(byes), row))


def pairings_table(section: Section, paired: Round) -> Table:
    title = _("Round {round} pairings").format(round=paired.number)
    return boards_table(title, section, paired, paired.games, paired.byes)


def missing_table(section: Section, paired: Round) -> Table:
    title = _("Round {round} missing results").format(round=paired.number)
    return boards_table(title, section, paired, paired.open_games)
