"""Values that do not come from the games: those typed in, and lots (C.07 Art. 3 and 4.2)."""

from decimal import Decimal

from arbiterterm.core.scoring import ZERO
from arbiterterm.core.tiebreaks.crosstable import Crosstable
from arbiterterm.core.tiebreaks.modifiers import Modifiers
from arbiterterm.core.tiebreaks.rules import Typed


def _typed(table: Crosstable, kind: Typed) -> dict[int, Decimal]:
    # A play-off or a decision by hand settles the latest standings, not those of earlier rounds.
    is_earlier = table.rounds < len(table.section.rounds)
    return {} if is_earlier and kind != Typed.CARRIED else table.section.tiebreak_rules.values_of(kind)


def typed_value(kind: Typed, table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    value = table.shared(_typed, kind).get(player, ZERO)
    return value + table.shared(Crosstable.scores)[player] if kind == Typed.CARRIED else value


def _draw(table: Crosstable, seed: int) -> dict[int, Decimal]:
    """By a hash, not by `random`, so that anyone can repeat the draw with any program."""
    from hashlib import sha256

    drawn = sorted(table.section.players, key=lambda each: sha256(f"{seed}:{each.number}".encode()).digest())
    return {player.id: Decimal(place) for place, player in enumerate(drawn, 1)}


def lot(table: Crosstable, player: int, modifiers: Modifiers) -> Decimal:
    return table.shared(_draw, modifiers.seed)[player]
