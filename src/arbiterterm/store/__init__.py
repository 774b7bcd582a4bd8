"""The event file: SQLite schema, transactions, log and snapshots."""
