"""The one thread that waits for the disk, and its share of Python's interpreter lock."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

BETWEEN_PAUSES_SECONDS = 0.002
PAUSE_SECONDS = 0.0001


class StoreThread:
    """While it has work, the event loop pauses now and then.

    A busy loop lets go of the lock at each write to a socket, but takes it back before this thread can wake. That also
    restarts the wait after which Python would force a switch, so a commit could wait for as long as the loop was busy.
    """

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, "sqlite")
        self._unfinished = 0
        self._next_pause: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        if not self._unfinished:
            self._plan_pause()
        self._unfinished += 1
        try:
            return await asyncio.wrap_future(self._executor.submit(work, *arguments))
        finally:
            self._unfinished -= 1
            if not self._unfinished and self._next_pause:
                self._next_pause.cancel()

    def stop(self) -> None:
        self._executor.shutdown()

    def _plan_pause(self) -> None:
        self._next_pause = asyncio.get_running_loop().call_later(BETWEEN_PAUSES_SECONDS, self._pause)

    def _pause(self) -> None:
        time.sleep(PAUSE_SECONDS)
        self._plan_pause()
