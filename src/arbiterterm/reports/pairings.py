"""The boards of a round: all of them, or those still without a result."""

from collections.abc import Sequence
from dataclasses import replace

from arbiterterm.core.acceleration import points_in_round
from arbiterterm.core.cards import ScoresAfter
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Game, Round, Section
from arbiterterm.core.scoring import Points
from arbiterterm.reports.acceleration import virtual_column
from arbiterterm.reports.table import Column, LazyRows, Row, Table, Value
from arbiterterm.reports.wording import aligned_points, code_text, full_name, number_width, points_text

BYE_CODE = "bye"


def _result_text(code: str) -> str:
    return _("bye") if code == BYE_CODE else code_text(code)


def _columns(digits: int, virtual: dict[int, Points]) -> tuple[Column, ...]:
    for_white = [virtual_column("white_virtual", "", virtual)] if virtual else []
    for_black = [virtual_column("black_virtual", "", virtual)] if virtual else []
    black_points = Column("black_points", _("Pts"), "left", 4, spare=1, show=points_text, tone="quiet")
    names = 17 if virtual else 20
    return (
        Column("board", _("Bd"), "right", digits, tone="strong"),
        Column("white", _("No"), "right", digits, spare=3, tone="quiet"),
        Column("white_name", _("White"), width=names, most=34),
        Column("white_rating", _("Rtg"), "right", 4, spare=2, tone="quiet"),
        Column("white_points", _("Pts"), "right", 4, spare=1, show=aligned_points, tone="quiet"),
        *for_white,
        Column("result", _("Result"), "center", 7, show=_result_text, blank="·", tone="strong"),
        replace(black_points, align="right", show=aligned_points) if virtual else black_points,
        *for_black,
        Column("black_name", _("Black"), width=names, most=34),
        Column("black_rating", _("Rtg"), "right", 4, spare=2, tone="quiet"),
        Column("black", _("No"), "right", digits, spare=3, tone="quiet"),
        Column("marks", "", width=2, for_people_only=True, tone="quiet"),
    )


def boards_table(
    title: str,
    section: Section,
    paired: Round,
    games: Sequence[Game],
    byes: Sequence[int] = (),
    *,
    known: ScoresAfter | None = None,
) -> Table:
    """Points are those with which the players came to the round. Any virtual points follow them."""
    scores = ScoresAfter(section, paired.number - 1) if known is None else known
    virtual = points_in_round(section, paired.number)
    earlier = (game for each in section.rounds[: paired.number - 1] for game in each.open_games)
    unfinished = {player for game in earlier for player in (game.white, game.black)}

    def side(key: int) -> tuple[Value, ...]:
        player = section.by_id[key]
        cells = player.number, full_name(player), player.rating, scores[key]
        return (*cells, virtual.get(key)) if virtual else cells

    def row(index: int) -> Row:
        if index >= len(games):
            board = (games[-1].board if games else 0) + index - len(games) + 1
            alone = side(byes[index - len(games)])
            return Row((board, *alone, BYE_CODE, *[None] * len(alone), None), quiet=True)
        game = games[index]
        number, name, rating, *points = side(game.black)
        marks = ("h" if game.by_hand else "") + ("s" if game.swapped else "") + ("" if game.rated else "u")
        marks += "?" if game.white in unfinished or game.black in unfinished else ""
        code = game.result.code if game.result else None
        return Row((game.board, *side(game.white), code, *points, name, rating, number, marks), game.id)

    return Table(title, _columns(number_width(section), virtual), LazyRows(len(games) + len(byes), row))


def pairings_table(section: Section, paired: Round) -> Table:
    title = _("Round {round} pairings").format(round=paired.number)
    if points_in_round(section, paired.number):
        title = _("{title} (accelerated: + marks virtual points)").format(title=title)
    return boards_table(title, section, paired, paired.games, paired.byes)


def missing_table(section: Section, paired: Round) -> Table:
    title = _("Round {round} missing results").format(round=paired.number)
    return boards_table(title, section, paired, paired.open_games)
