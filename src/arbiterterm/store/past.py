"""The event as it was at an earlier moment, rebuilt by playing the log backwards in a copy."""

import sqlite3
from contextlib import closing

from arbiterterm.core.model import Event
from arbiterterm.store import changes, reading
from arbiterterm.store.log import Log


def when_paired(connection: sqlite3.Connection, games: set[int]) -> Event:
    """Just after the last of these games was made. For imported games, as imported."""
    with closing(sqlite3.connect(":memory:")) as copy:
        connection.backup(copy)
        copy.row_factory = sqlite3.Row
        for is_new_work, made in Log(copy).backwards():
            inserted = {each.key[0] for each in made if each.table == "games" and each.before is None}
            if is_new_work and inserted & games:
                break
            for change in changes.in_order(each.reversed for each in made):
                changes.apply(copy, change)
        return reading.event(copy)
