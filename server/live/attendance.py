"""Who is connected, over all processes. It is for the teacher's screens only: no rule depends on it."""

import secrets
import time
from collections.abc import Callable

import msgspec

from ..room import view
from ..room.crowds import crowds
from ..room.messages import Counts, Crowd, Message
from ..room.state import Room
from ..store.base import Head
from .audience import Audience
from .wire import Encoded

REPEAT_SECONDS = 3
FORGET_SECONDS = 7  # a process that has been silent this long is taken to have died
BETWEEN_POLLS_SECONDS = 4

_read_note = msgspec.msgpack.Decoder(tuple[str, list[int]]).decode


class Attendance:
    def __init__(self, audience: Audience, announce: Callable[[bytes], None]) -> None:
        self._audience = audience
        self._announce = announce
        self._name = secrets.token_hex(8)
        self._elsewhere: dict[str, tuple[float, list[int]]] = {}
        self._between_polls: dict[int, float] = {}
        self._announced = (0.0, 0)  # when, and how many
        self._shown: dict[type, Message] = {}
        self._shown_at: tuple[Head, int] | None = None  # the log's head, and how many were connected
        self._crowds: list[Crowd] = []
        self._crowds_of = (0, 0)  # they are looked for again only when a seat has come or gone

    def polled(self, seat: int) -> None:
        """A phone on plain HTTP has no connection from one request to the next, but is still there."""
        self._between_polls[seat] = time.monotonic()

    def hear(self, note: bytes) -> None:
        name, seats = _read_note(note)
        self._elsewhere[name] = (time.monotonic(), seats)

    def connected(self, room: Room) -> set[int]:
        return self._here().union(*(seats for _, seats in self._elsewhere.values())) & room.seats.keys()

    def counts(self, room: Room) -> Counts:
        if self._crowds_of != (seating := (room.seats_issued, len(room.seats))):
            self._crowds_of, self._crowds = seating, crowds(room.seats)
        counts = view.counts(room, self._how_many(room))
        counts.crowds = self._crowds
        return counts

    def show_teachers(self, room: Room, head: Head) -> None:
        """Called a few times a second. Doing it for each vote would be quadratic."""
        if not self._audience.teachers or (latest := (head, self._how_many(room))) == self._shown_at:
            return
        self._shown_at = latest
        for news in (self.counts(room), room.playing and room.playing.live_news()):
            if news and news != self._shown.get(type(news)):
                self._shown[type(news)] = news
                self._audience.queue(self._audience.teachers, Encoded(news))
        self._audience.flush()

    def each_second(self) -> None:
        now = time.monotonic()
        self._elsewhere = {name: heard for name, heard in self._elsewhere.items() if now - heard[0] < FORGET_SECONDS}
        self._between_polls = {s: at for s, at in self._between_polls.items() if now - at < BETWEEN_POLLS_SECONDS}
        count = len(self._audience.by_seat) + len(self._between_polls)
        when, announced = self._announced
        if count != announced or (count and now - when >= REPEAT_SECONDS):
            self._announced = (now, count)
            self._announce(msgspec.msgpack.encode((self._name, self._here())))

    def _how_many(self, room: Room) -> int:
        return len(self.connected(room) if self._elsewhere or self._between_polls else self._audience.by_seat)

    def _here(self) -> set[int]:
        return self._audience.by_seat.keys() | self._between_polls.keys()
