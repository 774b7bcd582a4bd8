"""Everyone in these sections is level on points, so that only the games among them decide."""

from dataclasses import replace

from arbiterterm.core.cards import score
from arbiterterm.core.model import Adjustment, Game, Player, Round, Section
from arbiterterm.core.results import parse_result
from tests.core.tiebreaks.crosstables import ranks, values


def all_tied(players, *games, **settings):
    """A section with one game a round, such as "1 1-0 2", and penalties that put everyone on zero."""
    rounds = []
    for number, game in enumerate(games, 1):
        white, code, black = game.split()
        result = None if code == "open" else parse_result(code)
        rounds.append(Round(number, (Game(number, 1, int(white), int(black), result),)))
    numbers = range(1, players + 1)
    field = tuple(Player(number, number, f"Player {number}") for number in numbers)
    section = Section(players=field, rounds=tuple(rounds), **settings)
    return replace(section, adjustments=tuple(Adjustment(each, 0, -score(section, each)) for each in numbers))


def test_when_all_have_met_their_games_give_the_order():
    assert values(all_tied(3, "1 1-0 2", "1 = 3", "2 = 3"), "DE") == "1 3 2"


def test_a_circle_of_wins_separates_nobody():
    assert values(all_tied(3, "1 1-0 2", "2 1-0 3", "3 1-0 1"), "DE") == "0 0 0"


def test_those_still_level_are_compared_again_among_themselves():
    section = all_tied(4, "2 1-0 1", "1 1-0 3", "1 1-0 4", "2 1-0 3", "4 1-0 2", "3 1-0 4")
    assert values(section, "DE") == "2 1 3 4"


def test_a_player_who_beat_both_others_is_first_although_they_did_not_meet():
    section = all_tied(3, "1 1-0 2", "1 1-0 3")
    assert values(section, "DE") == "1 2 2"
    assert ranks(section, "DE") == [1, 2, 2]


def test_nobody_is_placed_while_a_missing_game_could_overturn_it():
    assert values(all_tied(3, "1 1-0 2"), "DE") == "0 0 0"


def test_a_leader_who_could_be_equalled_is_not_placed():
    assert values(all_tied(3, "1 1-0 2", "1 = 3"), "DE") == "0 0 0"


def test_an_open_game_could_still_be_won():
    assert values(all_tied(3, "1 1-0 2", "2 = 3", "1 open 3"), "DE") == "0 0 0"
    assert values(all_tied(3, "1 1-0 2", "2 = 3", "1 adjourned 3"), "DE") == "0 0 0"


def test_a_forfeit_counts_only_on_request_or_in_a_round_robin():
    assert values(all_tied(2, "2 +/- 1"), "DE") == "0 0"
    assert values(all_tied(2, "2 +/- 1"), "DE/P") == "2 1"
    assert values(all_tied(2, "2 +/- 1", system="round-robin"), "DE") == "2 1"


def test_several_games_of_one_pair_give_their_exact_average():
    # 1 has ⅓ + ⅓ and 2 has ⅔ + 0. They are level only if nothing is rounded, and then 2 beat 1.
    games = ["1 1-0 2", "2 1-0 1", "2 1-0 1", "1 1-0 3", "3 1-0 1", "3 1-0 1", "3 1-0 2"]
    assert values(all_tied(3, *games), "DE") == "3 2 1"


def test_an_unfinished_round_robin_goes_by_the_games_so_far():
    assert values(all_tied(3, "1 1-0 2", system="round-robin"), "DE") == "1 2 2"
