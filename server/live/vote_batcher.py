"""Decides when waiting votes are stored, for all rooms together, so that they share one commit.

The rule: votes wait in proportion to how many the server has had lately. An ordinary class's are stored at once. Under
load they gather into large batches, and a class that votes all at once gets each acknowledgement with its result.
"""

import asyncio
import math
import time
from collections.abc import Callable

SECONDS_PER_RECENT_VOTE = 0.0003
LONGEST_SECONDS = 0.1  # also how long a vote is recent for, on average
SHORTEST_TIMER_SECONDS = 0.001  # the event loop's


class VoteBatcher:
    def __init__(self) -> None:
        self.votes = 0.0  # not yet added to the recent ones
        self._recent = 0.0
        self._counted_at = self._waiting_since = 0.0
        self._waiting: list[Callable[[], None]] = []

    def call_when_due(self, callback: Callable[[], None]) -> None:
        if not self._waiting:
            self._waiting_since = time.monotonic()
            asyncio.get_running_loop().call_soon(self._release_if_due)
        self._waiting.append(callback)

    def _release_if_due(self) -> None:
        now = time.monotonic()
        self._recent = self._recent * math.exp((self._counted_at - now) / LONGEST_SECONDS) + self.votes
        self.votes, self._counted_at = 0, now
        left = self._waiting_since + min(self._recent * SECONDS_PER_RECENT_VOTE, LONGEST_SECONDS) - now
        if left >= SHORTEST_TIMER_SECONDS:
            asyncio.get_running_loop().call_later(left, self._release_if_due)
            return
        waiting, self._waiting = self._waiting, []
        for callback in waiting:
            callback()
