"""The default store: one SQLite file, one process, and one thread that does all the waiting for the disk."""

import asyncio
import json
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from ..refusal import Refusal, unreadable
from . import sqlite_schema
from .base import ACCESS, EMPTY, Batch, Condition, Head, Segment, Store, StoreAway, Table, Tail, continues_from
from .group_commit import GroupCommit
from .scrubber import Scrubber
from .sqlite_file import SqliteFile
from .sqlite_reserve import STEP_BYTES, Reserve
from .sqlite_salvage import is_damage
from .store_thread import StoreThread

Result = TypeVar("Result")
Append = tuple[str, Head, Batch]

TIMEOUT_SECONDS = 5
RESERVE_SECONDS = 10  # between looks at whether the reserve should grow

BATCHES = "SELECT position, id, segment, data FROM batches WHERE room = ?1 AND {} ORDER BY segment, position"
LAST_SEGMENT = "(SELECT max(segment) FROM batches WHERE room = ?1)"
HEAD = "SELECT position, id FROM batches WHERE room = ? ORDER BY segment DESC, position DESC LIMIT 1"
ENTRIES = "SELECT key, value FROM entries WHERE kind = ?"
IN_GROUPS = """SELECT key, value FROM entries INDEXED BY entries_by_group
    WHERE kind = ? AND group_name IN (SELECT value FROM json_each(?))"""
SEGMENT_EXISTS = "(?5 IS NULL OR EXISTS (SELECT * FROM batches WHERE room = ?5 AND segment = ?6))"
PUT = {
    None: f"INSERT OR REPLACE INTO entries SELECT ?1, ?2, ?3, ?4 WHERE {SEGMENT_EXISTS}",
    "new": f"INSERT OR IGNORE INTO entries SELECT ?1, ?2, ?3, ?4 WHERE {SEGMENT_EXISTS}",
    "existing": f"UPDATE entries SET value = ?3, group_name = ?4 WHERE kind = ?1 AND key = ?2 AND {SEGMENT_EXISTS}",
}


