"""Teachers' own lessons, kept as the files that they sent."""

import secrets
import time
from itertools import chain, count

import msgspec
from msgspec import Struct, structs

from ..refusal import Refusal
from ..room.lesson import Lesson
from ..store.base import Store
from .teachers import Teachers


class LessonRecord(Struct, frozen=True):
    id: str
    owner: str
    title: str
    steps: int
    version: int  # from 1. Each version's file has a key of its own, so only one writer can add the next
    updated: float

    @property
    def file_key(self) -> str:
        return f"{self.id}/{self.version}"


class LessonShelf:
    def __init__(self, store: Store, teachers: Teachers) -> None:
        self._store = store
        self._teachers = teachers

    async def add(self, owner: str, file: bytes, lesson: Lesson) -> LessonRecord:
        title = await self._distinct(lesson.title, owner)
        record = LessonRecord(secrets.token_hex(16), owner, title, len(lesson.steps), 1, time.time())
        await self._store.put("lesson_files", record.file_key, file, "new", record.id)
        await self._store.put("lessons", record.id, msgspec.json.encode(record), "new", owner)
        return record

    async def replace(self, old: LessonRecord, file: bytes, lesson: Lesson) -> LessonRecord:
        """Raises `changed` if someone else has saved a version after `old`."""
        title = await self._distinct(lesson.title, old.owner, old.id)
        new = structs.replace(old, title=title, steps=len(lesson.steps), version=old.version + 1, updated=time.time())
        if await self._store.put("lesson_files", new.file_key, file, "new", new.id):
            await self._publish(old, new)
            return new
        # The other writer may have died before it published its file, which would block every later save.
        if await self.record(old.owner, old.id) == old:
            await self._publish(old, structs.replace(old, version=new.version))
        raise changed()

    async def delete(self, record: LessonRecord) -> None:
        """The record goes last, so that a delete that was cut short can be repeated."""
        await self._remove_files(record)
        await self._store.remove("lessons", record.id)

    async def _distinct(self, title: str, owner: str, own_id: str | None = None) -> str:
        """A copy is numbered in the list. Its heading stays as it is, since the class sees that."""
        taken = {record.title for record in await self.records(owner) if record.id != own_id}
        return next(name for name in chain([title], (f"{title} ({n})" for n in count(2))) if name not in taken)

    async def _publish(self, old: LessonRecord, new: LessonRecord) -> None:
        if not await self._store.put("lessons", new.id, msgspec.json.encode(new), "existing", new.owner):
            await self._remove_files(new)
            raise no_lesson()
        # Emptied and not removed, so that a slow writer cannot take that version's key again.
        await self._store.put("lesson_files", old.file_key, b"", "existing", old.id)

    async def _remove_files(self, record: LessonRecord) -> None:
        for key in await self._store.items("lesson_files", [record.id]):
            await self._store.remove("lesson_files", key)

    async def records(self, owner: str) -> list[LessonRecord]:
        """The latest to be changed comes first."""
        stored = await self._store.items("lessons", await self._teachers.owned_by(owner))
        return sorted(map(_decode, stored.values()), key=lambda record: -record.updated)

    async def record(self, owner: str, lesson_id: str) -> LessonRecord:
        stored = await self._store.get("lessons", lesson_id)
        if stored is None or (record := _decode(stored)).owner not in await self._teachers.owned_by(owner):
            raise no_lesson()
        return record

    async def file(self, record: LessonRecord) -> bytes:
        if (file := await self._store.get("lesson_files", record.file_key)) is None:
            raise no_lesson()
        if not file:
            raise changed()
        return file


_decode = msgspec.json.Decoder(LessonRecord).decode


def changed() -> Refusal:
    return Refusal("changed", "This lesson has just been saved from somewhere else, perhaps another tab.")


def no_lesson() -> Refusal:
    return Refusal("no_lesson", "There is no such lesson. It may have been deleted.")
