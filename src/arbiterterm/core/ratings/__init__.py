"""Ratings and title norms (FIDE B.02 and B.01)."""
