"""Tie-breaks: those of FIDE C.07 in its editions, and those of other programs."""
