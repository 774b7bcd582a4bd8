"""Pairing systems. Each is one function from a section to its next round."""
