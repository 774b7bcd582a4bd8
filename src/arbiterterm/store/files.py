"""Connections to event files, and what to say when SQLite fails."""

import sqlite3
from pathlib import Path

from arbiterterm.core.errors import ArbiterError
from arbiterterm.core.i18n import N_, _
from arbiterterm.core.text import clean

APPLICATION_ID = 0x41524254  # "ARBT"
FORMAT_VERSION = 1  # The number of migrations in schema.py, which is slow to import.
LOCK_WAIT_SECONDS = 5.0

_CAUSES = {
    "SQLITE_FULL": N_("the disk is full"),
    "SQLITE_BUSY": N_("another program keeps it locked"),
    "SQLITE_READONLY_DBMOVED": N_("it has been moved or deleted"),
    "SQLITE_READONLY": N_("it or its folder is read-only"),
    "SQLITE_CANTOPEN": N_("it or its folder cannot be opened"),
    "SQLITE_CORRUPT": N_("it is damaged"),
    "SQLITE_NOTADB": N_("it is not an event file"),
    "SQLITE_IOERR": N_("the disk is full or failing"),
}


class StoreError(ArbiterError):
    """The file itself failed. Whatever was not yet committed is gone."""


def cause(error: sqlite3.Error) -> str:
    name = getattr(error, "sqlite_errorname", "")
    # Any other error means that the tables are not as we left them.
    other = _("it is damaged ({error})").format(error=clean(str(error))[:100])
    return next((_(words) for start, words in _CAUSES.items() if name.startswith(start)), other)


def is_database(path: Path) -> bool:
    # Not by reading its first bytes: closing any handle on a file drops this process's SQLite locks on it.
    try:
        connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)
    except sqlite3.Error:
        return False
    try:
        return bool(connection.execute("PRAGMA page_count").fetchall()[0][0])
    except sqlite3.Error as error:
        return error.sqlite_errorname == "SQLITE_CORRUPT"
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        return True
    finally:
        connection.close()


def connect(path: Path) -> sqlite3.Connection:
    address = f"{path.absolute().as_uri()}?mode=rw"
    connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
    try:
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA trusted_schema = OFF")
        # The rollback journal keeps the event in one file that can be copied. Only EXTRA syncs
        # the folder after the journal is deleted, which is the step that makes a commit final.
        connection.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        connection.close()
        raise
    return connection


def format_version(connection: sqlite3.Connection, path: Path) -> int:
    """Refuses what is not ours, and what a later version wrote."""
    if connection.execute("PRAGMA application_id").fetchall()[0][0] != APPLICATION_ID:
        raise ArbiterError(_("{file} is not an event file.").format(file=path))
    version: int = connection.execute("PRAGMA user_version").fetchall()[0][0]
    if version < 1:
        raise ArbiterError(_("Cannot read {file}: {cause}.").format(file=path, cause=_("it is damaged")))
    if version > FORMAT_VERSION:
        raise ArbiterError(
            _("{file} was written by a newer arbiterterm; upgrade to open it.").format(file=path)
        )
    return version
