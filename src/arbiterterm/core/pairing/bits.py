"""Sets of players as integers, one bit a player, so that a whole scoregroup is tested in one step."""

from collections.abc import Iterable
from itertools import compress, count
from typing import TypeAlias

Bits: TypeAlias = int

# A set's digits are quicker to read than its members to peel off, unless it is short or sparse.
_SHORT, _SPARSE = 32, 12


def bits_of(places: Iterable[int]) -> Bits:
    bits = 0
    for place in places:
        bits |= 1 << place
    return bits


def lowest(bits: Bits) -> int:
    return (bits & -bits).bit_length() - 1


def members(bits: Bits) -> list[int]:
    """In ascending order."""
    if bits.bit_count() * _SPARSE > bits.bit_length() > _SHORT:
        return list(compress(count(), bin(bits)[:1:-1].encode().replace(b"0", b"\0")))
    found = []
    while bits:
        place = bits.bit_length() - 1
        found.append(place)
        bits ^= 1 << place
    found.reverse()
    return found


def split(groups: Iterable[Bits], dividers: Iterable[Bits]) -> list[Bits]:
    """Cut the groups until each lies wholly inside or wholly outside every divider."""
    parts = [group for group in groups if group]
    for divider in dividers:
        for index in range(len(parts)):
            inside = parts[index] & divider
            if inside and inside != parts[index]:
                parts[index] ^= inside
                parts.append(inside)
    return parts
