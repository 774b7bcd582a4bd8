"""From a terminal's bytes to keys.

Textual's own parser merges Esc with the next key, which turns cancel into confirm, and it replays
a sequence that it does not know as single characters, of which `[` would record a result.
"""

import codecs
import re

from arbiterterm.tui.keys import GARBLED, Input, Paste

ESC = "\x1b"
ESCAPE_WAIT = 0.03  # Seconds before a lone Esc counts as the key.
SEQUENCE_WAIT = 1.0  # Seconds before the rest of a sequence is given up.
PASTE_WAIT = 15.0  # Longer, since the rest of a paste would then count as keys, and a hyphen records.

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(r"\x1b(\[\[[A-E]|\[(?!\[)[0-?]*[ -/]*[@-~]|O[0-9;]*[A-Za-z])")
_UNFINISHED = re.compile(r"\x1b(\[\[|\[[0-?]*[ -/]*|O[0-9;]*)?\Z")

_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", "\x7f": "backspace", "\b": "backspace", ESC: "escape"}
_BY_LETTER = dict(zip("ABCDEFH", ("up", "down", "right", "left", "begin", "end", "home"), strict=True))
_BY_LETTER |= {"G": "begin", "P": "f1", "Q": "f2", "R": "f3", "S": "f4", "Z": "shift+tab"}
_BY_NUMBER = {1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end"}
_BY_NUMBER |= {
    code: f"f{key}" for key, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)
}
_APPLICATION_KEYPAD = dict(zip("jklmnopqrstuvwxyX", "*+,-./0123456789=", strict=True)) | {"M": "enter"}
_KITTY_KEYPAD = dict(
    enumerate(
        (
            *"0123456789./*-+",
            *("enter", "=", ",", "left", "right", "up", "down"),
            *("pageup", "pagedown", "home", "end", "insert", "delete", "begin"),
        ),
        57399,
    )
)
_KITTY_PRIVATE = range(57344, 63744)  # Shift, the lock keys and the like, pressed alone.
_SHIFT, _CTRL = 1, 4


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error("as-latin-1", _as_latin_1)


class Tokeniser:
    def __init__(self, encoding: str = "utf-8") -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("as-latin-1")
        self._waiting = ""
        self._after_lone_escape = False
        self._after_return = False  # Some terminals send CR LF for Enter, and others LF alone.

    @property
    def patience(self) -> float | None:
        """How long to wait for more bytes before calling `flush`; None if nothing is unfinished."""
        if self._waiting.startswith(_PASTE_START):
            return PASTE_WAIT
        if self._waiting not in ("", ESC) or self._decoder.getstate()[0]:
            return SEQUENCE_WAIT
        return ESCAPE_WAIT if self._waiting or self._after_return else None

    def feed(self, data: bytes) -> list[Input]:
        text = self._decoder.decode(data)
        if self._after_lone_escape and _is_late_sequence(text):
            text = ESC + text
        self._after_lone_escape = False
        return self._split(self._waiting + text)

    def flush(self) -> list[Input]:
        keys = self._split(self._waiting + self._decoder.decode(b"", final=True))
        waiting, self._waiting = self._waiting, ""
        self._after_lone_escape, self._after_return = waiting == ESC, False
        if waiting.startswith(_PASTE_START):
            return [*keys, Paste(waiting.removeprefix(_PASTE_START))]
        return [*keys, "escape" if waiting == ESC else GARBLED] if waiting else keys

    def _split(self, text: str) -> list[Input]:
        keys: list[Input] = []
        at = 0
        while at < len(text):
            is_second_half, self._after_return = self._after_return and text[at] == "\n", text[at] == "\r"
            if text[at] != ESC:
                keys += [] if is_second_half else _character(text[at])
                at += 1
            elif text.startswith(_PASTE_START, at):
                end = text.find(_PASTE_END, at)
                if end < 0:
                    break
                keys.append(Paste(text[at + len(_PASTE_START) : end]))
                at = end + len(_PASTE_END)
            elif sequence := _SEQUENCE.match(text, at):
                keys += _keys(sequence[1])
                at = sequence.end()
            elif _UNFINISHED.match(text, at):
                break
            elif text.startswith("[", at + 1):
                keys.append(GARBLED)
                at += 2
            else:
                keys.append("escape")
                at += 1
        self._waiting = text[at:]
        return keys


def _is_late_sequence(text: str) -> bool:
    """A slow link can deliver Esc well before the rest of an arrow key, whose `[` must not record."""
    late = _SEQUENCE.match(ESC + text) if text.startswith("[") else None
    return late is not None and (late[1].endswith("~") or GARBLED not in _keys(late[1]))


def _character(character: str) -> list[str]:
    if character in _CONTROLS:
        return [_CONTROLS[character]]
    if character < " ":
        return [f"ctrl+{chr(ord(character) + 64).lower()}"]
    return [character] if character.isprintable() else [" "] if character.isspace() else []


def _keys(sequence: str) -> list[str]:
    """`sequence` is without its Esc."""
    parameters, final = sequence[1:-1], sequence[-1]
    if sequence[0] == "O":
        return [_APPLICATION_KEYPAD.get(final) or _BY_LETTER.get(final, GARBLED)]
    if parameters == "[":  # The Linux console.
        return [f"f{ord(final) - ord('A') + 1}"]
    if parameters.startswith(("?", "<", ">")) or sequence in ("[I", "[O"):
        return []  # The terminal's answers, and its reports of focus.
    if not re.fullmatch(r"(\d{0,7}[:;])*\d{0,7}", parameters):
        return [GARBLED]
    fields = [[int(part or 0) for part in field.split(":")] for field in parameters.split(";")]
    if final == "u":
        return _kitty(*fields[:3])
    if final == "~":
        return [_BY_NUMBER.get(fields[0][0], GARBLED)]
    return [_BY_LETTER.get(final, GARBLED)]


def _kitty(key: list[int], state: list[int] | None = None, text: list[int] | None = None) -> list[str]:
    code = key[0]
    modifiers = max(state[0] - 1, 0) if state else 0
    released = state is not None and state[1:] == [3]
    if released or max([code, *(text or [])]) > 0x10FFFF:
        return []
    if code in _KITTY_KEYPAD:
        return [_KITTY_KEYPAD[code]]
    if text and all(text):
        return [name for each in text for name in _character(chr(each))]
    if code in _KITTY_PRIVATE:
        return []
    if modifiers & _CTRL and chr(code).isascii() and chr(code).isalpha():
        return _character(chr(code & 0x1F))
    if modifiers & _SHIFT:
        return (
            ["shift+tab"]
            if code == 9
            else _character(chr(key[1] if key[1:] and key[1] <= 0x10FFFF else code))
        )
    return _character(chr(code))
