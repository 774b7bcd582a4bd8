"""A page about one player: sentences, tables and a plot, one after another."""

import json
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from arbiterterm.reports.render import as_csv, as_json, as_text
from arbiterterm.reports.table import Emphasis, Table

LABEL_WIDTH = 15
_WIDEST = 100


class Text(NamedTuple):
    text: str = ""
    label: str = ""
    tone: Emphasis = "plain"


class Drawing(NamedTuple):
    """Lines that are never wrapped."""

    lines: tuple[str, ...]


Part: TypeAlias = Text | Drawing | Table


class Page(NamedTuple):
    title: str
    parts: Sequence[Part]
    table: Table  # What CSV gives.
    data: dict[str, Any] | list[dict[str, Any]]  # What JSON gives.


def objects(table: Table) -> list[dict[str, Any]]:
    """The rows as JSON has them."""
    rows: list[dict[str, Any]] = json.loads(as_json(table))
    return rows


def page_text(page: Page, heading: str, spell: Callable[[str], str] = str, width: int | None = None) -> str:
    lines = [spell(heading), spell(page.title), ""]
    for part in page.parts:
        if isinstance(part, Table):
            lines += ["", as_text(replace(part, title=""), "", spell, width).strip("\n"), ""]
        elif isinstance(part, Drawing):
            lines += map(spell, part.lines)
        else:
            first = f"{spell(part.label)} ".ljust(LABEL_WIDTH) if part.label else ""
            room = max(min(width or 80, _WIDEST) - 1, 2 * LABEL_WIDTH)
            text = textwrap.fill(
                spell(part.text), room, initial_indent=first, subsequent_indent=" " * len(first)
            )
            lines.append(text or first.rstrip())
    single = [line for line, before in zip(lines, ["", *lines], strict=False) if line or before]
    return "\n".join(single).rstrip("\n") + "\n"


def rendered_page(page: Page, heading: str, format_name: str) -> str:
    if format_name == "json":
        return json.dumps(page.data, ensure_ascii=False, indent=2, default=float) + "\n"
    return as_csv(page.table) if format_name == "csv" else page_text(page, heading)
