"""What ratings and norms need to know beyond the games."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RatingRules:
    pass
