"""How many students each room had, and when they came, so that listing a term's rooms reads no log."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from statistics import median_low

import msgspec
from msgspec import Struct

from ..refusal import Refusal
from ..room.state import Room
from ..store.base import Segment, Store, StoreAway
from ..ticks import next_tick
from .records import GameRecord

LOOK_SECONDS = 0.5


class Class(Struct, frozen=True):
    students: int = 0  # that were not simulated
    arrived: float = 0  # the median, which a teacher's trial the day before does not move. Format 1 kept no times
    student_ids: bool = False  # it asks for them, or has some

    def taught(self, games: list[GameRecord]) -> float | None:
        """None if the room has only been prepared or rehearsed."""
        return max([self.arrived, *(game.started for game in games if not game.simulated)]) or None


class Classes:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def note(self, room: Room) -> None:
        times = [seat.arrived for seat in room.seats.values() if not seat.simulated]
        stored = msgspec.json.encode(Class(len(times), median_low(times or [0]), _has_ids(room)))
        await self._store.put("classes", room.code, stored, group=room.code, of=Segment(room.code, room.segment))

    async def follow(self, rooms_in_use: Callable[[], list[Room]]) -> None:
        noted: dict[str, tuple[int, bool]] = {}

        async def note(room: Room) -> None:
            summary = _summary(room)
            with suppress(StoreAway, Refusal):
                await self.note(room)
                noted[room.code] = summary

        while True:
            await next_tick(LOOK_SECONDS)
            rooms = rooms_in_use()
            noted = {room.code: noted.get(room.code, (0, False)) for room in rooms}
            await asyncio.gather(*(note(room) for room in rooms if noted[room.code] != _summary(room)))

    async def of(self, codes: Sequence[str]) -> dict[str, Class]:
        decode = msgspec.json.Decoder(Class).decode
        return {code: decode(stored) for code, stored in (await self._store.items("classes", codes)).items()}

    async def delete(self, code: str) -> None:
        await self._store.remove("classes", code)


def _summary(room: Room) -> tuple[int, bool]:
    return len(room.seats) - room.simulated, _has_ids(room)


def _has_ids(room: Room) -> bool:
    return room.options.student_ids or bool(room.student_ids)
