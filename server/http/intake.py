"""What clients send is parsed in turns and held within one budget, whatever the route or the frame.

So no client, on however many connections, can keep the event loop from a room's votes or fill the memory.
"""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Callable

import structlog

from .. import limits

log = structlog.get_logger()

TURN_BYTES = 2048  # an ordinary request fits in one turn
# For each pass of the event loop. The count bounds the work that a turn only starts, such as a route's.
TURNS_PER_PASS = 4
SECONDS_PER_PASS = 0.002
CONNECTION_BYTES = 8 * 1024  # roughly what one costs before it has sent anything
TEACHERS = "teachers"  # in place of an address


class Intake:
    """One connection's bytes, on their way to its parser."""

    __slots__ = ("_scheduler", "address", "keyed", "parse", "transport", "turn_bytes", "waiting")

    def __init__(
        self,
        scheduler: "Scheduler",
        transport: asyncio.Transport,
        parse: Callable[[bytes], None],
        turn_bytes: int = TURN_BYTES,
    ) -> None:
        peer = transport.get_extra_info("peername")
        self.address: str = peer[0] if peer else ""
        self.keyed = False  # it has shown a teacher's credential
        self.waiting = bytearray()
        self.turn_bytes = turn_bytes
        self.transport, self.parse, self._scheduler = transport, parse, scheduler
        scheduler.budget.charge(self, scheduler.budget.connection_bytes)

    def receive(self, data: bytes) -> None:
        in_line = bool(self.waiting)
        self.waiting += data
        if len(self.waiting) > self.turn_bytes:
            self.transport.pause_reading()
        self._scheduler.budget.charge(self, len(data))
        if not in_line:
            self._scheduler.join(self)

    def settle(self, seated: bool = False) -> None:
        """All that was parsed has been dealt with. A seat's connections have a limit of their own, and cost nothing."""
        budget = self._scheduler.budget
        budget.release(self)
        held = len(self.waiting) + (0 if seated else budget.connection_bytes + self.transport.get_write_buffer_size())
        if held:
            budget.charge(self, held)

    def close(self) -> None:
        self.waiting.clear()
        self.parse = _discard  # its protocol can then be freed without waiting for the garbage collector
        self._scheduler.budget.release(self)

    def abort(self) -> None:
        self.close()
        self.transport.abort()

    def take_turn(self) -> None:
        if self.transport.is_closing():
            self.waiting.clear()
        if not self.waiting:
            return
        data = bytes(self.waiting[: self.turn_bytes])
        del self.waiting[: self.turn_bytes]
        if not self.waiting:
            self.transport.resume_reading()
        self.parse(data)


def _discard(data: bytes) -> None:
    pass


class Budget:
    """The bytes held for connections with no key. When they are too many, the greediest address loses its largest."""

    def __init__(self, most_sockets: int) -> None:
        # Where open files would run out before memory, a connection is priced so that the budget runs out first.
        self.connection_bytes = max(CONNECTION_BYTES, limits.HELD_INPUT_BYTES * 8 // (7 * most_sockets))
        self._held: dict[Intake, int] = {}
        self._total = 0

    def charge(self, intake: Intake, size: int) -> None:
        if intake.keyed:
            return
        self._held[intake] = self._held.get(intake, 0) + size
        self._total += size
        if self._total > limits.HELD_INPUT_BYTES:
            self._shed()

    def release(self, intake: Intake) -> None:
        self._total -= self._held.pop(intake, 0)

    def _shed(self) -> None:
        """A quarter goes at once, so that the sorting is rare."""
        by_address = Counter[str]()
        for intake, size in self._held.items():
            by_address[intake.address] += size
        for intake in sorted(self._held, key=lambda held: (-by_address[held.address], -self._held[held])):
            if self._total <= limits.HELD_INPUT_BYTES * 3 // 4:
                return
            intake.abort()


class Scheduler:
    """Addresses take turns, and so do each one's connections. Teachers count as an address of their own.

    What fits in one turn has a line apart, so a polling phone does not wait behind streams from its hall's address.
    """

    def __init__(self, most_sockets: int) -> None:
        self.budget = Budget(most_sockets)
        self._lines: dict[tuple[str, bool], deque[Intake]] = {}
        self._turns = 0  # taken in this pass
        self._seconds = 0.0

    def join(self, intake: Intake) -> None:
        self._line_up(intake)
        self._give_turns()

    def _line_up(self, intake: Intake) -> None:
        key = TEACHERS if intake.keyed else intake.address, len(intake.waiting) > intake.turn_bytes
        self._lines.setdefault(key, deque()).append(intake)

    def _give_turns(self) -> None:
        while self._lines and self._turns < TURNS_PER_PASS and self._seconds < SECONDS_PER_PASS:
            if not self._turns:
                asyncio.get_running_loop().call_soon(self._next_pass)
            self._turns += 1
            key = next(iter(self._lines))
            line = self._lines.pop(key)
            intake = line.popleft()
            if line:
                self._lines[key] = line  # now last in the dictionary's order
            started = time.perf_counter()
            try:
                intake.take_turn()
            except Exception:
                intake.abort()  # as the event loop does when a protocol fails
                log.exception("a connection failed")
            self._seconds += time.perf_counter() - started
            if intake.waiting:
                self._line_up(intake)

    def _next_pass(self) -> None:
        self._turns, self._seconds = 0, 0.0
        self._give_turns()
