"""Columns lined up with spaces, as a printed list or a terminal gives them."""

import re
from itertools import pairwise

_LONGEST_LINE = 400


def with_tabs(lines: list[str]) -> list[str] | None:
    """The lines with a tab wherever all have a gap. None unless that makes three columns or more."""
    filled = [line.rstrip() for line in lines if line.strip()]
    table = {line for line in filled if "  " in line.strip()}
    if len(table) < 2 or 2 * sum(line in table for line in filled) < len(filled):
        return None
    width = max(map(len, table))
    if width > _LONGEST_LINE or any(re.search("[\t;|]|,[^ ]", line) for line in table):
        return None
    ink = "".join(
        "x" if "".join(signs).strip() else " "
        for signs in zip(*(line.ljust(width) for line in table), strict=True)
    )
    starts = [0, *(gap.end() for gap in re.finditer("(?<=x) {2,}", ink)), width]
    if len(starts) < 4:
        return None

    def cut(line: str) -> str:
        is_across = any(line[max(start - 2, 0) : start].strip() for start in starts[1:-1])
        if is_across or len(line.rstrip()) > width:
            return line
        return "\t".join(line[start:end].strip() for start, end in pairwise(starts))

    return [cut(line) for line in lines]
