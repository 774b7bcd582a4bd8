"""The options that say how `new --players` reads its list."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import _
from arbiterterm.desk import home

if TYPE_CHECKING:
    from arbiterterm.formats.entry_choices import Unsettled
    from arbiterterm.formats.entry_lists import EntryList

_Command = TypeVar("_Command", bound=Callable[..., Any])


def list_options(command: _Command) -> _Command:
    options = [
        click.option("--sheet", metavar="NAME", help=_("The sheet that holds the players.")),
        click.option(
            "--column",
            "columns",
            multiple=True,
            metavar="COLUMN=FIELD",
            help=_('What a column of the list holds, as in "Pts=rating" or 3=none. May be repeated.'),
        ),
        click.option(
            "--dates",
            type=click.Choice(["day-first", "month-first"], case_sensitive=False),
            help=_("How to read a birth date such as 03/04/2011."),
        ),
        click.option("--first-line", type=click.IntRange(1), metavar="N", help=_("The first player's line.")),
        click.option("--encoding", metavar="NAME", help=_("The list's encoding, as in windows-1257.")),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def read_players(
    file: str | None,
    sheet: str | None,
    columns: tuple[str, ...],
    dates: str | None,
    first_line: int | None,
    encoding: str | None,
) -> "EntryList | None":
    from arbiterterm.formats.entry_choices import Choices, Misread, Unsettled
    from arbiterterm.formats.entry_columns import NAME_FIELDS
    from arbiterterm.formats.entry_lists import read_list
    from arbiterterm.formats.entry_sources import EntrySource

    month_first = None if dates is None else dates == "month-first"
    choices = Choices(sheet, encoding, first_line, month_first, tuple(map(_column, columns)))
    if file is None:
        if choices != Choices():
            raise ArbiterError(_("The options for reading a list need --players FILE."))
        return None
    try:
        return read_list(EntrySource(file, home.user_path(file)), choices)
    except Unsettled as error:
        raise _with_remedy(error, _remedy(error)) from error
    except Misread as error:
        if NAME_FIELDS & {column.field for column in error.columns}:
            raise
        raise _with_remedy(error, _("say which it is, as in --column 2=name")) from error


def _with_remedy(error: ArbiterError, remedy: str) -> ArbiterError:
    return ArbiterError(f"{str(error).removesuffix('.')}; {remedy}.")


def _remedy(error: "Unsettled") -> str:
    if error.choice == "sheet":
        return _("choose one with --sheet NAME")
    if error.choice == "month_first":
        return _("give --dates day-first or --dates month-first")
    return _("give --first-line {first} to take it, or --first-line {last} to start below").format(
        first=error.options[0][1], last=error.options[-1][1]
    )


def _column(text: str) -> tuple[str, str | None]:
    from arbiterterm.formats.entry_columns import COLUMN_LABELS
    from arbiterterm.formats.messages import quoted

    column, _sign, field = text.rpartition("=")
    field = field.strip().lower().replace("-", "_")
    if not column or field not in (*COLUMN_LABELS, "none"):
        problem = _("--column takes a heading or a number, then = and one of {fields}; not {text}.")
        raise ArbiterError(problem.format(fields=", ".join([*COLUMN_LABELS, "none"]), text=quoted(text)))
    return column.strip(), None if field == "none" else field
