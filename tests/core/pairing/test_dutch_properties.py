"""What must hold in every round of every generated event."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from arbiterterm.core.pairing import matching
from arbiterterm.core.pairing.dutch import exchanges
from arbiterterm.core.pairing.dutch.rounds import pair
from arbiterterm.core.pairing.outcome import NoLegalPairing
from arbiterterm.core.results import FORFEITS
from tests.core.pairing.literal_dutch import LiteralRound
from tests.generated_events import HARD_KINDS, KINDS, Kind, played_event, positions

LARGEST_LITERAL_GROUP = 7


def answer(section, shortcuts=True):
    try:
        pairing = pair(section, shortcuts=shortcuts)
    except NoLegalPairing:
        return None
    return pairing.pairs, pairing.bye


def rounds_to_pair(seed, players, rounds, kind):
    return [each for each in positions(seed, players, rounds, kind) if each.next_round <= rounds]


@pytest.mark.parametrize("kind", KINDS)
def test_the_engine_equals_the_rules_followed_literally(kind):
    compared = 0
    for seed in range(14):
        for section in rounds_to_pair(seed, players=5 + seed % 9, rounds=4 + seed % 5, kind=kind):
            literal = LiteralRound(section)
            groups = Counter(player.score for player in literal.players)
            if max(groups.values(), default=0) <= LARGEST_LITERAL_GROUP:
                assert answer(section) == literal.pair(), (seed, section.next_round)
                compared += 1
    assert compared > 20


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("players", "rounds"), [(23, 11), (100, 6)])
def test_the_shortcuts_equal_the_general_method(kind, players, rounds):
    for section in rounds_to_pair(players, players, rounds, kind):
        assert answer(section) == answer(section, shortcuts=False), section.next_round


@pytest.mark.parametrize("kind", HARD_KINDS)
def test_hard_fields_get_the_same_from_the_general_method_without_plans_or_scouts(kind, monkeypatch):
    sections = rounds_to_pair(seed=3, players=241, rounds=7, kind=kind)
    assert len(sections) == 7
    aided = [answer(section) for section in sections]
    monkeypatch.setattr(matching, "_CROWD", 10_000)
    monkeypatch.setattr(matching, "_SCOUT_AT", set())
    assert [answer(section, shortcuts=False) for section in sections] == aided


@pytest.mark.parametrize("kind", [Kind(white_wins=0.85), Kind(clubs=3)], ids=["colours", "clubs"])
def test_many_exchanges_priced_in_bands_equal_those_priced_player_by_player(kind, monkeypatch):
    sections = rounds_to_pair(seed=4, players=160, rounds=5, kind=kind)
    in_bands = [answer(section) for section in sections]
    monkeypatch.setattr(exchanges, "_SMALL_BAND", 160)
    assert [answer(section) for section in sections] == in_bands


@pytest.mark.parametrize("kind", KINDS)
def test_no_absolute_rule_is_broken(kind):
    section = played_event(seed=7, players=201, rounds=11, kind=kind)
    assert len(section.rounds) == 11
    met, had_bye = set(), set()
    for paired in section.rounds:
        seated = [*paired.byes, *(player for game in paired.games for player in (game.white, game.black))]
        present = [player.id for player in section.players if section.is_present(player.id, paired.number)]
        assert sorted(seated) == sorted(present)
        assert had_bye.isdisjoint(paired.byes)
        had_bye.update(paired.byes)
        for game in paired.games:
            both = frozenset((game.white, game.black))
            assert both not in met
            assert not any(both <= set(ban.players) for ban in section.bans)
            if game.result.white not in FORFEITS:
                met.add(both)


@pytest.mark.parametrize("kind", ["chaotic", "baku", "clubs"])
def test_the_order_of_the_input_is_irrelevant(kind):
    dice = Random(1)

    def shuffled(items):
        return tuple(dice.sample(items, len(items)))

    for section in rounds_to_pair(seed=2, players=41, rounds=7, kind=kind):
        lists = {
            name: shuffled(getattr(section, name))
            for name in ("players", "absences", "virtual_points", "bans")
        }
        rounds = tuple(replace(each, games=shuffled(each.games)) for each in section.rounds)
        assert answer(replace(section, rounds=rounds, **lists)) == answer(section)
