"""The commands in the order of the help, known without loading them. Any other word names an event."""

COMMANDS = (
    "demo",
    "new",
    "import",
    "export",
    "pair",
    "result",
    "players",
    "pairings",
    "missing",
    "standings",
    "crosstable",
    "tiebreaks",
    "rankings",
    "prizes",
    "ratings",
    "card",
    "norms",
    "lists",
    "check",
    "explain",
)
