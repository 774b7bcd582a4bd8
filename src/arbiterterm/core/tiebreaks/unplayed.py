"""Whom each player is taken to have faced, unplayed rounds included (C.07 Art. 15 and 16).

Everything that the editions of C.07 disagree about in Buchholz and Sonneborn-Berger is in here.
"""

from collections.abc import Sequence
from typing import NamedTuple

from arbiterterm.core.cards import CardEntry
from arbiterterm.core.results import FORFEITS, Outcome
from arbiterterm.core.scoring import ZERO, Bye, Points
from arbiterterm.core.tiebreaks.crosstable import Crosstable

REQUESTED_BYES = frozenset({Bye.HALF, Bye.ZERO})  # Art. 16.1.1


class Opposition(NamedTuple):
    """The terms of one player's sums over opponents, in round order.

    Lists side by side, because an object for each game makes live standings a third slower.
    """

    entries: list[CardEntry]  # The player's own.
    scores: list[Points]  # Of the opponent, or of the dummy who stands in for one.
    dummies: list[int]  # Positions in those lists.


def is_voluntary(entry: CardEntry) -> bool:
    """Art. 16.1.2: a round that the player chose not to play."""
    return entry.bye in REQUESTED_BYES or entry.outcome == Outcome.FORFEIT_LOSS


def closing_bye_credit(entries: Sequence[CardEntry], draw: Points) -> Points:
    """Art. 16.2.5 and 16.3.2: requested byes that the player never came back from count as draws."""
    credit = ZERO
    for entry in reversed(entries):
        if not is_voluntary(entry):
            break
        if entry.bye:
            credit += draw - entry.points
    return credit


def adjusted_scores(table: Crosstable) -> dict[int, Points]:
    """Art. 16.3: what each player is worth to their opponents."""
    if table.fixed_pairings:
        return table.earned
    draw = table.section.scoring.draw
    return {
        player: table.earned[player] + closing_bye_credit(entries, draw)
        for player, entries in table.cards.items()
    }


def opposition(table: Crosstable, player: int, forfeits_as_games: bool) -> Opposition:
    """A game that has no result yet counts with its real opponent."""
    return table.shared(_as_paired if forfeits_as_games or table.fixed_pairings else _as_played)[player]


def _as_played(table: Crosstable) -> dict[int, Opposition]:
    return _oppositions(table, unplayed=FORFEITS)


def _as_paired(table: Crosstable) -> dict[int, Opposition]:
    return _oppositions(table, unplayed=frozenset())


def _oppositions(table: Crosstable, unplayed: frozenset[Outcome]) -> dict[int, Opposition]:
    adjusted = table.shared(adjusted_scores)
    own_scores = table.pairing_scores()
    all_drawn = table.section.scoring.draw * table.rounds
    oppositions = {}
    for player, entries in table.cards.items():
        if table.fixed_pairings:  # Art. 15.2: a free round is no term at all.
            entries = [entry for entry in entries if entry.bye is None]
        scores: list[Points] = []
        dummies = []
        for entry in entries:
            opponent = entry.opponent
            score = all_drawn if opponent is None else adjusted[opponent]
            if opponent is None or entry.outcome in unplayed:
                # Art. 16.4: the dummy has the player's own score, up to that ceiling.
                score = min(own_scores[player], score)
                dummies.append(len(scores))
            scores.append(score)
        oppositions[player] = Opposition(entries, scores, dummies)
    return oppositions
