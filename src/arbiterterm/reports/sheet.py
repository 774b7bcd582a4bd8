"""A table with the sentences that go with it."""

import textwrap
from typing import NamedTuple

from arbiterterm.reports.render import RENDERERS
from arbiterterm.reports.table import Table


class Sheet(NamedTuple):
    table: Table
    notes: tuple[str, ...] = ()  # Part of the list, for whoever reads it on the wall.
    warnings: tuple[str, ...] = ()  # For the arbiter.


def footnotes(sheet: Sheet) -> str:
    lines = [line for note in sheet.notes for line in textwrap.wrap(note, 79, subsequent_indent="  ")]
    return "\n".join(["", *lines, ""]) if lines else ""


def rendered(sheet: Sheet, heading: str, format_name: str) -> str:
    return RENDERERS[format_name](sheet.table, heading) + (footnotes(sheet) if format_name == "text" else "")
