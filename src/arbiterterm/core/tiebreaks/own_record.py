"""Tie-breaks that need only the player's own card (C.07 Art. 7)."""

from decimal import Decimal
from itertools import accumulate

from arbiterterm.core.results import Colour, Outcome
from arbiterterm.core.scoring import ZERO
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.modifiers import Modifiers


def wins(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    """Art. 7.1: rounds that brought the points of a win, with or without play."""
    # A game won counts whatever it brought, since a win with Black may have a value of its own.
    won, full = Outcome.WIN, table.section.scoring.win
    return Decimal(sum([entry.outcome == won or entry.points == full for entry in table.cards[player]]))


def games_won(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    """Art. 7.2."""
    return Decimal(sum(entry.outcome == Outcome.WIN for entry in table.cards[player]))


def games_with_black(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    """Art. 7.3."""
    return Decimal(sum(entry.colour == Colour.BLACK and entry.played for entry in table.cards[player]))


def games_won_with_black(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    """Art. 7.4."""
    entries = table.cards[player]
    return Decimal(sum(entry.colour == Colour.BLACK and entry.outcome == Outcome.WIN for entry in entries))


def progressive_scores(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    """Art. 7.5: the sum of the scores after each round. A cut leaves out the earliest."""
    by_round = [ZERO] * table.rounds
    for entry in table.cards[player]:
        by_round[entry.round - 1] += entry.points
    return sum(list(accumulate(by_round))[modifiers.cut_low :], ZERO)
