"""Deletes what has outlived `--retention-days`, unless a class is in its room on any server."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import structlog

from ..refusal import Refusal
from ..room.state import Room
from ..store.base import StoreAway
from ..ticks import next_tick
from .archive import Archive

log = structlog.get_logger()

DAY = 24 * 3600
SWEEP_SECONDS = 3600
LOOK_SECONDS = 0.25  # how soon other servers can know that someone has come into a room
# A mark outlasts its last renewal, so that it covers a restart or an outage, when nobody is connected.
MARK_SECONDS = 600
SHORTEST_MARK_SECONDS = 5  # where things are kept for less time than that
RENEWALS = 4  # in the life of a mark


class Retention:
    def __init__(self, archive: Archive, attended: Callable[[], list[Room]], days: float | None) -> None:
        self._archive = archive
        self._attended = attended
        self._kept_seconds = days * DAY if days else math.inf
        self._mark_seconds = min(MARK_SECONDS, max(SHORTEST_MARK_SECONDS, self._kept_seconds))

    async def mark_attended_rooms(self) -> None:
        """Every server does this, as another may have been told to delete even if this one was not."""
        marked: dict[str, float] = {}

        async def mark(room: Room, now: float) -> None:
            with suppress(StoreAway, Refusal):
                await self._archive.mark_attended(room, now + self._mark_seconds)
                marked[room.code] = now

        while True:
            await next_tick(LOOK_SECONDS)
            now = time.time()
            marked = {code: at for code, at in marked.items() if 0 <= now - at < self._mark_seconds / RENEWALS}
            await asyncio.gather(*(mark(room, now) for room in self._attended() if room.code not in marked))

    async def enforce(self) -> None:
        while True:
            await _or_next_time(self.sweep())
            await asyncio.sleep(min(SWEEP_SECONDS, self._kept_seconds))

    async def sweep(self) -> None:
        """Delete the games that started before the cutoff, and the rooms made before it that have no later game."""
        archive, cutoff = self._archive, time.time() - self._kept_seconds
        games = await archive.games_by_room(None)
        for room in await archive.rooms(None):
            times = [room.created, *(game.started for game in games.get(room.code, []))]
            if max(times) < cutoff:
                games.pop(room.code, None)
                if not await self._is_in_use(room.code) and await _or_next_time(archive.delete_room(room.code)):
                    log.info("room deleted by retention", room=room.code)
        for code, in_room in games.items():
            for game in in_room:
                if game.started < cutoff and not (code and await self._is_in_use(code)):
                    await _or_next_time(archive.delete_game(game))

    async def _is_in_use(self, code: str) -> bool:
        until = await self._archive.attended_until(code)
        return until > time.time() or any(room.code == code for room in self._attended())


async def _or_next_time(work: Awaitable[None]) -> bool:
    """A room that is damaged must not keep the others from being deleted."""
    try:
        await work
    except (StoreAway, Refusal) as error:
        log.warning("retention will be tried again", cause=str(error))
        return False
    return True
