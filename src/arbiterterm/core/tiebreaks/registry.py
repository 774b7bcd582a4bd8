"""The tie-breaks on offer, and the codes by which they are asked for (TRF-2026 records 202 and 212)."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import N_, _
from arbiterterm.core.model import Section
from arbiterterm.core.text import clean
from arbiterterm.core.tiebreaks import own_record
from arbiterterm.core.tiebreaks.crosstable import Crosstable, has_fixed_pairings
from arbiterterm.core.tiebreaks.direct_encounter import direct_encounter
from arbiterterm.core.tiebreaks.modifiers import SUFFIXES, Modifiers
from arbiterterm.core.tiebreaks.opponents_scores import Working, buchholz, sonneborn_berger

# Given the ids of players level on everything before it, a tie-break returns a value for each.
Values: TypeAlias = Callable[[Crosstable, Sequence[int], Modifiers], list[Decimal]]


def _each(value: Callable[[Crosstable, int, Modifiers], Decimal]) -> Values:
    """For a tie-break whose value does not depend on who else is tied."""
    return lambda table, tied, modifiers: [value(table, player, modifiers) for player in tied]


def _total(working: Callable[[Crosstable, int, Modifiers], Working]) -> Values:
    """Likewise, for one that shows its working."""
    return lambda table, tied, modifiers: [working(table, player, modifiers).total for player in tied]


class Tiebreak(NamedTuple):
    name: str
    values: Values
    suffixes: tuple[str, ...] = ()  # Those that FIDE's list of mandatory tie-breaks gives it.
    lower_first: bool = False
    swiss_only: bool = False


TIEBREAKS = {
    "BH": Tiebreak(N_("Buchholz"), _total(buchholz), ("C1", "C2", "M1", "M2", "P"), swiss_only=True),
    "SB": Tiebreak(N_("Sonneborn-Berger"), _total(sonneborn_berger), ("C1", "C2", "P")),
    "DE": Tiebreak(N_("Direct encounter"), direct_encounter, ("P",), lower_first=True),
    "WIN": Tiebreak(N_("Number of wins"), _each(own_record.wins)),
    "WON": Tiebreak(N_("Games won over the board"), _each(own_record.games_won)),
    "BPG": Tiebreak(N_("Games played with Black"), _each(own_record.games_with_black)),
    "BWG": Tiebreak(N_("Games won with Black"), _each(own_record.games_won_with_black)),
    "PS": Tiebreak(N_("Progressive scores"), _each(own_record.progressive_scores), ("C1", "C2")),
}


class Choice(NamedTuple):
    """A code, understood."""

    acronym: str
    suffixes: tuple[str, ...]
    modifiers: Modifiers

    @property
    def tiebreak(self) -> Tiebreak:
        return TIEBREAKS[self.acronym]


def look_up(code: str) -> Choice:
    """Read `BH/C1` in any case, or the Handbook's `BH-C1`."""
    acronym, *suffixes = (part.strip() for part in code.upper().replace("-", "/").split("/"))
    if acronym not in TIEBREAKS:
        message = _('"{code}" is not a tie-break on offer; use {offered}.')
        raise ArbiterError(message.format(code=clean(code), offered=", ".join(TIEBREAKS)))
    allowed = TIEBREAKS[acronym].suffixes
    settings: dict[str, Any] = {}
    for suffix in suffixes:
        if suffix not in allowed or settings.keys() & SUFFIXES[suffix].sets:
            offered = ", ".join([acronym, *(f"{acronym}/{each}" for each in allowed)])
            message = _('The tie-break "{code}" cannot take "/{suffix}"; use {offered}.')
            raise ArbiterError(message.format(code=clean(code), suffix=clean(suffix), offered=offered))
        settings |= SUFFIXES[suffix].sets
    return Choice(acronym, tuple(each for each in SUFFIXES if each in suffixes), Modifiers(**settings))


def parse_tiebreaks(text: str) -> tuple[str, ...]:
    """The codes of a comma-separated list, spelt as given. Points always come first, so `PTS` is dropped."""
    codes = [code for part in text.split(",") if (code := part.strip())]
    if codes and codes[0].upper() == "PTS":
        del codes[0]
    for code in codes:
        look_up(code)
    return tuple(codes)


def trf_code(code: str) -> str:
    """The spelling for a TRF file: `bh-p-c1` gives `BH/C1/P`. An imported code that we lack stays."""
    try:
        choice = look_up(code)
    except ArbiterError:
        return code
    return "/".join([choice.acronym, *choice.suffixes])


def describe(code: str) -> str:
    """Its name in words, such as `Buchholz, Cut-1`. A code that is not on offer is its own name."""
    try:
        choice = look_up(code)
    except ArbiterError:
        return code
    return ", ".join([_(choice.tiebreak.name), *(_(SUFFIXES[each].name) for each in choice.suffixes)])


def usable_tiebreaks(section: Section) -> tuple[str, ...]:
    """The section's own list, less what `left_out` names, so that any imported event has standings."""
    return tuple(code for code in section.tiebreaks if _is_usable(section, code))


def left_out(section: Section) -> tuple[str, ...]:
    """The section's codes that are not on offer, or that its system bars (C.07 Art. 8)."""
    return tuple(code for code in section.tiebreaks if not _is_usable(section, code))


def _is_usable(section: Section, code: str) -> bool:
    try:
        return not (look_up(code).tiebreak.swiss_only and has_fixed_pairings(section))
    except ArbiterError:
        return False
