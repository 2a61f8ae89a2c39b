"""The SQLite file and those beside it: private to the user, locked by one server, and known to be whole.

SQLite writes to a deleted file without complaint, takes an empty file for a new one, and silently drops a write-ahead
log from its first damaged page on. So the files are watched, and the count of changes is also kept outside them.
"""

import mmap
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import structlog
from filelock import FileLock, Timeout

from . import sqlite_schema as schema
from .base import FORMAT, StoreAway, StoreRefused
from .sqlite_salvage import salvage

FILE_NAME = "rooms.sqlite3"
COUNT_NAME = "changes.count"
COUNT_BYTES = 8
BUSY_MILLISECONDS = 1000

SETTINGS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON; -- on macOS a plain fsync stops at the drive's cache
PRAGMA secure_delete = ON;
"""


class SqliteFile:
    database: sqlite3.Connection
    _count: mmap.mmap

    def __init__(self, data: Path) -> None:
        self._data, self._path, self._count_path = data, data / FILE_NAME, data / COUNT_NAME
        self._wal, self._lock = data / f"{FILE_NAME}-wal", data / "server.lock"
        self._draft = data / f"{FILE_NAME}.new"
        self._held = ExitStack()
        self._identities: dict[Path, int | None] = {}
        with self._opening():
            self._refuse_unless_whole()
            if not self._path.exists():
                with closing(sqlite3.connect(":memory:")) as empty:
                    schema.migrate(empty)
                    self._install(empty)
            self._connect()

    def write(self, statement: str, values: Sequence[object]) -> int:
        """The count outside is raised only after the commit, so a crash can leave it behind, but never ahead."""
        changed = self.database.execute(statement, values).rowcount
        self._count[:] = (int.from_bytes(self._count[:]) + changed).to_bytes(COUNT_BYTES)
        return changed

    def empty_wal(self) -> bool:
        """False while another program is reading. Waiting for it would hold up votes."""
        self.database.execute("PRAGMA busy_timeout = 0")
        try:
            return not self.database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            self.database.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")

    def is_in_place(self) -> bool:
        """Whether a server that started now would find what this one has written."""
        unmoved = all(known and _identity(path) == known for path, known in self._identities.items())
        return unmoved and not _is_empty(self._path)

    def put_back(self) -> None:
        """Deleted files can still be read while they are open, so all that they hold is written out again."""
        if self.is_in_place():
            return
        if _is_empty(self._path) or _identity(self._path) not in (None, self._identities[self._path]):
            raise StoreAway(f"{self._path} was emptied or replaced while in use. Restart the server.")
        deleted, old_count = self.database, self._count
        self._identities = self._identities | {self._lock: None}  # so that a failure below is tried again
        self._held.close()
        try:
            with self._opening():
                self._install(deleted)
                self._connect()
        except StoreRefused as refusal:
            raise StoreAway(str(refusal)) from None
        deleted.close()
        old_count.close()
        structlog.get_logger().error(
            "The data was deleted or moved while in use, and is now written again. To erase it, first stop the server.",
            folder=str(self._data),
        )

    def rebuild(self) -> None:
        """Replace a damaged database with what can be read of it."""
        if not self.empty_wal():  # or a crash in the middle could lose what is in it
            raise StoreAway(f"{self._path} is damaged, and cannot be written again while another program reads it")
        with closing(sqlite3.connect("")) as copy:  # in a temporary file
            salvage(self.database, copy)
            self.database.close()
            self._count.close()
            try:
                self._install(copy)
            except OSError as error:
                raise StoreAway(f"cannot write {self._path} again: {error.strerror}") from error
            finally:
                self._draft.unlink(missing_ok=True)
                self._connect()
        structlog.get_logger().error("The database was damaged, and has been written again from what could be read.")

    def close(self) -> None:
        self.database.close()
        self._count.close()
        self._held.close()

    @contextmanager
    def _opening(self) -> Iterator[None]:
        """Takes the lock, and keeps it unless the block fails."""
        data = self._data
        try:
            with ExitStack() as self._held:
                data.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._held.enter_context(FileLock(self._lock, blocking=False, mode=0o600, thread_local=False))
                yield
                self._held = self._held.pop_all()
        except Timeout:
            raise StoreRefused(
                f"Another server is using {data}. Stop it, choose another --data folder, or give both the same --redis."
            ) from None
        except OSError as error:
            raise StoreRefused(f"Cannot write to {data}: {error.strerror}. Choose another --data folder.") from None
        except sqlite3.Error as error:
            raise StoreRefused(f"Cannot open {self._path}: {error}.") from None

    def _refuse_unless_whole(self) -> None:
        """This only reads, so that what is left of a damaged store can still be taken for repair."""
        path, found = self._path, 0
        if _is_empty(path):
            raise StoreRefused(f"{path} is empty, so its rooms are lost. Restore a backup, or use a new --data folder.")
        if path.exists():
            with closing(_connection(path, "ro")) as database:
                if schema.is_foreign(database):
                    raise StoreRefused(f"{path} belongs to another program. Choose another --data folder.")
                if (version := schema.version(database)) > FORMAT:
                    raise StoreRefused(
                        f"{path} was written by a newer Sealed Majority (format {version}). Upgrade this one."
                    )
                found = schema.changes(database)
        expected = int.from_bytes(self._count_path.read_bytes()) if self._count_path.exists() else 0
        if found < expected:
            raise StoreRefused(
                f"{path} lacks the last {expected - found} changes: it or its -wal file was damaged, deleted or"
                f" replaced. Restore a backup, or delete {self._count_path} to go on with what is left."
            )

    def _install(self, source: sqlite3.Connection) -> None:
        """The file gets its name only once it is whole, so an empty one always means damage."""
        draft = self._draft
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)  # SQLite gives its side files the same mode
        with closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        for stale in (self._wal, self._data / f"{FILE_NAME}-shm"):
            stale.unlink(missing_ok=True)
        draft.replace(self._path)
        self._identities = self._identities | {self._path: _identity(self._path)}

    def _connect(self) -> None:
        with ExitStack() as unless_opened:
            database = unless_opened.enter_context(closing(_connection(self._path, "rw")))
            database.executescript(SETTINGS)
            schema.migrate(database)
            self._count_path.touch(mode=0o600)
            with self._count_path.open("r+b", buffering=0) as file:
                file.write(schema.changes(database).to_bytes(COUNT_BYTES))
                file.truncate()
                self._count = mmap.mmap(file.fileno(), COUNT_BYTES)  # so that a vote costs no further system call
            unless_opened.pop_all()
        self.database = database
        self._identities = {path: _identity(path) for path in (self._path, self._wal, self._lock, self._count_path)}


def read_setting(data: Path, name: str) -> bytes | None:
    """It takes no lock, and writes nothing."""
    try:
        with closing(_connection(data / FILE_NAME, "ro")) as database:
            row = database.execute("SELECT value FROM entries WHERE kind = 'settings' AND key = ?", [name]).fetchone()
    except sqlite3.Error as error:
        raise StoreRefused(f"Cannot read {data / FILE_NAME}: {error}. Give the server's own --data folder.") from None
    return row[0] if row else None


def _connection(path: Path, mode: str) -> sqlite3.Connection:
    """Neither mode makes a new file in place of one that has just been deleted."""
    return sqlite3.connect(
        f"file:{quote(str(path))}?mode={mode}",
        uri=True,
        timeout=BUSY_MILLISECONDS / 1000,
        isolation_level=None,
        check_same_thread=False,
    )


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _identity(path: Path) -> int | None:
    return status.st_ino if (status := _status(path)) else None


def _is_empty(path: Path) -> bool:
    return (status := _status(path)) is not None and status.st_size == 0
