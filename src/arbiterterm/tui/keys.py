"""What the router is fed: a printable character, a key's name such as `enter`, or a paste."""

from typing import NamedTuple, TypeAlias

# A sequence that names no key we know. It may have swallowed one that mattered.
GARBLED = "garbled"


class Paste(NamedTuple):
    text: str


Input: TypeAlias = str | Paste


def is_character(key: str) -> bool:
    return len(key) == 1
