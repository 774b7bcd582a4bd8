from itertools import combinations, pairwise
from random import Random

import pytest

from arbiterterm.tui.keys import GARBLED, Paste
from arbiterterm.tui.terminal.tokens import ESCAPE_WAIT, PASTE_WAIT, SEQUENCE_WAIT, Tokeniser

PAUSE = None


def keys_of(*chunks, encoding="utf-8"):
    tokeniser = Tokeniser(encoding)
    return [
        key for chunk in (*chunks, PAUSE) for key in (tokeniser.feed(chunk) if chunk else tokeniser.flush())
    ]


STREAMS = {
    "plain": (b"17+[]\\\t\x7f\x08\x1a", [*"17+[]\\", "tab", "backspace", "backspace", "ctrl+z"]),
    "enter": (b"\r\r\n\n\n\r", ["enter"] * 5),
    "utf-8": ("Šł½王".encode(), [*"Šł½王"]),
    "xterm cursor": (b"\x1b[A\x1bOB\x1b[1;5C\x1b[Z", ["up", "down", "right", "shift+tab"]),
    "xterm F-keys": (b"\x1bOP\x1b[15~\x1b[17~\x1b[21;2~", ["f1", "f5", "f6", "f10"]),
    "xterm, NumLock off": (b"\x1b[F\x1b[H+\x1b[E\x1b[2~", ["end", "home", "+", "begin", "insert"]),
    "PuTTY": (b"\x1b[11~\x1b[4~\x1b[1~\x1b[6~\x1b[3~", ["f1", "end", "home", "pagedown", "delete"]),
    "Linux console": (b"\x1b[[A\x1b[[E\x1b[G\x1b[18~", ["f1", "f5", "begin", "f7"]),
    "application keypad": (b"\x1bOq\x1bOw\x1bOk\x1bOm\x1bOj\x1bOo\x1bOn\x1bOM", [*"17+-*/.", "enter"]),
    "Kitty keypad digits": (b"\x1b[57400;129u\x1b[57406u\x1b[57414u", ["1", "7", "enter"]),
    "Kitty keypad signs": (b"\x1b[57413u\x1b[57412u\x1b[57411u\x1b[57410u\x1b[57409u", [*"+-*/."]),
    "Kitty keys": (b"\x1b[27u\x1b[122;5u\x1b[61;2;43u\x1b[97:65;2u", ["escape", "ctrl+z", "+", "A"]),
    "Kitty, Shift alone and a release": (b"\x1b[57441;2u\x1b[57413;1:3u", []),
    "Esc, then a key": (
        b"\x1b\r\x1b1\x1b\x1b[A\x1b",
        ["escape", "enter", "escape", "1", "escape", "up", "escape"],
    ),
    "answers and focus": (b"\x1b[?2026;2$y\x1b[I+\x1b[O", ["+"]),
    "unknown sequences": (b"\x1b[99~+\x1b[2J\x1bOz", [GARBLED, "+", GARBLED, GARBLED]),
    "broken sequences": (b"\x1b[\r\x1b[1;", [GARBLED, "enter", GARBLED]),
    "Latin-1 bytes": (b"Ren\xe9e\xff\x85\xc5", [*"Renéeÿ Å"]),
    "paste": (b"1\x1b[200~a-b\r\n\xc5\xa0\x1b[A\x1b[201~+", ["1", Paste("a-b\r\nŠ\x1b[A"), "+"]),
}


@pytest.mark.parametrize(("data", "keys"), STREAMS.values(), ids=STREAMS)
def test_every_split_of_a_stream_gives_its_keys(data, keys):
    inside = range(1, len(data))
    for cuts in [(), *combinations(inside, 1), *combinations(inside, 2), inside]:
        assert keys_of(*(data[start:end] for start, end in pairwise([0, *cuts, len(data)]))) == keys, cuts


def test_noise_gives_the_same_keys_whole_and_byte_by_byte():
    dice = Random(1)
    pieces = [b"\x1b", b"\x1b[", b"\x1b[200~", b"\x1b[201~", b"57413", b"9999999", "王".encode()]
    pieces += [bytes([byte]) for byte in b"[O01;:?$~uAk+\r\n\x00\xc5\xe9\x80"]
    for _ in range(3000):
        data = b"".join(dice.choices(pieces, k=12))
        assert keys_of(data) == keys_of(*(bytes([byte]) for byte in data)), data


def test_after_a_pause_a_bracket_or_a_letter_is_itself():
    assert keys_of(b"\x1b", PAUSE, b"[") == ["escape", "["]
    assert keys_of(b"\x1b", PAUSE, b"[kow+") == ["escape", *"[kow+"]
    assert keys_of(b"\x1b", PAUSE, b"Ok") == ["escape", "O", "k"]


@pytest.mark.parametrize(
    ("rest", "key"), [(b"[B", "down"), (b"[29~", GARBLED), (b"[200~a-b\x1b[201~", Paste("a-b"))]
)
def test_the_late_rest_of_a_sequence_is_no_result(rest, key):
    assert keys_of(b"\x1b", PAUSE, rest) == ["escape", key]


def test_a_line_feed_after_a_pause_is_another_enter():
    assert keys_of(b"\r", PAUSE, b"\n") == ["enter", "enter"]


def test_a_paste_that_never_ends_is_still_a_paste():
    assert keys_of(b"\x1b[200~Smith-Jones", PAUSE, b"a") == [Paste("Smith-Jones"), "a"]


def test_the_terminals_own_encoding_is_used():
    assert keys_of("Šarić".encode("iso-8859-2"), encoding="iso-8859-2") == [*"Šarić"]


@pytest.mark.parametrize(
    ("data", "patience"),
    [
        (b"17+", None),
        (b"\x1b", ESCAPE_WAIT),
        (b"\r", ESCAPE_WAIT),
        (b"\x1b[1", SEQUENCE_WAIT),
        (b"\x1b\xc5", SEQUENCE_WAIT),
        (b"\x1b[200~a", PASTE_WAIT),
    ],
)
def test_only_what_is_unfinished_is_waited_for(data, patience):
    tokeniser = Tokeniser()
    tokeniser.feed(data)
    assert tokeniser.patience == patience
    tokeniser.flush()
    assert tokeniser.patience is None
