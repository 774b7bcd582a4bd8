"""Finding a norm among a player's games: later rounds and any wins may be ignored (B.01 1.4.1e and f)."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from arbiterterm.core.ratings.norms import requirements
from arbiterterm.core.ratings.norms.check import (
    Check,
    NormGame,
    State,
    Terms,
    by_federation,
    check,
    holding,
    mix_conditions,
    standing_conditions,
)
from arbiterterm.core.scoring import ONE, ZERO

# Every choice of wins is tried in up to this many games. Beyond, the weakest opponents' come first.
SEARCHED_IN_FULL = 14
_MOST_CHOICES = 2_002  # 5 of 14.


def find_norm(games: Sequence[NormGame], terms: Terms, *, fixed_pairings: bool = False) -> Check | None:
    """The norm with the most games. One that hangs on something unknown is given only if none is sure."""
    if len(games) < terms.fewest_games:
        return None
    whole_event = standing_conditions(terms) + (mix_conditions(games, terms) if fixed_pairings else [])
    if any(each.state == State.NOT_MET for each in whole_event):
        return None
    unsure = None
    for chosen in _choices(games, terms, fixed_pairings):
        result = check(chosen, terms)
        if not result.having(State.NOT_MET):
            if not result.having(State.UNKNOWN):
                return result
            unsure = unsure or result
    return unsure


def _choices(games: Sequence[NormGame], terms: Terms, fixed_pairings: bool) -> Iterator[list[NormGame]]:
    count = len(games)
    round_ends = [end for end in range(count - 1, 0, -1) if games[end].round != games[end - 1].round]
    ends = [count] if fixed_pairings else [count, *round_ends]
    for size in range(count, terms.fewest_games - 1, -1):
        for end in (each for each in ends if each >= size):
            wins = sorted(
                (at for at in range(end) if games[at].score == ONE), key=lambda at: games[at].rating
            )
            if end - size <= len(wins) and _worth_trying(games[:end], wins, size, terms):
                for dropped in islice(combinations(wins, end - size), _MOST_CHOICES):
                    yield [games[at] for at in range(end) if at not in dropped]


def _worth_trying(games: Sequence[NormGame], wins: Sequence[int], size: int, terms: Terms) -> bool:
    """Whether each condition, taken alone, can be met by dropping wins until `size` games are left."""
    title, drops = terms.title, len(games) - size
    score = sum((game.score for game in games), ZERO) - drops
    strongest = [game.rating for at, game in enumerate(games) if at not in wins[:drops]]
    if score < requirements.lowest_score(size):
        return False
    if requirements.raised_total(title, strongest) < requirements.total_needed(title, score, size):
        return False
    won, mix = [games[at] for at in wins], terms.mix(size)
    for titles, fewest in ((requirements.TITLED, mix.titled), (title.qualifying, mix.qualifying)):
        if holding(games, titles) - max(drops - (len(won) - holding(won, titles)), 0) < fewest:
            return False
    beaten = by_federation(won)
    return terms.exempt is not False or all(
        met - min(drops, beaten[each])
        <= (mix.own_federation if each == terms.federation else mix.one_federation)
        for each, met in by_federation(games).items()
    )
