"""The commands in the order of the help, each with its module. Any other word names an event."""

COMMANDS = {
    "demo": "commands",
    "new": "events",
    "import": "events",
    "export": "events",
    "pair": "rounds",
    "result": "rounds",
    "players": "reports",
    "pairings": "reports",
    "missing": "reports",
    "standings": "reports",
    "crosstable": "reports",
    "tiebreaks": "tiebreaks",
    "rankings": "awards",
    "prizes": "awards",
    "ratings": "ratings",
    "card": "ratings",
    "norms": "ratings",
    "lists": "rating_lists",
    "check": "commands",
    "explain": "explain",
}
