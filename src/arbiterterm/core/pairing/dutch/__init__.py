"""The FIDE Dutch system (C.04.3), as in force from 1 February 2026."""
