"""What this terminal can show."""

import os
import sys
from collections.abc import Mapping
from typing import NamedTuple, Self


class Abilities(NamedTuple):
    colour: bool = True
    many_colours: bool = True
    unicode: bool = True

    @classmethod
    def detect(cls, environment: Mapping[str, str] = os.environ, encoding: str | None = None) -> Self:
        term = environment.get("TERM", "")
        many = "256" in term or term.endswith(("kitty", "direct"))
        return cls(
            colour="NO_COLOR" not in environment and not term.startswith(("vt", "dumb")),
            many_colours=many or environment.get("COLORTERM") in ("truecolor", "24bit"),
            unicode="utf" in (encoding or sys.stdout.encoding).lower() and _locale_is_utf8(environment),
        )


def _locale_is_utf8(environment: Mapping[str, str]) -> bool:
    if environment.get("ARBITERTERM_ASCII"):
        return False
    # Python writes UTF-8 even in the C locale, and sets this LC_CTYPE to say so.
    character_type = environment.get("LC_CTYPE", "").removeprefix("C.UTF-8")
    locale = environment.get("LC_ALL") or character_type or environment.get("LANG")
    return not locale or "utf" in locale.lower()
