"""Whom each player is taken to have faced, unplayed rounds included (C.07 Art. 15 and 16).

Everything that the editions of C.07 disagree about in Buchholz and Sonneborn-Berger is in here.
"""

from collections.abc import Sequence

from arbiterterm.core.cards import CardEntry
from arbiterterm.core.results import FORFEITS, Outcome
from arbiterterm.core.scoring import ZERO, Bye, Points
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.rules import Edition
from arbiterterm.core.tiebreaks.working import Opposition

REQUESTED_BYES = frozenset({Bye.HALF, Bye.ZERO})  # Art. 16.1.1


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


def unplayed_as_draws(table: Crosstable) -> dict[int, Points]:
    """The same until 2023, when every unplayed round was a draw."""
    if table.fixed_pairings:
        return table.earned
    draw = table.section.scoring.draw
    return {
        player: sum([entry.points if entry.played else draw for entry in entries], ZERO)
        for player, entries in table.cards.items()
    }


def opposition(table: Crosstable, player: int, forfeits_as_games: bool) -> Opposition:
    """A game that has no result yet counts with its real opponent."""
    return table.shared(oppositions, table.edition, forfeits_as_games or table.fixed_pairings)[player]


def oppositions(table: Crosstable, edition: Edition, forfeits_as_games: bool) -> dict[int, Opposition]:
    adjusted = table.shared(unplayed_as_draws if edition == Edition.VIRTUAL else adjusted_scores)
    unplayed = frozenset() if forfeits_as_games else FORFEITS
    own_scores = table.pairing_scores()
    all_drawn = table.section.scoring.draw * table.rounds
    found = {}
    for player, entries in table.cards.items():
        if table.fixed_pairings:  # Art. 15.2: a free round is no term at all.
            entries = [entry for entry in entries if entry.bye is None]
        scores: list[Points] = []
        dummies = []
        for entry in entries:
            opponent = entry.opponent
            score = all_drawn if opponent is None else adjusted[opponent]
            if opponent is None or entry.outcome in unplayed:
                if edition == Edition.VIRTUAL:
                    score = _virtual_opponent(table, entries, entry)
                else:  # Art. 16.4: the dummy has the player's own score, since 2026 up to that ceiling.
                    own = own_scores[player]
                    score = min(own, score) if edition == Edition.CURRENT else own
                dummies.append(len(scores))
            scores.append(score)
        found[player] = Opposition(entries, scores, dummies)
    return found


def _virtual_opponent(table: Crosstable, entries: Sequence[CardEntry], missed: CardEntry) -> Points:
    """Starts level with the player, gets the other side of the result, and draws from then on."""
    scoring = table.section.scoring
    before = sum([entry.points for entry in entries if entry.round < missed.round], ZERO)
    result = scoring.draw if missed.points == scoring.draw else max(scoring.win - missed.points, ZERO)
    return before + result + scoring.draw * (table.rounds - missed.round)
