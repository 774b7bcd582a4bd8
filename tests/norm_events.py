"""Made-up events around one player's games, and the worked examples of an arbiters' course."""

from dataclasses import replace
from random import Random

from arbiterterm.core import results
from arbiterterm.core.model import Event, Game, Player, Round, Section
from tests.generated_events import played_event

N1 = (
    "2238 RSA 1; 2462 IND IM 1; 2552 ITA GM 1; 2200 RSA 1; 2502 ITA GM ½; 2314 POL WGM 0; 2448 RUS GM ½; "
    "2597 EGY GM 1; 2492 IND GM 1"
)
N2 = N1[:-1] + "½"
N3 = N1.replace("2200", "1800")
N4 = (
    "2238 RSA 1; 2462 RSA IM 1; 2552 ITA GM 1; 2126 RSA ½; 2502 ITA GM ½; 2314 RSA WGM ½; 2448 RSA GM ½; "
    "2597 EGY GM 0; 2492 IND GM ½; 2594 RSA GM ½"
)
N5 = (
    "2126 RSA WIM 1; 2075 RSA WFM 0; 2023 MAW 1; 2018 RSA WIM 1; 2016 ZIM IM ½; 2183 IND 0; 2231 IND FM 1; "
    "2023 MAW ?"
)

_RESULTS = {
    "1": results.WHITE_WINS,
    "½": results.DRAW,
    "0": results.BLACK_WINS,
    "+": results.WHITE_WINS_BY_FORFEIT,
    "-": results.BLACK_WINS_BY_FORFEIT,
    "?": None,
}


def _player(number, rating, federation="?", title=None):
    federation = None if federation == "?" else federation
    return Player(number, number, f"Opponent{number}, Kim", int(rating) or None, title, "m", federation)


def event_of(games, *, rounds=None, others="", day="2026-03-07", time_control="90+30", settings=None, **own):
    """Player 1, Dlamini, meets `2238 RSA 1; 2462 IND IM ½; bye`. Rating 0 is unrated, and `?` unknown."""
    own = {"rating": 2400, "federation": "RSA", "sex": "m"} | own
    players, paired = [Player(1, 1, "Dlamini, Thandi", **own)], []
    for number, text in enumerate(games.split(";"), 1):
        *who, sign = text.split()
        if sign == "bye":
            paired.append(Round(number, byes=(1,)))
            continue
        players.append(_player(len(players) + 1, *who))
        game = Game(number, 1, 1, len(players), _RESULTS[sign])
        if number % 2 == 0:
            game = Game(number, 1, len(players), 1, game.result and game.result.mirrored)
        paired.append(Round(number, (game,)))
    for text in filter(None, others.split(";")):
        players.append(_player(len(players) + 1, *text.split()))
    section = Section(
        planned_rounds=rounds or len(paired), players=tuple(players), rounds=tuple(paired), **settings or {}
    )
    return Event("Cape Open", (section,), federation="RSA", start_date=day, time_control=time_control)


def open_event(players, rounds):
    """A whole international Swiss, with forfeits, byes and withdrawals."""
    section, dice = played_event(1, players, rounds, "messy"), Random(1)

    def dressed(player):
        rating = 2650 - 600 * player.number // players
        title = dice.choice([None, *["GM" if rating > 2500 else "IM" if rating > 2380 else "FM"] * 2])
        federation = dice.choice(["RSA", "RSA", "IND", "GER", "EGY"])
        return replace(player, rating=rating, title=title, federation=federation, sex=dice.choice("mmw"))

    section = replace(section, players=tuple(map(dressed, section.players)))
    return Event("Cape Open", (section,), federation="RSA", start_date="2026-03-07", time_control="90+30")
