"""Python's cycle collector, for commands that build many values and free almost none."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def rare_collections() -> Iterator[None]:
    """At its usual pace the collector walks the same players and games again and again, and finds nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.freeze()  # Or it would walk them once more as the process ends.
        gc.set_threshold(*usual)
