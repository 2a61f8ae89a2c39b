"""The contract that both stores keep: an append-only log for each room, and a few tables of entries."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

FORMAT = 2  # of the tables and keys. Format 1 had no groups. A higher one was written by a newer version

Table = Literal[
    "settings",
    "rooms",
    "games",
    "transcripts",
    "attended",
    "lessons",
    "lesson_files",
    "pictures",
    "classes",
    "teachers",
    "former_teachers",
    "sign_ins",
    "sign_in_codes",
]
# Small tables that a full store must still write: a teacher has to get in to delete, and to shut others out.
ACCESS: tuple[Table, ...] = ("sign_ins", "sign_in_codes", "settings", "teachers", "former_teachers")
Condition = Literal["new", "existing"] | None


class StoreAway(Exception):
    """The store gave no answer, or could not write. A write that raised this may or may not have happened."""


class StoreRefused(Exception):
    """The store cannot be opened. The message is one line for the operator, with no password in it."""


class Head(NamedTuple):
    """The last batch that a reader has seen."""

    position: int
    batch_id: str


EMPTY = Head(0, "")


class Batch(NamedTuple):
    position: int  # counts from 1 through all of a room's segments, with no gaps
    id: str
    segment: int  # never decreases
    data: bytes


class Segment(NamedTuple):
    room: str
    number: int


class Tail(NamedTuple):
    batches: list[Batch]
    continues: bool  # False: these do not follow the reader's head. They are the whole last segment, if any


def continues_from(head: Head, batches: list[Batch]) -> bool:
    """Whether the batches begin with the head's own and have no gap."""
    return (
        bool(batches)
        and (batches[0].position, batches[0].id) == head
        and batches[-1].position - head.position == len(batches) - 1
    )


class Follower(Protocol):
    def wake(self) -> None:
        """Another writer may have changed the log. A hint only: it can be lost or needless."""

    def hear(self, note: bytes) -> None:
        """Another process announced something about the room."""


class Store(ABC):
    """Any call may raise StoreAway, and does so within a few seconds rather than hang. None is retried.

    A read of something that is damaged raises the refusal `unreadable` instead, as the rest can still be served.
    """

    def __init__(self) -> None:
        self._followers: dict[str, Follower] = {}

    @abstractmethod
    async def append(self, room: str, expected: Head, batch: Batch) -> bool:
        """Store the batch durably if the log ends at `expected`. False means that it does not, and nothing changed."""

    async def append_to_delete(self, room: str, expected: Head, batch: Batch) -> bool:
        """An append that lets a segment be deleted, and so is taken even if the store has used up its quota."""
        return await self.append(room, expected, batch)

    @abstractmethod
    async def read(self, room: str, after: Head) -> Tail:
        """Everything after `after`, if the log holds that batch and all since. Otherwise, or from EMPTY, start over."""

    @abstractmethod
    async def read_segment(self, room: str, segment: int) -> list[Batch]: ...

    @abstractmethod
    async def delete_segment(self, room: str, segment: int) -> None:
        """Drop a segment. The last one is never dropped, as it holds the head."""

    @abstractmethod
    async def delete_log(self, room: str) -> None:
        """This wakes the room's followers, in this process too."""

    def follow(self, room: str, follower: Follower) -> None:
        """Tell this follower, the room's only one in this process, what other writers do."""
        self._followers[room] = follower

    def unfollow(self, room: str) -> None:
        self._followers.pop(room, None)

    def wake(self, room: str) -> None:
        """Wake the room's follower in this process, after an append that it did not make itself."""
        if follower := self._followers.get(room):
            follower.wake()

    @abstractmethod
    def announce(self, room: str, note: bytes) -> None:
        """Pass a note to the room's followers in other processes. It is not stored, may be lost and never raises."""

    @abstractmethod
    async def get(self, table: Table, key: str) -> bytes | None: ...

    @abstractmethod
    async def put(
        self, table: Table, key: str, value: bytes, only: Condition = None, group: str = "", of: Segment | None = None
    ) -> bool:
        """False if `only` kept it from being written, or if the segment that it is `of` has been deleted.

        An entry is in one group: the last that it was put in.
        """

    @abstractmethod
    async def remove(self, table: Table, key: str) -> None: ...

    @abstractmethod
    async def items(self, table: Table, groups: Sequence[str] | None = None) -> dict[str, bytes]:
        """The entries in these groups, found without reading the others. With None, the whole table."""

    @abstractmethod
    async def check(self) -> None:
        """Raise StoreAway unless the store answers and is fit for use. This writes nothing."""

    @abstractmethod
    async def risks(self) -> list[str]:
        """Ways in which the store is set up to lose data, one sentence each."""

    @abstractmethod
    async def close(self) -> None: ...
