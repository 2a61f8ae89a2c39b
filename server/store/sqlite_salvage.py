"""Copying what can be read of a damaged database, as SQLite cannot delete rows from a damaged page."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from . import sqlite_schema as schema
from .base import StoreAway

# Each table's key. Selecting only that reads its index, and none of its rows.
KEYS = {"batches": "room, segment, position", "entries": "kind, key"}
EXPENDABLE = ("transcripts", "pictures")  # to drop any other entry could hide a room, or undo a revocation


def is_damage(error: sqlite3.DatabaseError) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")


def salvage(damaged: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    copy.execute("PRAGMA secure_delete = ON")  # or a page that is split keeps copies, which no later deletion erases
    schema.migrate(copy)
    with copy:
        copy.executemany("INSERT INTO batches VALUES (?, ?, ?, ?, ?)", _rows(damaged, "batches"))
        copy.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", _rows(damaged, "entries"))
        copy.execute("UPDATE changes SET count = ?", [schema.changes(damaged)])


def _rows(damaged: sqlite3.Connection, table: str) -> Iterator[Any]:
    """In order as far as the table can be read, and from there on one by one, as its index names them."""
    last = 0
    try:
        for last, *row in damaged.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid"):  # noqa: B007
            yield row
        return
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
    index = f"sqlite_autoindex_{table}_1"
    rest = f"SELECT rowid, {KEYS[table]} FROM {table} INDEXED BY {index} WHERE +rowid > ? ORDER BY {KEYS[table]}"
    for rowid, *key in damaged.execute(rest, [last]).fetchall():
        if found := _row(damaged, table, rowid):
            yield found
        elif table == "batches":
            room, segment, position = key
            yield room, position, "lost", segment, b""  # so its room stays unreadable, and does not just lack votes
        elif key[0] not in EXPENDABLE:
            raise StoreAway(f"the damage has reached the list of {key[0]}. Restore a backup.")


def _row(damaged: sqlite3.Connection, table: str, rowid: int) -> Any:
    try:
        return damaged.execute(f"SELECT * FROM {table} WHERE rowid = ?", [rowid]).fetchone()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
    return None
