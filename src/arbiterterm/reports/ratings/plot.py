"""A small line of wins minus losses, in signs that each have a one-letter ASCII form."""

from collections.abc import Sequence
from itertools import accumulate

_MOST_ROWS = 6
_WIDEST = 68


def plot(steps: Sequence[int], marks: Sequence[str]) -> list[str]:
    """A step of 1, 0 or -1 and a one-letter mark for each round. The last line numbers the rounds."""
    totals = [0, *accumulate(steps)]
    # A long event shows every second or third round, and the last.
    stride = -(-len(steps) // (_WIDEST // 2))
    rounds = list(range(len(steps), 0, -stride))[::-1]
    width = min(_WIDEST // len(rounds), 5)
    scale = 1
    while _level(max(totals), scale) - _level(min(totals), scale) >= _MOST_ROWS:
        scale += 1
    levels = [_level(totals[number], scale) for number in (0, *rounds)]
    lines = []
    for level in range(max(levels), min(levels) - 1, -1):
        cells = (
            _turn(level, old, new)
            + ("─" * (width - 2) + marks[number - 1] if level == new else " " * (width - 1))
            for number, old, new in zip(rounds, levels, levels[1:], strict=False)
        )
        label = f"{max(min(totals), min(level * scale, max(totals))):+}" if level else "0"
        lines.append(f"{label:>4} │{'·' if level == 0 else ' '}{''.join(cells)}".rstrip())
    every = 1 if width > len(str(len(steps))) else 2
    axis = "".join(str(number).rjust(width * every) for number in rounds[every - 1 :: every])
    return [*lines, " " * 7 + axis]


def _level(total: int, scale: int) -> int:
    """Away from zero, so that only an even score lies on the zero line."""
    return -(-total // scale) if total > 0 else total // scale


def _turn(level: int, old: int, new: int) -> str:
    if old == new:
        return "─" if level == new else " "
    if level == old:
        return "╯" if new > old else "╮"
    if level == new:
        return "╭" if new > old else "╰"
    return "│" if min(old, new) < level < max(old, new) else " "
