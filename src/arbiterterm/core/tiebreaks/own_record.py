"""Tie-breaks that need only the player's own card (C.07 Art. 7)."""

from collections.abc import Callable
from decimal import Decimal
from itertools import accumulate

from arbiterterm.core.cards import CardEntry
from arbiterterm.core.results import Colour, Outcome
from arbiterterm.core.scoring import HALF, ONE, ZERO
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.modifiers import Modifiers
from arbiterterm.core.tiebreaks.unplayed import is_voluntary
from arbiterterm.core.tiebreaks.working import Working, terms

_WON = frozenset({Outcome.WIN, Outcome.FORFEIT_WIN})


def classic_points(entry: CardEntry) -> Decimal:
    """A game's result as 1, ½ or 0, whatever the event's scoring."""
    return ONE if entry.outcome in _WON else HALF if entry.outcome == Outcome.DRAW else ZERO


def _counted(table: Crosstable, player: int, counts: Callable[[CardEntry], bool]) -> Working:
    entries = table.cards[player]
    return terms(entries, [ONE if counts(entry) else ZERO for entry in entries])


def wins(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 7.1: rounds that brought the points of a win, with or without play."""
    # A game won counts whatever it brought, since a win with Black may have a value of its own.
    won, full = Outcome.WIN, table.section.scoring.win
    return _counted(table, player, lambda entry: entry.outcome == won or entry.points == full)


def games_won(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 7.2."""
    return _counted(table, player, lambda entry: entry.outcome in _WON and table.is_game(entry))


def games_with_black(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 7.3."""
    return _counted(table, player, lambda entry: entry.colour == Colour.BLACK and table.is_game(entry))


def games_won_with_black(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 7.4."""
    return _counted(
        table,
        player,
        lambda each: each.colour == Colour.BLACK and each.outcome in _WON and table.is_game(each),
    )


def progressive_scores(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 7.5: the sum of the scores after each round. A cut leaves out the earliest."""
    entries = table.cards[player]
    totals = accumulate(entry.points for entry in entries)
    last_of_round = {
        entry.round: (entry, total) for entry, total in zip(entries, totals, strict=True)
    }.values()
    working = terms([entry for entry, _total in last_of_round], [total for _entry, total in last_of_round])
    return working._replace(dropped=list(range(min(modifiers.cut_low, table.rounds))))


def rounds_elected(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 7.6. Two games in one round are one round."""
    by_round: dict[int, CardEntry] = {}
    for entry in table.cards[player]:
        if entry.round not in by_round or not is_voluntary(entry):
            by_round[entry.round] = entry
    entries = list(by_round.values())
    return terms(
        entries, [ONE if table.is_game(each) or not is_voluntary(each) else ZERO for each in entries]
    )


def standard_points(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 7.7: 1, ½ or 0 for more than the opponent made, the same, or less. A bye is set against a draw."""
    values = []
    entries = table.cards[player]
    for position, entry in enumerate(entries):
        other = table.section.scoring.draw
        if entry.opponent is not None:
            meeting = (entry.round, entry.opponent)
            earlier = sum((each.round, each.opponent) == meeting for each in entries[:position])
            theirs = table.cards[entry.opponent]
            other = [each for each in theirs if (each.round, each.opponent) == (entry.round, player)][
                earlier
            ].points
        values.append(
            ZERO if entry.is_open or entry.points < other else HALF if entry.points == other else ONE
        )
    return terms(entries, values)


def pairing_number(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    """Art. 7.8."""
    return Decimal(table.section.by_id[player].number)
