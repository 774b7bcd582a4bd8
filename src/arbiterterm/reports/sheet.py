"""A table with the sentences that go with it."""

import textwrap
from typing import NamedTuple

from arbiterterm.reports.render import RENDERERS
from arbiterterm.reports.table import Table


class Sheet(NamedTuple):
    table: Table
    notes: tuple[str, ...] = ()  # Part of the list, for whoever reads it on the wall.
    warnings: tuple[str, ...] = ()  # What may make the list wrong. Written lists carry them too.


def footnotes(sheet: Sheet, *, with_warnings: bool = True) -> str:
    notes = (*sheet.notes, *sheet.warnings) if with_warnings else sheet.notes
    lines = [line for note in notes for line in textwrap.wrap(note, 79, subsequent_indent="  ")]
    return "\n".join(["", *lines, ""]) if lines else ""


def rendered(sheet: Sheet, heading: str, format_name: str) -> str:
    return RENDERERS[format_name](sheet.table, heading) + (footnotes(sheet) if format_name == "text" else "")
