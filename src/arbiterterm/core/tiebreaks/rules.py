"""What the tie-breaks need to know beyond the games."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TiebreakRules:
    pass
