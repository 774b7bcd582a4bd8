"""Colour preferences (Art. 1.7) and who gets White (Art. 5)."""

from functools import lru_cache
from typing import TypeAlias

from arbiterterm.core.pairing.outcome import ColourRule

# The strength of a preference: positive for White, negative for Black, 0 for none.
Preference: TypeAlias = int
MILD, STRONG, ABSOLUTE = 1, 2, 3
PREFERENCES = range(-ABSOLUTE, ABSOLUTE + 1)


def colour_difference(colours: str) -> int:
    return 2 * colours.count("W") - len(colours)


@lru_cache(maxsize=4096)
def preference(colours: str) -> Preference:
    if not colours:
        return 0
    difference = colour_difference(colours)
    to_even_out = -1 if difference > 0 else 1
    to_alternate = -1 if colours[-1] == "W" else 1
    if abs(difference) > 1:
        return ABSOLUTE * to_even_out
    if colours.endswith(("WW", "BB")):
        return ABSOLUTE * to_alternate
    return STRONG * to_even_out if difference else MILD * to_alternate


def higher_gets_white(higher: str, lower: str) -> tuple[bool, ColourRule]:
    """Art. 5.2.1 to 5.2.4, from the colours of the higher- and lower-ranked player. One must have played."""
    first, second = preference(higher), preference(lower)
    if first * second <= 0:
        return first > second, ColourRule.BOTH_PREFERENCES
    if first != second:
        return first > second, ColourRule.STRONGER_PREFERENCE
    if abs(first) == ABSOLUTE and (wider := abs(colour_difference(higher)) - abs(colour_difference(lower))):
        return (wider > 0) == (first > 0), ColourRule.STRONGER_PREFERENCE
    for own, other in zip(reversed(higher), reversed(lower), strict=False):
        if own != other:
            return own == "B", ColourRule.ALTERNATION
    return first > 0, ColourRule.HIGHER_RANKED


def limits_broken(one: str, other: str) -> tuple[bool, bool]:
    """C10 and C11 for two players who must have the same colour.

    Whether the one who yields passes a colour difference of 2, and gets a colour a third time running.
    """
    wants_white = preference(one) > 0
    yielder = other if higher_gets_white(one, other)[0] == wants_white else one
    after = yielder + ("B" if wants_white else "W")
    return abs(colour_difference(after)) > 2, after.endswith(("WWW", "BBB"))
