"""Work that arises for thousands of connections at once is done a little in each pass of the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import perf_counter

from .intake import SECONDS_PER_PASS


class Backlog:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()

    def add(self, work: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._do_some)
        self._waiting.append(work)

    def _do_some(self) -> None:
        until = perf_counter() + SECONDS_PER_PASS
        try:
            while self._waiting and perf_counter() < until:
                self._waiting.popleft()()
        finally:
            if self._waiting:
                asyncio.get_running_loop().call_soon(self._do_some)
