"""Options that several commands share."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from arbiterterm.core.i18n import _

Command = TypeVar("Command", bound=Callable[..., Any])

section_option = click.option("--section", metavar="NAME", help=_("The section, where there are several."))

output_option = click.option("-o", "--output", metavar="FILE", help=_("Write to this file, not to stdout."))


def round_option(explanation: str) -> Callable[[Command], Command]:
    return click.option("--round", "round_number", type=int, metavar="N", help=explanation)


def format_option(formats: Iterable[str], explanation: str) -> Callable[[Command], Command]:
    choice = click.Choice(list(formats), case_sensitive=False)
    return click.option("--format", "format_name", type=choice, help=explanation)
