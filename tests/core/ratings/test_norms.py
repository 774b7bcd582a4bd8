from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import combinations
from random import Random

import pytest

from arbiterterm.core import results
from arbiterterm.core.model import Event, Game, Player, Round, Section
from arbiterterm.core.ratings.basis import basis_of
from arbiterterm.core.ratings.norms import requirements
from arbiterterm.core.ratings.norms.assessment import assess, candidates
from arbiterterm.core.ratings.norms.check import State, check
from arbiterterm.core.ratings.norms.requirements import TITLES
from arbiterterm.core.ratings.norms.tournament import Tournament
from arbiterterm.core.ratings.rules import CountsUnder, EventKind, RatingRules
from arbiterterm.core.scoring import HALF, parse_points
from tests.norm_events import N1, N2, N3, N4, N5, event_of, open_event

# Games: titled, qualifying, own federation, one federation; then each score with the average for a GM norm.
TABLE = {
    7: ((4, 3, 4, 4), "5½ 2380 5 2442 4½ 2498 4 2550 3½ 2600 3 2650 2½ 2702"),
    8: ((4, 3, 4, 5), "6½ 2380 6 2407 5½ 2459 5 2505 4½ 2557 4 2600 3½ 2643 3 2687"),
    9: ((5, 3, 5, 6), "7 2380 6½ 2434 6 2475 5½ 2520 5 2557 4½ 2600 4 2643 3½ 2680"),
    10: ((5, 4, 6, 6), "8 2380 7½ 2407 7 2451 6½ 2490 6 2528 5½ 2564 5 2600 4½ 2636 4 2672 3½ 2710"),
    11: ((6, 4, 6, 7), "9 2380 8½ 2389 8 2425 7½ 2467 7 2498 6½ 2535 6 2564 5½ 2600 5 2636 4½ 2665 4 2702"),
    12: ((6, 4, 7, 8), "9½ 2380 9 2407 8½ 2442 8 2475 7½ 2505 7 2543 6½ 2571 6 2600 5½ 2629 5 2657 4½ 2687"),
    13: (
        (7, 5, 7, 8),
        "10½ 2380 10 2389 9½ 2425 9 2459 8½ 2490 8 2513 7½ 2543 7 2571 6½ 2600 6 2629 5½ 2657 5 2687",
    ),
}
EIGHT = N1.partition("; ")[2]  # 6/8 against 2446.
ALL_AT_HOME = N1.replace("IND", "RSA").replace("ITA", "RSA").replace("POL", "RSA")


def tournament_of(event, after=None):
    section = event.sections[0]
    return Tournament(event, section, basis_of(event, section, date(2026, 12, 1)), after)


def judge(event, title, after=None):
    return assess(tournament_of(event, after), event.sections[0].players[0], TITLES[title])


def judged(games, title="GM", **settings):
    return judge(event_of(games, **settings), title)


def ruled(**rules):
    return {"rating_rules": RatingRules(**rules)}


def failing(assessment):
    return [each.rule for each in assessment.check.having(State.NOT_MET)]


@pytest.mark.parametrize("games", TABLE)
def test_the_requirements_by_number_of_games(games):
    mix, text = TABLE[games]
    scores, averages = [*map(parse_points, text.split()[::2])], [*map(int, text.split()[1::2])]
    assert requirements.mix_for(games) == mix
    assert requirements.lowest_score(games) == scores[-1]
    for code, less in (("GM", 0), ("IM", 150), ("WGM", 200), ("WIM", 350)):
        title = TITLES[code]
        assert [requirements.average_needed(title, score, games) + less for score in scores] == averages
        assert [requirements.score_needed(title, each - less, games) for each in averages] == scores


@pytest.mark.parametrize(
    ("games", "title", "status", "average", "performance"),
    [
        (N1, "GM", "norm", 2423, 2643),
        (N2, "GM", "none", 2423, 2589),
        (N3, "GM", "norm", 2423, 2643),
        (N4, "IM", "norm", 2433, 2505),
        (N4.replace("EGY", "RSA"), "IM", "none", 2433, 2505),
    ],
)
def test_n1_to_n4(games, title, status, average, performance):
    found = judged(games, title)
    assert (found.status, found.check.average, found.check.performance) == (status, average, performance)
    assert not found.dropped