class SqliteStore(Store):
    """Every write is a single statement, and so a transaction."""

    def __init__(self, data: Path) -> None:
        super().__init__()
        self._reserve = Reserve(data)
        self._reserve.make_room_to_open()
        self._file = SqliteFile(data)
        self._reserve.fill()
        self._filling = asyncio.create_task(self._keep_reserve_filled())
        self._thread = StoreThread()
        self._appends = GroupCommit[Append, bool | Exception](lambda appends: self._call(self._append_apart, appends))
        self._scrubber = Scrubber(lambda: self._call(self._file.empty_wal))
        self._scrubber.request()  # the last server may have stopped before it could
        self._heads: dict[str, Head] = {}  # safe to remember, as no other process writes to the file

    async def append(self, room: str, expected: Head, batch: Batch) -> bool:
        verdict = await self._appends.send((room, expected, batch))
        if isinstance(verdict, Exception):
            raise verdict
        return verdict

    async def append_to_delete(self, room: str, expected: Head, batch: Batch) -> bool:
        return await self._with_reserve(partial(self.append, room, expected, batch))

    async def read(self, room: str, after: Head) -> Tail:
        if self._heads.get(room) == after:
            return Tail([], True)
        return await self._call(self._read, room, after)

    async def read_segment(self, room: str, segment: int) -> list[Batch]:
        return await self._call(self._batches, "segment = ?2", room, segment)

    async def delete_segment(self, room: str, segment: int) -> None:
        await self._delete(
            self._erase, f"batches WHERE room = ?1 AND segment = ?2 AND ?2 < {LAST_SEGMENT}", room, segment
        )

    async def delete_log(self, room: str) -> None:
        await self._delete(self._erase_log, room)
        self.wake(room)

    def unfollow(self, room: str) -> None:
        super().unfollow(room)
        self._heads.pop(room, None)

    def announce(self, room: str, note: bytes) -> None:
        """There is no other process to tell."""

    async def get(self, table: Table, key: str) -> bytes | None:
        rows = await self._call(self._rows, "SELECT value FROM entries WHERE kind = ? AND key = ?", table, key)
        return rows[0][0] if rows else None

    async def put(
        self, table: Table, key: str, value: bytes, only: Condition = None, group: str = "", of: Segment | None = None
    ) -> bool:
        write = partial(self._call, self._file.write, PUT[only], (table, key, value, group, *(of or (None, None))))
        return await (self._with_reserve(write) if table in ACCESS and only != "existing" else write()) == 1

    async def remove(self, table: Table, key: str) -> None:
        await self._delete(self._erase, "entries WHERE kind = ? AND key = ?", table, key)

    async def items(self, table: Table, groups: Sequence[str] | None = None) -> dict[str, bytes]:
        query = (ENTRIES, table) if groups is None else (IN_GROUPS, table, json.dumps(groups))
        return dict(await self._call(self._rows, *query))

    async def check(self) -> None:
        await self._call(lambda: sqlite_schema.changes(self._file.database))

    async def risks(self) -> list[str]:
        return []

    async def close(self) -> None:
        self._filling.cancel()
        await self._appends.drain()
        await self._scrubber.close()
        self._thread.stop()
        self._file.close()

    async def _delete(self, erase: Callable[..., int], *arguments: object) -> None:
        """The write-ahead log still holds copies of what was deleted, until it is emptied."""
        self._scrubber.request()
        if await self._with_reserve(partial(self._call, erase, *arguments)):
            await self._with_reserve(partial(self._call, self._file.empty_wal))

    async def _with_reserve(self, write: Callable[[], Awaitable[Result]]) -> Result:
        """Little more is given back than is needed, as whatever filled the disk will take the rest."""
        size = STEP_BYTES
        while True:
            try:
                return await write()
            except StoreAway as away:
                if not (_lacks_space(away.__cause__) and await asyncio.to_thread(self._reserve.give_back, size)):
                    raise
            size *= 2

    async def _keep_reserve_filled(self) -> None:
        while True:
            await asyncio.sleep(RESERVE_SECONDS)
            await asyncio.to_thread(self._reserve.fill)

    async def _call(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Reads are checked too, as a room acknowledges a vote that it finds in its log."""
        result = await self._on_thread(work, *arguments)
        if not self._file.is_in_place():  # not on the thread, which would wait for the interpreter lock at each file
            await self._on_thread(self._file.put_back)
        return result

    async def _on_thread(self, work: Callable[..., Result], *arguments: object) -> Result:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await self._thread.run(work, *arguments)
        except TimeoutError:
            raise StoreAway(f"the disk gave no answer in {TIMEOUT_SECONDS} seconds") from None
        except sqlite3.DatabaseError as error:
            if _lacks_space(error):
                self._scrubber.request()  # the log may fit into pages that deletions have freed
            raise StoreAway(str(error)) from error

    # The methods below run on the store's thread.

    def _append_apart(self, appends: list[Append]) -> Sequence[bool | Exception]:
        """Together if possible. If one room meets a damaged page, the others must not fail with it."""
        try:
            return self._append_all(appends)
        except (Refusal, sqlite3.DatabaseError) as error:
            if not (isinstance(error, Refusal) or is_damage(error)):
                raise
            if len(appends) > 1:
                return [verdict for append in appends for verdict in self._append_apart([append])]
            return [error if isinstance(error, Refusal) else StoreAway(str(error))]

    def _append_all(self, appends: list[Append]) -> list[bool]:
        heads: dict[str, Head] = {}
        rows, verdicts = [], []
        for room, expected, batch in appends:
            # The remembered head is removed, so that it is read from the file again if this write fails.
            accepted = expected == (heads.get(room) or self._heads.pop(room, None) or self._head(room))
            verdicts.append(accepted)
            if accepted:
                heads[room] = Head(batch.position, batch.id)
                rows.append((room, *batch))
        if rows:
            # One statement: executemany takes the interpreter lock again for each row, and a busy event loop holds it.
            self._file.write("INSERT INTO batches VALUES " + ",".join(["(?,?,?,?,?)"] * len(rows)), [*chain(*rows)])
        self._heads.update(heads)
        return verdicts

    def _head(self, room: str) -> Head:
        rows = self._rows(HEAD, room)
        return Head(*rows[0]) if rows else EMPTY

    def _read(self, room: str, after: Head) -> Tail:
        if after != EMPTY:
            if self._head(room) == after:
                return Tail([], True)
            batches = self._batches("position >= ?2", room, after.position)
            if continues_from(after, batches):
                return Tail(batches[1:], True)
        return Tail(self._batches(f"segment = {LAST_SEGMENT}", room), False)

    def _batches(self, condition: str, *values: object) -> list[Batch]:
        return [Batch(*row) for row in self._rows(BATCHES.format(condition), *values)]

    def _erase_log(self, room: str) -> int:
        self._heads.pop(room, None)
        return self._erase("batches WHERE room = ?", room)

    def _erase(self, rows: str, *values: object) -> int:
        try:
            return self._file.write(f"DELETE FROM {rows}", values)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
        self._heads.clear()
        self._file.rebuild()
        return self._file.write(f"DELETE FROM {rows}", values)

    def _rows(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._file.database.execute(statement, values).fetchall()
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise unreadable(str(error)) from error
            raise


def _lacks_space(error: BaseException | None) -> bool:
    """A quota that is used up shows only as a failed write."""
    return getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
