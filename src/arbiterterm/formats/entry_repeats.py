"""Who is in an entry list twice, or is in the event already."""

import re
from collections import defaultdict
from collections.abc import Sequence

from arbiterterm.core.model import Player
from arbiterterm.core.text import fold


def name_key(name: str) -> str:
    """The same for `Adler, Mira` and `MIRA ADLER`."""
    return " ".join(sorted(filter(None, map(fold, re.split("[ ,]", name)))))


def repeats(players: Sequence[Player]) -> dict[int, int]:
    """For the index of each player who came before, the index where. Two FIDE IDs make two people."""
    by_id: dict[int, int] = {}
    by_name: defaultdict[str, dict[int | None, int]] = defaultdict(dict)
    found = {}
    for index, player in enumerate(players):
        namesakes = by_name[name_key(player.name)]
        if player.fide_id:
            first = min(by_id.setdefault(player.fide_id, index), namesakes.get(None, index))
        else:
            first = next(iter(namesakes.values()), index)
        namesakes.setdefault(player.fide_id, index)
        if first != index:
            found[index] = first
    return found
