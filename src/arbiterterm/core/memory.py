"""Python's cycle collector, for work that builds many values and frees almost none."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def rare_collections(*, until_exit: bool = False) -> Iterator[None]:
    """At its usual pace the collector walks the same players and games again and again, and finds nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        if until_exit:
            gc.freeze()  # Or it would walk them once more as the process ends.
        gc.set_threshold(*usual)
