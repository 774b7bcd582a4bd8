"""The terminal app. Keys go to one router; screens only describe what to show."""
