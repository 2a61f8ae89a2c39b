"""The deployed store: Redis Streams, shared by any number of server processes."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Any, Self, get_args

from redis.exceptions import BusyLoadingError, ResponseError

from . import redis_scripts as scripts
from .base import (
    ACCESS,
    EMPTY,
    FORMAT,
    Batch,
    Condition,
    Follower,
    Head,
    Segment,
    Store,
    StoreAway,
    StoreRefused,
    Table,
    Tail,
    continues_from,
)
from .redis_pipeline import Pipeline, Word
from .redis_subscriber import Subscriber
from .scrubber import Scrubber

PREFIX = "sealed-majority:"
DELETED = PREFIX + "deleted"  # a mark that tells the next server to finish what one that was killed began
PAGE = 2000  # batches to a reply, so that a long game neither times out nor holds up other rooms


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._appends = Pipeline(url)  # a connection of their own, so that votes do not queue behind a long reply
        self._pipeline = Pipeline(url)
        self._subscriber = Subscriber(url, self._followers)
        self._scrubber = Scrubber(self._compact)
        self._last_segments: dict[str, int] = {}  # of followed rooms, as last seen: a right guess saves a round trip

    @classmethod
    async def open(cls, url: str) -> Self:
        store = cls(url)
        try:
            while True:
                try:
                    await store.check()
                    await store._migrate()
                    if await store._pipeline.call("GET", DELETED):
                        store._scrubber.request()
                    return store
                except StoreAway as away:
                    if not isinstance(away.__cause__, BusyLoadingError):
                        raise StoreRefused(f"Cannot use Redis: {away}") from None
                await asyncio.sleep(0.1)
        except BaseException:
            await store.close()
            raise

    async def append(self, room: str, expected: Head, batch: Batch) -> bool:
        return await self._append(room, expected, batch, to_delete=False)

    async def append_to_delete(self, room: str, expected: Head, batch: Batch) -> bool:
        return await self._append(room, expected, batch, to_delete=True)

    async def read(self, room: str, after: Head) -> Tail:
        batches = await self._last_segment(room, after)
        if batches is None:
            return Tail([], True)
        if after == EMPTY:
            return Tail(batches, False)
        if batches and batches[0].position > after.position:
            batches = await self._with_earlier_segments(room, batches, after.position)
        return Tail(batches[1:], True) if continues_from(after, batches) else await self.read(room, EMPTY)

    async def read_segment(self, room: str, segment: int) -> list[Batch]:
        return await self._with_the_rest(room, await self._page(room, segment, 0))

    async def delete_segment(self, room: str, segment: int) -> None:
        await self._delete(scripts.DELETE_SEGMENT, _log(room, segment), segment)

    async def delete_log(self, room: str) -> None:
        wake = self._subscriber.channel(room), self._subscriber.sender_id
        while True:
            segments = await self._segments(room)
            if await self._delete(scripts.DELETE_LOG, _log(room, *segments), " ".join(map(str, segments)), *wake):
                break
        self.wake(room)

    def follow(self, room: str, follower: Follower) -> None:
        super().follow(room, follower)
        self._subscriber.changed.set()

    def unfollow(self, room: str) -> None:
        super().unfollow(room)
        self._last_segments.pop(room, None)
        self._subscriber.changed.set()

    def announce(self, room: str, note: bytes) -> None:
        self._pipeline.post("PUBLISH", self._subscriber.channel(room), self._subscriber.sender_id + b":" + note)

    async def get(self, table: Table, key: str) -> bytes | None:
        value: bytes | None = await self._pipeline.call("HGET", PREFIX + table, key)
        return value

    async def put(
        self, table: Table, key: str, value: bytes, only: Condition = None, group: str = "", of: Segment | None = None
    ) -> bool:
        keys = (*_table(table), _stream(*of)) if of else _table(table)
        return bool(await self._pipeline.run(scripts.PUT, keys, key, value, only or "", group, int(table in ACCESS)))

    async def remove(self, table: Table, key: str) -> None:
        await self._delete(scripts.REMOVE, _table(table), key)

    async def items(self, table: Table, groups: Sequence[str] | None = None) -> dict[str, bytes]:
        if groups is None:
            return _pairs(await self._pipeline.call("HGETALL", PREFIX + table))
        return _pairs(await self._pipeline.run(scripts.IN_GROUPS, _table(table), *groups))

    async def check(self) -> None:
        if forbidden := await self._pipeline.run(scripts.FORBIDDEN, [_stream("-", 0)], self._subscriber.channel("-")):
            names = b", ".join(forbidden).decode()
            raise StoreAway(f"its user may not run {names}. Allow them on the keys ~{PREFIX}* and channels &{PREFIX}*")

    async def risks(self) -> list[str]:
        names = ["appendonly", "appendfsync", "no-appendfsync-on-rewrite", "maxmemory", "maxmemory-policy"]
        try:
            replies = await asyncio.gather(*(self._pipeline.call("CONFIG", "GET", name) for name in names))
        except StoreAway:
            return ["Redis does not show its settings. Check for appendonly yes, appendfsync always and noeviction."]
        setting = {name: value.decode() for reply in replies for name, value in _pairs(reply).items()}
        risks = []
        if setting.get("appendonly") != "yes":
            risks.append("Redis keeps no append-only file, so a crash loses recent games. Set appendonly yes.")
        elif setting.get("appendfsync") != "always":
            risks.append("Redis replies before it syncs, so a power cut can lose votes. Set appendfsync always.")
        elif setting.get("no-appendfsync-on-rewrite") == "yes":
            risks.append("Redis stops syncing while it saves, which can lose votes. Set no-appendfsync-on-rewrite no.")
        # The volatile policies evict only keys that expire, and none of ours does.
        if setting.get("maxmemory") != "0" and setting.get("maxmemory-policy", "").startswith("allkeys"):
            risks.append("Redis may throw rooms away when its memory is full. Set maxmemory-policy noeviction.")
        return risks

    async def close(self) -> None:
        await self._scrubber.close()
        await asyncio.gather(self._subscriber.close(), self._appends.close(), self._pipeline.close())

    async def _append(self, room: str, expected: Head, batch: Batch, to_delete: bool) -> bool:
        channel = self._subscriber.channel(room)
        # The script publishes only if the channel has a subscriber other than this process.
        wake = channel, int(channel in self._subscriber.subscribed), self._subscriber.sender_id
        keys = _log(room, batch.segment)
        return bool(await self._appends.run(scripts.APPEND, keys, _text(expected), *batch, int(to_delete), *wake))

    async def _delete(self, script: scripts.Script, keys: Sequence[str], *arguments: Word) -> Any:
        try:
            return await self._pipeline.run(script, [*keys, DELETED], *arguments, secrets.token_hex(8))
        finally:
            self._scrubber.request()

    async def _compact(self) -> bool:
        """Have Redis write its append-only file afresh. A rewrite that is under way began too early to count."""
        try:
            if b"aof_enabled:1" in await self._pipeline.call("INFO", "persistence"):
                mark = await self._pipeline.call("GET", DELETED)
                await self._pipeline.call("BGREWRITEAOF")
                await self._pipeline.run(scripts.UNMARK, [DELETED], mark or "")
        except StoreAway as away:  # a hosted Redis may forbid either command, and then there is no more to do
            return isinstance(away.__cause__, ResponseError) and "in progress" not in str(away)
        return True

    async def _segments(self, room: str) -> list[int]:
        return [int(number) for number in await self._pipeline.call("ZRANGE", _log(room)[1], 0, -1)]

    async def _last_segment(self, room: str, after: Head) -> list[Batch] | None:
        """Its batches from the position of `after` on, or None if that is the head."""
        reply: Any = self._last_segments.get(room, 0)
        while isinstance(segment := reply, int):
            if room in self._followers:
                self._last_segments[room] = segment
            keys = _log(room, segment)
            reply = await self._pipeline.run(scripts.LAST_SEGMENT, keys, _text(after), after.position, segment, PAGE)
        return None if reply is None else await self._with_the_rest(room, reply)

    async def _with_earlier_segments(self, room: str, batches: list[Batch], first: int) -> list[Batch]:
        """These no longer change, so they need not be read in one step. One that is deleted meanwhile leaves a gap."""
        for segment in reversed(await self._segments(room)):
            if segment < batches[0].segment and batches[0].position > first:
                earlier = await self._with_the_rest(room, await self._page(room, segment, first))
                if not earlier:
                    break
                batches = earlier + batches
        return batches

    async def _page(self, room: str, segment: int, first: int) -> Any:
        return await self._pipeline.call("XRANGE", _stream(room, segment), f"{segment}-{first}", "+", "COUNT", PAGE)

    async def _with_the_rest(self, room: str, page: list[Any]) -> list[Batch]:
        batches = _batches(page)
        while len(page) == PAGE:
            page = await self._page(room, batches[-1].segment, batches[-1].position + 1)
            batches += _batches(page)
        return batches

    async def _migrate(self) -> None:
        """Each step is atomic and may be repeated, so a crash or a second server that is starting does no harm."""
        if await self._pipeline.run(scripts.RAISE_FORMAT, [PREFIX + "format"], FORMAT) > FORMAT:
            raise StoreRefused("This Redis holds rooms from a newer Sealed Majority. Upgrade this one.")
        # At every start, as a server of format 1 that was still running may have added entries since the last.
        for table in get_args(Table):
            await self._pipeline.run(scripts.GROUP_FORMAT_1, _table(table), "room" if table == "games" else "")


def _log(room: str, *segments: int) -> list[str]:
    head = f"{PREFIX}log:{{{room}}}"
    return [head, f"{head}:segments", *[f"{head}:{segment}" for segment in segments]]


def _stream(room: str, segment: int) -> str:
    return _log(room, segment)[-1]


def _table(table: Table) -> tuple[str, str, str]:
    return PREFIX + table, f"{PREFIX}{table}:groups", f"{PREFIX}{table}:index"


def _text(head: Head) -> str:
    return f"{head.position}:{head.batch_id}"


def _batches(entries: list[Any]) -> list[Batch]:
    batches = []
    for entry_id, (batch_id, data) in entries:
        segment, position = entry_id.split(b"-")
        batches.append(Batch(int(position), batch_id.decode(), int(segment), data))
    return batches


def _pairs(flat: list[bytes]) -> dict[str, bytes]:
    return {key.decode(): value for key, value in zip(flat[::2], flat[1::2], strict=True)}
