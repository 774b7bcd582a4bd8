"""Tie-breaks on ratings (C.07 Art. 10). None stands for a value that does not exist."""

from bisect import bisect_left
from collections.abc import Callable
from decimal import Decimal

from arbiterterm.core.ratings.tables import expected_hundredths, half_up, rating_difference
from arbiterterm.core.scoring import HALF, ZERO
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.modifiers import Modifiers
from arbiterterm.core.tiebreaks.own_record import classic_points
from arbiterterm.core.tiebreaks.working import Working, terms

_WIDEST = 800  # The largest difference in FIDE's tables.


def _ratings(table: Crosstable, unrated: int | None) -> dict[int, Decimal]:
    return {each.id: Decimal(each.rating or unrated or 0) for each in table.section.players}


def ratings(table: Crosstable, modifiers: Modifiers) -> dict[int, Decimal]:
    return table.shared(_ratings, modifiers.unrated)


def own_rating(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    """Art. 10.6."""
    return ratings(table, modifiers)[player]


def opponents_ratings(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """Art. 10.1. An unplayed round does not use up a cut."""
    rating, games = ratings(table, modifiers), table.games(player)
    return terms(games, [rating[each.opponent or 0] for each in games], modifiers)


def finished_games(table: Crosstable, player: int, modifiers: Modifiers) -> Working:
    """For a performance, in which an open game would look like a loss."""
    rating, games = ratings(table, modifiers), [each for each in table.games(player) if not each.is_open]
    return terms(games, [rating[each.opponent or 0] for each in games])


def rounded_mean(working: Working) -> Decimal | None:
    return Decimal(half_up(working.total, working.kept)) if working.kept else None


def classic_score(working: Working) -> Decimal:
    """A game against a dummy is a draw."""
    entries, _ratings, dummies = working.faced
    return sum((HALF if at in dummies else classic_points(each) for at, each in enumerate(entries)), ZERO)


def performance(working: Working) -> Decimal | None:
    """Art. 10.2."""
    mean = rounded_mean(working)
    return None if mean is None else mean + rating_difference(classic_score(working), working.kept)


def perfect_performance(working: Working) -> Decimal | None:
    """Art. 10.3: the lowest rating whose expected score reaches the score made."""
    opponents = [int(each) for each in working.contributions]
    if not opponents:
        return None
    candidates = range(min(opponents) - _WIDEST, max(opponents) + _WIDEST)

    def expected(rating: int) -> int:
        return sum([expected_hundredths(rating - each) for each in opponents])

    return Decimal(candidates[bisect_left(candidates, int(100 * classic_score(working)), key=expected)])


def _everyones(
    table: Crosstable, measure: Callable[[Working], Decimal | None], modifiers: Modifiers
) -> dict[int, Decimal]:
    measured = {player: measure(finished_games(table, player, modifiers)) for player in table.cards}
    return {player: value for player, value in measured.items() if value is not None}


def opponents_performances(
    measure: Callable[[Working], Decimal | None], table: Crosstable, player: int, modifiers: Modifiers
) -> Working:
    """Art. 10.4 and 10.5."""
    known = table.shared(_everyones, measure, modifiers)
    games = [each for each in table.games(player) if each.opponent in known]
    return terms(games, [known[each.opponent or 0] for each in games])
