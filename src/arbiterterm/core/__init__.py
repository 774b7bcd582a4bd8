"""The rules of tournaments: pure functions over frozen values, with no I/O."""
