"""Reading and appending one room's log, for any number of writers in any number of processes."""

import asyncio
import random
import time

from msgspec import Struct

from ..refusal import no_room
from ..room import events as e
from ..room.codec import decode_events, encode_events
from ..room.decide import Decision
from ..room.opening import fold
from ..room.state import Room
from ..store.base import EMPTY, Batch, Head, Store

ATTEMPTS_REMEMBERED = 3
FOLD_SECONDS = 0.002  # at a stretch


class Entry(Struct, frozen=True):
    """One batch of the log. Only a batch that this writer appended has replies."""

    decision: Decision
    ours: bool


class Turns:
    """A long game takes a while to play again, and other rooms' votes must not wait for it."""

    def __init__(self) -> None:
        self._since = time.perf_counter()

    async def give_way(self) -> None:
        if time.perf_counter() - self._since > FOLD_SECONDS:
            await asyncio.sleep(0)
            self._since = time.perf_counter()


class RoomLog:
    """A position in a room's log. The caller keeps the room, and applies to it the entries that it is given."""

    def __init__(self, store: Store, code: str) -> None:
        self.head = EMPTY
        self._store = store
        self._code = code
        self._segment = 0
        self._attempts: dict[str, Decision] = {}  # appends at this head whose fate is not known, by batch id

    async def read(self) -> Room | list[Entry]:
        """The entries since the last call. The whole room instead at first, or if the log is no longer the same one."""
        tail = await self._store.read(self._code, self.head)
        if tail.continues or self._directly_precedes(tail.batches):
            return [self._advance(batch) for batch in tail.batches]
        if not tail.batches:
            raise no_room()
        room = await _fold_in_turns(tail.batches)
        self._move_to(tail.batches[-1])
        return room

    async def append(self, decision: Decision, to_delete: bool = False) -> Entry | None:
        """None if another writer got there first. After StoreAway, the next `read` shows whether it was stored."""
        first = decision.events[0]
        segment = first.snapshot.segment if isinstance(first, e.SegmentOpened) else self._segment
        batch = Batch(self.head.position + 1, f"{random.getrandbits(64):x}", segment, encode_events(decision.events))
        if len(self._attempts) > ATTEMPTS_REMEMBERED:
            del self._attempts[next(iter(self._attempts))]
        self._attempts[batch.id] = decision
        append = self._store.append_to_delete if to_delete else self._store.append
        return self._advance(batch) if await append(self._code, self.head, batch) else None

    def _directly_precedes(self, segment: list[Batch]) -> bool:
        """Whether this segment starts right after our head. Then nothing was missed, even if our own was deleted."""
        return self.head != EMPTY and bool(segment) and segment[0].position == self.head.position + 1

    def _advance(self, batch: Batch) -> Entry:
        ours = self._attempts.get(batch.id)
        self._move_to(batch)
        return Entry(ours or Decision(decode_events(batch.data), []), ours is not None)

    def _move_to(self, batch: Batch) -> None:
        self.head, self._segment = Head(batch.position, batch.id), batch.segment
        self._attempts.clear()


async def _fold_in_turns(batches: list[Batch]) -> Room:
    room, turns = fold([batches[0].data]), Turns()
    for batch in batches[1:]:
        await turns.give_way()
        room = fold([batch.data], room)
    return room