def test_n4_without_its_first_win():
    found = judged(N4, "IM")
    shorter = check(found.check.games[1:], found.terms)
    assert (shorter.average, shorter.performance, shorter.having(State.NOT_MET)) == (2454, 2497, [])


def test_n5_what_is_still_needed():
    found = judged(N5, "WIM", sex="w", rounds=9, others="2500 GER")
    targets = [tuple(each)[1:] for each in found.outlook.targets()]
    assert targets[:3] == [
        (Decimal("6.5"), 2084, 18752, 2057, True),
        (6, 2125, 19121, 2426, True),
        (Decimal("5.5"), 2170, 19526, 2831, False),
    ]
    assert found.outlook.wanted == (0, 0, 0, 0)


@pytest.mark.parametrize(("rating", "least"), [(2056, None), (2057, 1), (2426, HALF), (2831, 0)])
def test_n5_in_the_last_round(rating, least):
    found = judged(f"{N5[:-1]}1; {rating} GER ?", "WIM", sex="w")
    assert (found.next_result, found.status) == (least, "none" if least is None else "possible")


def test_the_mix_still_wanted_and_out_of_reach():
    games = ALL_AT_HOME.replace(" GM", " IM").split(";")
    others = "2600 GER GM; 2600 FRA GM; 2600 ESP GM; 2600 ESP GM"
    assert judged(";".join(games[:5]), rounds=9, others=others).outlook.wanted == (2, 3, 2, 4)
    assert judged(";".join(games[:7]), rounds=9, others=others).status == "none"


def test_only_the_lowest_opponent_is_raised_and_the_unrated_are_1400():
    assert judged(N3.replace("2238", "0")).check.average == 2374


def test_later_rounds_and_weak_wins_are_dropped():
    found = judged(f"1500 RSA 1; 1500 RSA 1; {N1}; 2300 GER 0")
    assert (found.status, [game.round for game in found.dropped]) == ("norm", [1, 12])  # The floor saves one.


def test_an_unfinished_game_cannot_be_skipped():
    assert judged(f"2000 GER ?; {N1}").next_result == 1


def test_the_search_finds_the_longest_norm_that_trying_everything_does():
    dice, dropping = Random(1), 0
    for _case in range(120):
        games = ";".join(
            f"{dice.choice([0, 2100, 2350, 2450, 2550])} {dice.choice(['RSA', 'RSA', 'RSA', 'IND', 'ITA'])} "
            f"{dice.choice(['', '', 'FM', 'IM', 'GM'])} {dice.choice('111½0')}"
            for _round in range(12)
        )
        found = judged(games, "IM")
        played = found.record.played
        sizes = [
            size
            for end in range(9, 13)
            for size in range(9, end + 1)
            for out in combinations([game for game in played[:end] if game.score == 1], end - size)
            if not check([game for game in played[:end] if game not in out], found.terms).having(
                State.NOT_MET
            )
        ]
        assert (found.norm and len(found.norm.games)) == max(sizes, default=None), games
        dropping += bool(found.dropped)
    assert dropping > 10


@pytest.mark.parametrize(
    ("games", "allowance"),
    [(f"bye; {EIGHT}", "1.4.1c"), (f"2000 GER +; {EIGHT}", "1.4.1c"), (f"2000 GER -; {EIGHT}", None)],
)
def test_eight_games_in_nine_rounds(games, allowance):
    found = judged(games)
    assert (found.allowance, found.norm and found.norm.length) == (allowance, allowance and 9)


def test_a_last_round_forfeit_counts_as_a_loss():
    found = judged(f"{EIGHT}; 2500 GER +", "IM")
    assert (found.allowance, len(found.norm.games), found.norm.score) == ("1.4.2c", 9, 6)


def test_short_events_of_the_kinds_that_allow_it():
    seven = EIGHT.rpartition(";")[0]
    assert failing(judged(seven, "IM")) == ["games"]
    assert judged(seven, "IM", settings=ruled(event_kind=EventKind.CONTINENTAL_TEAMS)).status == "norm"
    assert judged(EIGHT, settings=ruled(event_kind=EventKind.WORLD_CUP)).norm.length == 9


