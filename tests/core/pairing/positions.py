"""Small positions written as cards, such as `1: 3w= U; 2: 4b0 H`."""

from arbiterterm.core.model import Absence, Game, Player, Round, Section
from arbiterterm.core.results import Outcome, Result
from arbiterterm.core.scoring import Bye

NAMES = "Ada Ben Cem Dov Eva Fay Gil Hal Ida Jon Kim Lev".split()  # noqa: SIM905
OUTCOMES = {
    "1": Outcome.WIN,
    "=": Outcome.DRAW,
    "0": Outcome.LOSS,
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    "*": Outcome.ADJOURNED,
}
BYES = {"F": Bye.FULL, "H": Bye.HALF, "Z": Bye.ZERO}


def new_field(size: int, **settings) -> Section:
    """Ids equal start numbers, to keep the answers readable."""
    return Section(players=tuple(Player(n, n, NAMES[n - 1]) for n in range(1, size + 1)), **settings)


def position(cards: str, **settings) -> Section:
    """An entry is opponent, colour and result (`?` while missing), or a bye's TRF letter."""
    rows = [card.split()[1:] for card in cards.split(";")]
    rounds, absences = [], []
    for number, entries in enumerate(zip(*rows, strict=True), 1):
        games, byes = [], []
        for player, entry in enumerate(entries, 1):
            if entry == "U":
                byes.append(player)
            elif entry in BYES:
                absences.append(Absence(player, number, BYES[entry]))
            elif entry[-2] == "w":
                black = int(entry[:-2])
                result = (
                    None
                    if entry[-1] == "?"
                    else Result(OUTCOMES[entry[-1]], OUTCOMES[entries[black - 1][-1]])
                )
                games.append(Game(100 * number + player, len(games) + 1, player, black, result))
        rounds.append(Round(number, tuple(games), tuple(byes)))
    return new_field(len(rows), rounds=tuple(rounds), absences=tuple(absences), **settings)


def boards(pairing) -> str:
    games = [f"{white}-{black}" for white, black in pairing.pairs]
    return ", ".join(games if pairing.bye is None else [*games, f"bye {pairing.bye}"])
