"""Entries as an arbiter types them, pastes them or saves them from a spreadsheet."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.core.limits import MAX_PLAYERS
from arbiterterm.core.model import Player
from arbiterterm.core.text import fold
from arbiterterm.formats.dates import is_ambiguous, order_shown, read_date
from arbiterterm.formats.entry_columns import COLUMN_LABELS
from arbiterterm.formats.entry_rows import Entry, EntryRows
from arbiterterm.formats.messages import Notes, quoted, refusal
from arbiterterm.formats.player_fields import parse_birth, parse_field
from arbiterterm.formats.text_files import split_lines
from arbiterterm.formats.typed_entries import parse_entry

__all__ = ["EntryList", "parse_entry", "parse_field", "read_entries"]

_MOST_LINES = 4 * MAX_PLAYERS  # Room for blank lines, and for cells that hold several.


@dataclass(frozen=True)
class EntryList:
    players: tuple[Player, ...]  # In the order of the list, with 0 for id and number.
    notes: tuple[str, ...] = ()


def read_entries(text: str, source: str) -> EntryList:
    """One bad row refuses the whole list, so that nobody is left out unnoticed."""
    lines = split_lines(text)
    while len(lines) > 1 and not lines[-1].strip(" \t,;"):  # Spreadsheets may save a million empty rows.
        lines.pop()
    too_many = _("{source} has more than the {limit} players that a section can hold.")
    if len(lines) > _MOST_LINES:
        raise ArbiterError(too_many.format(source=source, limit=MAX_PLAYERS))
    _refuse_other_formats(lines, source)
    notes = Notes()
    entries = _without_total(EntryRows(lines, source, notes).entries(), notes)
    if not entries:
        raise ArbiterError(_("{source} lists no players.").format(source=source))
    if len(entries) > MAX_PLAYERS:
        raise ArbiterError(too_many.format(source=source, limit=MAX_PLAYERS))
    month_first = _month_first(entries, notes)
    players = tuple(_player(entry, month_first, source) for entry in entries)
    _note_repeats(entries, players, notes)
    return EntryList(players, notes.sentences())


def _refuse_other_formats(lines: list[str], source: str) -> None:
    """Almost any line of text would pass for a name."""
    if any(re.match("001 [ 0-9]{3}[0-9] .{70}", line) for line in lines):
        problem = _("{source} is a tournament report (TRF), not an entry list; import it as an event.")
        raise ArbiterError(problem.format(source=source))
    if next((line.strip() for line in lines if line.strip()), "").startswith(("{", "[", "<")):
        problem = _("{source} looks like JSON, XML or PGN, not an entry list; save the players as CSV.")
        raise ArbiterError(problem.format(source=source))


def _without_total(entries: list[Entry], notes: Notes) -> list[Entry]:
    if entries and fold(entries[-1].texts["name"]) in ("total", "totals", "average", "summe", "gesamt"):
        notes.add(_("Line {line} was passed over as a total.").format(line=entries[-1].line))
        return entries[:-1]
    return entries


def _month_first(entries: list[Entry], notes: Notes) -> bool:
    births = [entry.texts.get("birth", "") for entry in entries]
    shown = order_shown(births)
    if shown is None and (example := next(filter(is_ambiguous, births), None)):
        notes.add(
            _("Birth dates were read with the day first, so {text} is {day}.").format(
                text=quoted(example), day=read_date(example)
            )
        )
    return bool(shown)


def _player(entry: Entry, month_first: bool, source: str) -> Player:
    values: dict[str, Any] = {}
    for field, text in entry.texts.items():
        try:
            values[field] = (
                parse_birth(text, month_first=month_first) if field == "birth" else parse_field(field, text)
            )
        except ArbiterError as error:
            raise refusal(source, entry.line, _(COLUMN_LABELS[field]), str(error)) from error
    return Player(id=0, number=0, **values)


def _note_repeats(entries: list[Entry], players: tuple[Player, ...], notes: Notes) -> None:
    names: defaultdict[str, list[int]] = defaultdict(list)
    fide_ids: defaultdict[int | None, list[int]] = defaultdict(list)
    for entry, player in zip(entries, players, strict=True):
        names[fold(player.name)].append(entry.line)
        fide_ids[player.fide_id].append(entry.line)
        for lines, sentence in (
            (names[fold(player.name)], _("These names occur more than once, and all were kept: {cases}.")),
            (
                fide_ids[player.fide_id] if player.fide_id else [],
                _("These players repeat a FIDE ID: {cases}."),
            ),
        ):
            if len(lines) > 1:
                case = _("{name} in lines {first} and {line}")
                notes.add_case(sentence, case.format(name=player.name, first=lines[0], line=entry.line))
