"""A round paired once more, with the engine's working at hand."""

from functools import cached_property
from typing import NamedTuple

from arbiterterm.core.cards import card
from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.model import Section
from arbiterterm.core.pairing.outcome import BracketWorking, Pairing
from arbiterterm.core.pairing.retrospect import before_round
from arbiterterm.core.pairing.systems import pair_round
from arbiterterm.core.results import Colour
from arbiterterm.core.scoring import Points
from arbiterterm.reports.wording import points_text, short_name


class Fact(NamedTuple):
    topic: str  # Empty: the text is a heading.
    text: str


class Seat(NamedTuple):
    board: int
    colour: Colour
    opponent: int


def seats_of(pairing: Pairing) -> dict[int, Seat]:
    seats = {}
    for board, (white, black) in enumerate(pairing.pairs, 1):
        seats[white], seats[black] = Seat(board, Colour.WHITE, black), Seat(board, Colour.BLACK, white)
    return seats


def colour_name(colour: Colour) -> str:
    return _("White") if colour == Colour.WHITE else _("Black")


def group_name(score: Points) -> str:
    return _("the {points}-point group").format(points=points_text(score))


class Working:
    """For a paired round, or for the next one as it would be paired now. By default the last paired."""

    def __init__(self, section: Section, number: int | None = None) -> None:
        self.section = section
        self.number = max(len(section.rounds), 1) if number is None else number
        last = min(section.next_round, section.planned_rounds)
        if not 1 <= self.number <= last:
            message = _("Round {round} cannot be explained; choose one from 1 to {last}.")
            raise ArbiterError(message.format(round=self.number, last=last))
        self.recorded = section.rounds[self.number - 1] if self.number < section.next_round else None
        self.before = before_round(section, self.number)
        self.pairing = pair_round(self.before)
        self.entrants = self.pairing.reasons.entrants

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return seats_of(self.pairing)

    def name(self, player: int) -> str:
        return short_name(self.section, player)

    def names(self, players: tuple[int, ...] | list[int], most: int = 6) -> str:
        """Parted by semicolons, since a name may hold a comma."""
        listed = "; ".join(self.name(player) for player in players[:most])
        if len(players) <= most:
            return listed
        return _("{listed} and {count} more").format(listed=listed, count=len(players) - most)

    def brackets_of(self, player: int) -> list[BracketWorking]:
        """The player's own score group, then each one that they moved down to."""
        brackets = self.pairing.reasons.brackets
        return [each for each in brackets if player in each.residents or player in each.moved_down]

    def check_present(self, player: int) -> None:
        if player not in self.entrants:
            message = _("{name} is not in the pairing of round {round}.")
            raise ArbiterError(message.format(name=self.section.by_id[player].name, round=self.number))

    def opponents_met(self, player: int) -> dict[int, int]:
        """Those played over the board before this round, each with the round."""
        return {
            each.opponent: each.round for each in card(self.before, player) if each.opponent and each.played
        }
