"""The connections that this process holds in one room, and the messages waiting to go to them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from .. import limits
from .connection import Connection
from .wire import Encoded


class Audience:
    def __init__(self) -> None:
        self.arriving: set[Connection] = set()  # not yet welcomed
        self.teachers: set[Connection] = set()
        self.phones: dict[Connection, None] = {}  # in order of arrival, and so of place in memory
        self.by_seat: dict[int, tuple[Connection, ...]] = {}
        self.shared_seats: set[int] = set()  # open in more than one tab
        self.messages_received: dict[int, int] = {}  # in this rate window, by seat
        self._outbox: defaultdict[Connection, list[Encoded]] = defaultdict(list)
        self._for_phones: list[Encoded] = []  # for every phone, after what the outbox holds for it

    def __iter__(self) -> Iterator[Connection]:
        return iter([*self.arriving, *self.welcomed])

    def __len__(self) -> int:
        return len(self.arriving) + len(self.teachers) + len(self.phones)

    @property
    def welcomed(self) -> list[Connection]:
        return [*self.teachers, *self.phones]

    @property
    def outbox(self) -> defaultdict[Connection, list[Encoded]]:
        """All that each connection is owed, for adding to."""
        self._share_out()
        return self._outbox

    def add(self, connection: Connection) -> None:
        self.arriving.discard(connection)
        if not (seat := connection.seat):
            self.teachers.add(connection)
            return
        self._share_out()  # its welcome will hold that news
        self.phones[connection] = None
        tabs = self.by_seat[seat] = (*self.by_seat.get(seat, ()), connection)
        if len(tabs) > 1:
            self.shared_seats.add(seat)
        if len(tabs) > limits.CONNECTIONS_PER_SEAT:
            tabs[0].close()  # most likely left behind by a change of network

    def remove(self, connection: Connection) -> None:
        self.arriving.discard(connection)
        self.teachers.discard(connection)
        if connection not in self.phones:
            return
        del self.phones[connection]
        tabs = tuple(tab for tab in self.by_seat.pop(connection.seat) if tab is not connection)
        if tabs:
            self.by_seat[connection.seat] = tabs
        if len(tabs) < 2:
            self.shared_seats.discard(connection.seat)

    def queue(self, connections: Iterable[Connection], message: Encoded) -> None:
        outbox = self.outbox
        for connection in connections:
            outbox[connection].append(message)

    def queue_for_phones(self, message: Encoded) -> None:
        self._for_phones.append(message)

    def flush(self) -> None:
        """All of a connection's messages go together, as a write to a socket costs more than the rest of a vote."""
        outbox, news = self._outbox, self._for_phones
        self._outbox, self._for_phones = defaultdict(list), []
        for phone in list(self.phones) if news else ():
            phone.send_all(outbox.pop(phone) + news if phone in outbox else news)
        for connection, messages in outbox.items():
            connection.send_all(messages)

    def _share_out(self) -> None:
        if news := self._for_phones:
            self._for_phones = []
            for phone in self.phones:
                self._outbox[phone] += news
