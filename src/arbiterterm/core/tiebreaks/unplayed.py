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


class Opponent(NamedTuple):
    """One term of a sum over opponents."""

    score: Points
    entry: CardEntry  # The player's own, for that round.
    dummy: bool = False  # Stands in for an unplayed round (Art. 16.4).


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


def opponents(table: Crosstable, *, forfeits_as_games: bool) -> dict[int, list[Opponent]]:
    """Each player's opponents in round order. A game without a result yet has its real opponent."""
    return table.shared(_as_paired if forfeits_as_games or table.fixed_pairings else _as_played)


def _as_played(table: Crosstable) -> dict[int, list[Opponent]]:
    return _opponents(table, unplayed=FORFEITS)


def _as_paired(table: Crosstable) -> dict[int, list[Opponent]]:
    return _opponents(table, unplayed=frozenset())


def _opponents(table: Crosstable, unplayed: frozenset[Outcome]) -> dict[int, list[Opponent]]:
    adjusted = table.shared(adjusted_scores)
    own_scores = table.pairing_scores()
    all_drawn = table.section.scoring.draw * table.rounds
    faced: dict[int, list[Opponent]] = {}
    for player, entries in table.cards.items():
        own = own_scores[player]
        faced[player] = terms = []
        for entry in entries:
            if entry.opponent is None:
                if not table.fixed_pairings:  # The free round of a round robin is no term at all.
                    terms.append(Opponent(min(own, all_drawn), entry, dummy=True))  # Art. 16.4.2
            elif entry.outcome in unplayed:
                terms.append(Opponent(min(own, adjusted[entry.opponent]), entry, dummy=True))  # Art. 16.4.1
            else:
                terms.append(Opponent(adjusted[entry.opponent], entry))
    return faced
