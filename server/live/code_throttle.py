"""Slows the guessing of room codes, without locking out a hall that shares one address."""

import time

from cachetools import LRUCache

from .. import limits
from ..refusal import Refusal

REMEMBERED = 50_000


class CodeThrottle:
    """An address pays only for a code that it has not tried before, so a whole hall pays once for its room.

    Past its burst it gets a steady trickle. A guesser can use that up, but one scan of the QR code lets the hall in.
    """

    def __init__(self) -> None:
        self._tried = LRUCache[tuple[str, str], None](REMEMBERED)
        self._paid_until = LRUCache[str, float](REMEMBERED)

    def allows(self, address: str, code: str) -> bool:
        if (address, code) not in self._tried:
            now = time.monotonic()
            paid_until = max(now, self._paid_until.get(address, now)) + 1 / limits.NEW_CODES_PER_SECOND
            if paid_until - now > limits.NEW_CODES_AT_ONCE / limits.NEW_CODES_PER_SECOND:
                return False
            self._paid_until[address] = paid_until
        self.trust(address, code)
        return True

    def trust(self, address: str, code: str) -> None:
        self._tried[address, code] = None


def slow_down() -> Refusal:
    return Refusal("slow_down", "Too many wrong codes have come from this network. Try again in a few seconds.")
