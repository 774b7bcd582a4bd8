"""A section's categories and prizes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Awards:
    pass
