"""A line of text being typed."""

from rich.cells import cell_len

from arbiterterm.core.text import clean
from arbiterterm.tui.drawing.lines import Line, Pen, Span, cut
from arbiterterm.tui.keys import is_character

_LONGEST = 4_096


class TextField:
    def __init__(self, text: str = "") -> None:
        self.offer(text)

    def offer(self, text: str) -> None:
        """Show text that typing replaces, and that Backspace or a cursor key keeps for editing."""
        self.text = text
        self.caret = len(text)
        self.selected = bool(text)

    def insert(self, text: str) -> None:
        if self.selected:
            self.offer("")
        text = text[: _LONGEST - len(self.text)]
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def paste(self, text: str) -> None:
        self.insert(clean(text))

    def key(self, key: str) -> bool:
        text, caret = self.text, self.caret
        places = {"left": caret - 1, "right": caret + 1, "home": 0, "ctrl+a": 0}
        places |= {"end": len(text), "ctrl+e": len(text)}
        if is_character(key):
            self.insert(key)
        elif key in places:
            self.caret = max(0, min(places[key], len(text)))
        elif key == "ctrl+u" or (key == "delete" and self.selected):
            self.offer("")
        elif key == "delete":
            self.text = text[:caret] + text[caret + 1 :]
        elif key in ("backspace", "ctrl+w"):
            self.caret = max(caret - 1, 0) if key == "backspace" else text[:caret].rstrip().rfind(" ") + 1
            self.text = text[: self.caret] + text[caret:]
        else:
            return False
        self.selected = False
        return True

    def draw(self, pen: Pen, *, active: bool = True, placeholder: str = "") -> Line:
        if not active:
            return pen.line(Span(self.text), surface="stripe")
        if self.selected:
            before, under, after = "", self.text, ""
        else:
            before, rest = self.text[: self.caret], self.text[self.caret :]
            under, after = rest[:1] or " ", rest[1:]
        spans = [Span(before, "strong"), Span(under, "strong", "cursor"), Span(after, "strong")]
        if not self.text:
            spans.append(Span(placeholder, "quiet"))
        # Long text slides left to keep the caret in sight.
        hidden = max(cell_len(pen.spell(before + under)) - pen.width + 2, 0)
        return cut(
            pen.narrowed(pen.width + hidden).line(*spans, surface="selection"), hidden, pen.width + hidden
        )
