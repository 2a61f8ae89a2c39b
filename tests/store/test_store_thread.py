"""The event loop makes way for the thread that waits for the disk, and only while that has work."""

import asyncio
import threading
from types import SimpleNamespace

from sealed_majority.server.store import store_thread
from sealed_majority.server.store.store_thread import BETWEEN_PAUSES_SECONDS, StoreThread


async def test_the_loop_keeps_pausing_until_the_last_piece_of_work_is_done(monkeypatch):
    pauses, thread = threading.Semaphore(0), StoreThread()
    monkeypatch.setattr(store_thread, "time", SimpleNamespace(sleep=lambda _: pauses.release()))

    def work_that_needs_pauses():
        return all(pauses.acquire(timeout=10) for _ in range(3))

    assert await asyncio.gather(*(thread.run(work_that_needs_pauses) for _ in range(2))) == [True, True]
    while pauses.acquire(blocking=False):
        pass
    await asyncio.sleep(10 * BETWEEN_PAUSES_SECONDS)
    assert not pauses.acquire(blocking=False)
    thread.stop()
