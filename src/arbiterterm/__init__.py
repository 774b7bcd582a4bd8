"""A chess tournament manager for the terminal."""
