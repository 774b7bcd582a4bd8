"""Bytes in from the terminal, and bytes out to it."""
