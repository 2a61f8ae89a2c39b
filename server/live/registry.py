"""The rooms that this process has in memory. One is read from its log when asked for, and leaves when idle."""

import asyncio
import itertools
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import structlog

from .. import limits
from ..archive.archive import Archive
from ..archive.indexer import Indexer
from ..archive.room_log import RoomLog
from ..jobs.job_queue import JobQueue
from ..refusal import Refusal
from ..room.state import Room
from ..store.base import Store, StoreAway
from ..ticks import TICK_SECONDS, next_tick
from .attendance import Attendance
from .audience import Audience
from .broadcaster import Broadcaster
from .host_check import HostCheck
from .inbox import Inbox
from .live_room import LiveRoom
from .study import Study
from .vote_batcher import VoteBatcher

log = structlog.get_logger()

TICKS_A_SECOND = round(1 / TICK_SECONDS)
REVOCATION_SECONDS = 0.5

Players = Callable[[Inbox], Callable[[Room], None]]  # makes an observer that sends moves of its own to a room


@dataclass
class _Loaded:
    room: LiveRoom
    task: asyncio.Task[None]
    last_used: float = 0


class Registry:
    def __init__(self, store: Store, archive: Archive, jobs: JobQueue, players: Players, gate_open: bool) -> None:
        self._store = store
        self._archive = archive
        self._jobs = jobs
        self._players = players
        self._gate_open = gate_open
        self._batcher = VoteBatcher()
        self._loaded: dict[str, _Loaded] = {}

    def __len__(self) -> int:
        return len(self._loaded)

    @property
    def store_is_away(self) -> bool:
        return any(loaded.room.contact.away for loaded in self._loaded.values())

    def room(self, code: str) -> LiveRoom:
        """Whether the code is a room's is known only once its log has been read."""
        loaded = self._loaded.get(code) or self._load(code)
        loaded.last_used = time.monotonic()
        return loaded.room

    def loaded(self, code: str) -> LiveRoom | None:
        return self.room(code) if code in self._loaded else None

    def in_use(self) -> list[Room]:
        return [loaded.room.state for loaded in self._loaded.values() if loaded.room.state]

    def attended(self) -> list[Room]:
        """The rooms that someone is connected to."""
        return [room.state for loaded in self._loaded.values() if (room := loaded.room).state and room.out.audience]

    def is_cut_off(self, code: str) -> bool:
        """Whether the room is waiting for its store. Asking loads no room, so wrong codes take up no places."""
        return code in self._loaded and self._loaded[code].room.contact.away

    def stop(self) -> None:
        for code in list(self._loaded):
            self._unload(code)

    async def run_timers(self) -> None:
        """One loop does all periodic work, which costs less than a timer for each room."""
        for tick in itertools.count(1):
            await next_tick()
            for loaded in list(self._loaded.values()):
                room = loaded.room
                room.each_tick()
                if tick % TICKS_A_SECOND == 0:
                    room.each_second()
                    loaded.last_used = time.monotonic() if room.out.audience else loaded.last_used
            if tick % (TICKS_A_SECOND * limits.RATE_WINDOW_SECONDS) == 0:
                for loaded in self._loaded.values():
                    loaded.room.out.audience.messages_received.clear()
                self._unload_idle(limits.IDLE_ROOM_SECONDS)

    async def follow_revocations(self) -> None:
        """One small read tells whether any room need look again, so a projector that only listens is cut off too."""
        known = None
        while True:
            await next_tick(REVOCATION_SECONDS)
            if self._hosted():
                with suppress(StoreAway, Refusal):
                    latest = await self._archive.keyring.teachers.latest_revocation()
                    for room in self._hosted() if latest != known else ():
                        room.check_hosts()
                    known = latest

    def _hosted(self) -> list[LiveRoom]:
        rooms = (loaded.room for loaded in self._loaded.values())
        return [room for room in rooms if room.out.audience.teachers or room.out.audience.arriving]

    def _load(self, code: str) -> _Loaded:
        if len(self) >= limits.ROOMS_IN_USE:
            self._unload_idle(seconds=1)
        if len(self) >= limits.ROOMS_IN_USE:
            raise Refusal("busy", f"This server already has {limits.ROOMS_IN_USE} rooms in use.")
        audience, inbox = Audience(), Inbox(self._batcher)
        out = Broadcaster(
            audience, Attendance(audience, partial(self._store.announce, code)), Study(audience, self._jobs)
        )
        indexer = Indexer(self._archive, self._jobs.warm)
        room = LiveRoom(
            RoomLog(self._store, code), inbox, out, indexer, HostCheck(self._archive, inbox, audience), self._gate_open
        )
        room.observers += [self._players(inbox), out.study.observe]
        self._store.follow(code, room)
        loaded = self._loaded[code] = _Loaded(room, asyncio.create_task(self._run(code, room)))
        return loaded

    async def _run(self, code: str, room: LiveRoom) -> None:
        structlog.contextvars.bind_contextvars(room=code)
        try:
            await room.run()
        except Refusal as refusal:
            self._unload(code, refusal)
        except Exception:
            log.exception("room failed")
            self._unload(code)

    def _unload(self, code: str, refusal: Refusal | None = None) -> None:
        loaded = self._loaded.pop(code)
        self._store.unfollow(code)
        loaded.task.cancel()
        loaded.room.close(refusal)

    def _unload_idle(self, seconds: float) -> None:
        now = time.monotonic()
        for code, loaded in list(self._loaded.items()):
            if not loaded.room.out.audience and now - loaded.last_used > seconds:
                self._unload(code)
