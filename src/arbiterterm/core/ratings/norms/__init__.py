"""Title norms (FIDE B.01, from 1 January 2024)."""
