"""What a screen says while it has nothing to list."""

from arbiterterm.tui.drawing.lines import Line, Pen, Span


def what_next(pen: Pen, height: int, headline: str, *steps: tuple[str, str]) -> list[Line]:
    key_width = max((len(key) for key, _meaning in steps), default=0) + 2
    block = max([len(headline), *(key_width + len(meaning) for _key, meaning in steps)])
    indent = Span(" " * max((pen.width - block) // 2, 1))
    lines = [pen.line(indent, Span(headline, "strong")), pen.line()]
    lines += [pen.line(indent, Span(pen.fit(key, key_width), "key"), Span(meaning)) for key, meaning in steps]
    blank = [pen.line()]
    return (blank * max((height - len(lines)) // 2, 0) + lines + blank * height)[:height]
