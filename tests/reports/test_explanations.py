from dataclasses import replace

import pytest

from arbiterterm.core.results import Colour
from arbiterterm.reports.explanations.checklist import checklist_table
from arbiterterm.reports.explanations.players import explain_player
from arbiterterm.reports.explanations.why_not import explain_verdict, judge
from arbiterterm.reports.explanations.working import Working
from tests.generated_events import KINDS, played_event


def told(facts):
    return " ".join(f"{topic}: {text}" for topic, text in facts)


@pytest.mark.parametrize("kind", KINDS)
def test_every_player_of_every_round_is_told_what_was_recorded(kind):
    section = played_event(3, 13, 6, kind)
    for paired in section.rounds:
        working = Working(section, paired.number)
        for player in section.players:
            text = told(explain_player(working, player.id))
            assert "Differs" not in text and "{" not in text
            for game in paired.games_of.get(player.id, ()):
                colour, other = ("White", game.black) if game.white == player.id else ("Black", game.white)
                assert (
                    f"board {game.board}: {player.name} has {colour} against {section.by_id[other].name}"
                    in text
                )
            assert ("Bye rule" in text) == (player.id in paired.byes)
            assert ("Score group" in text) == paired.seats(player.id)
        first, *others = working.entrants
        for other in others:
            facts = explain_verdict(working, first, other, judge(working, first, other))
            assert ("do pair these two" in told(facts)) == (other in paired_with(paired, first))
        assert len(checklist_table(working).rows) == len(paired.games_of) + len(paired.byes)


def paired_with(paired, player):
    return {each for game in paired.games_of.get(player, ()) for each in (game.white, game.black)} - {player}


def test_whoever_is_said_to_get_the_colour_that_both_want_gets_it():
    section = played_event(5, 40, 9)
    contested = 0
    for paired in section.rounds:
        working = Working(section, paired.number)
        for game in paired.games:
            white, black = working.entrants[game.white], working.entrants[game.black]
            if white.wants and white.wants == black.wants:
                contested += 1
                winner = game.white if white.wants == Colour.WHITE else game.black
                rule = dict(explain_player(working, game.white))["Colour rule"]
                assert working.name(winner) in rule and white.wants.title() in rule
    assert contested > 5


def test_a_board_that_the_rules_would_not_give_is_said_to_differ():
    section = played_event(1, 10, 1)
    [paired] = section.rounds
    game, *rest = paired.games
    edited = replace(paired, games=(replace(game, white=game.black, black=game.white), *rest))
    text = told(explain_player(Working(replace(section, rounds=(edited,))), game.white))
    assert "by the rules" in text and "The event records Black" in text
    working = Working(replace(section, rounds=(edited,)))
    one, other = rest[0].white, rest[1].black
    assert "Take care" in told(explain_verdict(working, one, other, judge(working, one, other)))
    assert "not as recorded" in checklist_table(working).title
