"""Sections from crosstables written as text, one player a line in start order.

`9w1` beat number 9 with White; `9b=` drew with Black; `9w+` and `9b-` are forfeits; `9w?` has no result
yet and `9wA` is adjourned; `U`, `F`, `H` and `Z` are TRF's byes; `2w1,2b0` is two games in one round.
"""

from arbiterterm.core.model import Absence, Game, Player, Round, Section
from arbiterterm.core.results import Outcome, Result
from arbiterterm.core.scoring import Bye, plain_points
from arbiterterm.core.standings import standings

OUTCOMES = {
    "1": Outcome.WIN,
    "=": Outcome.DRAW,
    "0": Outcome.LOSS,
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    "A": Outcome.ADJOURNED,
    "?": None,
}
ABSENCES = {"F": Bye.FULL, "H": Bye.HALF, "Z": Bye.ZERO}


def id_of(number):
    """Ids run against start numbers, so that mistaking one for the other shows."""
    return 1000 - number


def section_from(text, **settings):
    rows = dict(enumerate((line.split() for line in text.strip().splitlines()), 1))
    rounds, absences = [], []
    for number in range(1, len(rows[1]) + 1):
        cells = {player: row[number - 1] for player, row in rows.items()}
        byes = tuple(id_of(player) for player, cell in cells.items() if cell == "U")
        rounds.append(Round(number, tuple(_games(cells, number)), byes))
        absences += [
            Absence(id_of(player), number, ABSENCES[cell])
            for player, cell in cells.items()
            if cell in ABSENCES
        ]
    players = tuple(Player(id_of(number), number, f"Player {number}") for number in rows)
    settings = {"planned_rounds": len(rounds), **settings}
    return Section(players=players, rounds=tuple(rounds), absences=tuple(absences), **settings)


def _games(cells, round_number):
    board = 0
    for white, cell in cells.items():
        for index, game in enumerate(cell.split(",")):
            if game[-2:-1] == "w":
                black = int(game[:-2])
                answer = cells[black].split(",")[index]
                assert answer[:-1] == f"{white}b"
                result = OUTCOMES[game[-1]] and Result(OUTCOMES[game[-1]], OUTCOMES[answer[-1]])
                board += 1
                yield Game(round_number * 1000 + board, board, id_of(white), id_of(black), result)


def by_number(section, *codes, after=None):
    return sorted(standings(section, after=after, tiebreaks=codes), key=lambda place: place.player.number)


def values(section, code, after=None):
    """One tie-break, or `PTS`, for everyone in start order."""
    if code == "PTS":
        return " ".join(plain_points(place.points) for place in by_number(section, after=after))
    found = (place.tiebreaks[0] for place in by_number(section, code, after=after))
    return " ".join("n/a" if each is None else plain_points(each) for each in found)


def ranks(section, *codes, after=None):
    return [place.rank for place in by_number(section, *codes, after=after)]
