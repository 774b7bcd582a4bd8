"""One entry on one line: an optional title, a name and an optional rating."""

import re

from arbiterterm.core.model import Player
from arbiterterm.core.start_order import TITLES
from arbiterterm.core.text import clean
from arbiterterm.formats.player_fields import UNRATED, parse_name, parse_rating

_TRAILING_NUMBER = re.compile(r"(?:[ ,;]|(?=\())\(?([-+]?\d+(?:\.\d+)?)\)?$")
_PART_WITH_FIGURES = re.compile(r"[,;] ?(?=[-+]?\d)")


def parse_entry(line: str) -> Player:
    """What is typed on the Entry screen, such as `FM Adler, Mira, 2310`. Id and number are 0."""
    title, name, rating = split_entry(line)
    return Player(id=0, number=0, name=parse_name(name), rating=parse_rating(rating), title=title or None)


def split_entry(line: str) -> tuple[str, str, str]:
    """The texts of the title, the name and the rating."""
    text = clean(line).rstrip(",; ")
    name, rating = text, ""
    before, _comma, last = text.replace(";", ",").rpartition(",")
    if found := _TRAILING_NUMBER.search(text):
        name, rating = text[: found.start()], found[1]
    elif before and last.strip().lower() in UNRATED | {"-", "?", "n/a"}:
        name = before
    # No part of a name starts with a figure, so in "Adler, Mira, 23l0" it is the rating that is wrong.
    if found := _PART_WITH_FIGURES.search(name):
        name, rating = text[: found.start()], text[found.end() :]
    return *split_title(name.rstrip(",;:-– ")), rating


def split_title(name: str) -> tuple[str, str]:
    """A leading FIDE title, and the rest. "Im Sung" and "IM, Sung" keep their family name."""
    word, _space, rest = name.partition(" ")
    if rest and word.upper() in TITLES and word != "Im" and not rest.startswith(","):
        return word.upper(), rest
    return "", name
