"""Tie-breaks of FIDE C.07 (edition of 1 March 2026)."""
