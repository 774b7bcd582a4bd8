"""From tables and text to lines of a fixed width. Nothing here reads a key."""
