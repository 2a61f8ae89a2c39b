"""Timeouts that are cheap to move. Each request sets several, and a timer of the event loop's costs far more."""

import asyncio
from collections.abc import Callable
from time import monotonic

TICKS_A_SECOND = 20

_Group = dict["Deadline", Callable[[], object]]
_due: dict[int, _Group] = {}  # by tick; each group shares one timer


class Deadline:
    """Calls one action, up to a tick late. Setting it again replaces that action."""

    __slots__ = ("_group",)

    def __init__(self) -> None:
        self._group: _Group = {}

    def set(self, seconds: float, action: Callable[[], object]) -> None:
        self._group.pop(self, None)
        tick = int((monotonic() + seconds) * TICKS_A_SECOND) + 1
        if tick not in _due:
            _due[tick] = {}
            asyncio.get_running_loop().call_later(tick / TICKS_A_SECOND - monotonic(), _expire, tick)
        self._group = _due[tick]
        self._group[self] = action

    def clear(self) -> None:
        self._group.pop(self, None)


def _expire(tick: int) -> None:
    group = _due.pop(tick)
    while group:
        group.popitem()[1]()