def test_a_spare_point_lengthens_the_norm():
    assert judged(N1, "IM").norm.length == 11  # 7 where 5 would do.


@pytest.mark.parametrize(
    ("kind", "host", "status"),
    [
        ("ordinary", "", "none"),
        ("national-final", "", "norm"),
        ("national-teams", "NAM", "none"),
        ("zonal", "NAM", "norm"),
    ],
)
def test_exemptions_by_kind(kind, host, status):
    assert (
        judged(ALL_AT_HOME, settings=ruled(event_kind=EventKind(kind), host_federation=host)).status == status
    )


@pytest.mark.parametrize(
    ("absent_in", "after", "state"), [((), 9, "exempt"), ((), 8, "unknown"), ((3,), 9, "not-met")]
)
def test_the_large_swiss_must_hold_in_every_round(absent_in, after, state):
    others = ";".join(["2500 GER GM"] * 10 + ["2100 FRA"] * 9 + ["2100 ESP"])
    event = event_of(ALL_AT_HOME, others=others)
    section = event.sections[0]
    visitors = tuple(Game(100 + at, 2 + at, 11 + 2 * at, 12 + 2 * at, results.DRAW) for at in range(10))
    rounds = tuple(
        replace(each, games=each.games + visitors[each.number in absent_in :]) for each in section.rounds
    )
    found = judge(replace(event, sections=(replace(section, rounds=rounds),)), "GM", after)
    assert {each.rule: each.state for each in found.check.conditions}["own-federation"] == state


def test_fide_flag_is_no_federation_until_corrected():
    games = N1.replace("IND", "FID").replace("POL", "FID").replace("RUS", "FID").replace("EGY", "FID")
    assert failing(judged(games)) == ["federations"]
    assert judged(games, settings=ruled(counts_under=(CountsUnder(8, "RUS"),))).status == "norm"


def test_what_is_not_known_is_never_taken_as_met():
    assert judged(N1, "WGM", sex=None).status == "unsure"
    assert judged(N4.replace("EGY", "?"), "IM").status == "unsure"
    assert judged(N1.replace("EGY", "?")).status == "norm"  # Whatever that federation is.


@pytest.mark.parametrize("time_control", ["15+10", "60+30"])
def test_fast_games_give_no_norm(time_control):
    assert failing(judged(N1, time_control=time_control)) == ["time-control"]
    assert candidates(tournament_of(event_of(N1, time_control=time_control))) == []


def test_a_round_robin_uses_every_round_and_knows_the_opponents_to_come():
    settings = {"system": "round-robin"}
    games = f"{N1}; 2300 GER 0; 2300 GER 0"
    assert (judged(games).status, judged(games, settings=settings).status) == ("norm", "none")
    ahead = judge(event_of(N1, settings=settings), "GM", after=7).outlook
    assert (ahead.to_play, ahead.unpaired, next(ahead.targets()).points) == (2, 0, 2)


def test_a_double_round_robin_needs_six_players():
    players = [Player(at, at, f"P{at}", 2500, "GM", "m", f"AA{'ABCDEF'[at - 1]}") for at in range(1, 7)]
    rounds = [Round(at + 1, (Game(at + 1, 1, 1, 2 + at % 5, results.WHITE_WINS),)) for at in range(10)]
    section = Section(system="round-robin", planned_rounds=10, players=tuple(players), rounds=tuple(rounds))
    limits = {each.rule: each.limit for each in judge(Event("", (section,)), "GM").norm.conditions}
    assert (limits["players"], limits["qualifying"]) == (6, 5)


@pytest.mark.parametrize("rounds", [9, 11])
def test_whoever_makes_a_norm_was_a_candidate_after_every_round(rounds):
    event = open_event(60, rounds)
    made = {(each.player.id, each.terms.title.code) for each in candidates(tournament_of(event)) if each.norm}
    assert len(made) > 3
    for after in range(rounds):
        alive = [each for each in candidates(tournament_of(event, after)) if each.status != "none"]
        assert made <= {(each.player.id, each.terms.title.code) for each in alive}, after
