"""An engine's pairing and its checker's report. Programs read them, so they are never translated."""

from collections.abc import Container, Iterable
from itertools import zip_longest

from arbiterterm.core.model import Round
from arbiterterm.core.pairing.outcome import NoLegalPairing, Pairing

_BYE = 0  # In place of the opponent's id.


def pairing_text(pairing: Pairing) -> str:
    boards = _boards(pairing)
    return f"{len(boards)}\n" + "".join(f"{white} {black}\n" for white, black in boards)


def round_report(
    name: str, paired: Round, answer: Pairing | NoLegalPairing, colourless: Container[tuple[int, int]]
) -> str:
    """The heading, and the boards that differ. A forfeit without colours agrees with either."""
    heading = f"{name}: Round #{paired.number}\n"
    if isinstance(answer, NoLegalPairing):
        return f"{heading}No valid pairing exists for round {paired.number}.\n\n"
    expected = _boards(answer)
    due = set(expected)
    recorded = [
        (game.black, game.white)
        if (paired.number, game.white) in colourless and (game.black, game.white) in due
        else (game.white, game.black)
        for game in paired.games
    ] + [(player, _BYE) for player in paired.byes]
    agreed = due.intersection(recorded)
    rows = "".join(
        f"    {ours:9}{'':16}{theirs}\n"
        for ours, theirs in zip_longest(_others(expected, agreed), _others(recorded, agreed), fillvalue="")
    )
    return f"{heading}  Checker pairings        Tournament pairings \n{rows}\n" if rows else heading


def _boards(pairing: Pairing) -> list[tuple[int, int]]:
    return [*pairing.pairs] if pairing.bye is None else [*pairing.pairs, (pairing.bye, _BYE)]


def _others(boards: Iterable[tuple[int, int]], agreed: Container[tuple[int, int]]) -> list[str]:
    return [f"{white:3} - {black:3}" for white, black in boards if (white, black) not in agreed]
