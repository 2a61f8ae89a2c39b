"""Reads that anyone may set off."""

import asyncio

from sealed_majority.server.archive import room_log
from sealed_majority.server.archive.room_copy import RoomCopy
from sealed_majority.server.archive.shared_reads import SharedReads
from sealed_majority.server.room.codec import decode_events
from sealed_majority.server.room.decide import Decision
from sealed_majority.server.room.opening import fold
from sealed_majority.server.store import open_store
from tests.support.tabletop import Tabletop


async def test_those_who_ask_at_once_share_one_copy_and_later_askers_see_changes(tmp_path):
    store = await open_store(tmp_path, None)
    reads = SharedReads(store)
    await store.put("transcripts", "a", bytes(10_000))
    copies = await asyncio.gather(*(reads.get("transcripts", "a") for _ in range(50)))
    await store.remove("transcripts", "a")
    later = await reads.get("transcripts", "a")
    await store.close()
    assert len(set(map(id, copies))) == 1 and len(copies[0]) == 10_000 and later is None


async def test_reading_a_long_log_lets_other_work_go_between(tmp_path, monkeypatch):
    monkeypatch.setattr(room_log, "FOLD_SECONDS", 0)
    table, store = Tabletop(students=200), await open_store(tmp_path, None)
    writer = room_log.RoomLog(store, table.room.code)
    for batch in table.segment:
        await writer.append(Decision(decode_events(batch), []))
    folded, seen = [], set()
    monkeypatch.setattr(room_log, "fold", lambda *arguments: folded.append(1) or fold(*arguments))
    reading = asyncio.create_task(room_log.RoomLog(store, table.room.code).read())
    while not reading.done():
        seen.add(len(folded))
        await asyncio.sleep(0)
    await store.close()
    assert reading.result().seats == table.room.seats and len(seen) > 100


async def test_a_copy_catches_up_in_turns_and_a_read_that_is_cancelled_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(room_log, "FOLD_SECONDS", 0)
    table, store = Tabletop(students=50), await open_store(tmp_path, None)
    writer, copy = room_log.RoomLog(store, table.room.code), RoomCopy(store, table.room.code)
    first, *later = (Decision(decode_events(batch), []) for batch in table.segment)
    await writer.append(first)
    room = await copy.read()
    for decision in later:
        await writer.append(decision)
    reading = asyncio.create_task(copy.read())
    while not room.seats:  # noqa: ASYNC110 - it must look after every turn of the event loop
        await asyncio.sleep(0)
    reading.cancel()
    halfway, whole = len(room.seats), await copy.read()
    await store.close()
    assert halfway < 50 and whole.seats == table.room.seats
