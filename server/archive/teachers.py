"""Who may teach on this server, and their keys, of which only hashes are stored."""

import asyncio
import re
import secrets
import time
from collections.abc import Sequence

import msgspec
import structlog
from msgspec import Struct, structs

from ...engine.hashes import hash_text
from ..refusal import Refusal
from ..room.tokens import same_token, sign
from ..store.base import Store

log = structlog.get_logger()

# In the store, a game is grouped under its room's code, and a room or an import under its owner's id.
# So an owner's id must never look like a room code.
SERVER_OWNER = ""  # whoever holds the server's key
GENERATED_KEY = "teacher-key"  # in the settings. It is stored whole, as the command line must be able to show it
TEACHER_KEY = re.compile(r"teacher-([0-9a-f]{12})-[0-9a-f]{32}")


class Teacher(Struct, frozen=True):
    id: str
    name: str
    added: float
    key_hash: str
    # Sign-ins, host tokens and remotes last only while this stays the same. It is empty until the server's first
    # revocation, so that the host tokens of format 1 go on working.
    generation: str = ""

    def has_key(self, key: str) -> bool:
        return same_token(hash_text(key), self.key_hash)


class Teachers:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def adopt_server_key(self, given: str | None) -> None:
        """At start-up. With none given, one is generated and stored, so that it is the same on every server."""
        if given is None:
            await self._store.put("settings", GENERATED_KEY, secrets.token_urlsafe(24).encode(), only="new")
        generated = await self.generated_key()
        key = given or generated
        assert key
        first = Teacher(SERVER_OWNER, "", time.time(), hash_text(generated or key))
        await self._store.put("teachers", _entry(SERVER_OWNER), msgspec.json.encode(first), only="new")
        if generated not in (None, key):  # or it would come back into force at a start with no key
            await self._store.remove("settings", GENERATED_KEY)
        if not (await self._require(SERVER_OWNER)).has_key(key):
            await self._set_key(SERVER_OWNER, key)
            log.warning("the key has changed, so the old one and all that it let in are revoked on every server")

    async def generated_key(self) -> str | None:
        stored = await self._store.get("settings", GENERATED_KEY)
        return stored.decode() if stored else None

    async def add(self, name: str) -> tuple[str, str]:
        """Her id and her key."""
        teacher_id = secrets.token_hex(6)
        key = _new_key(teacher_id)
        teacher = Teacher(teacher_id, name, time.time(), hash_text(key), secrets.token_hex(16))
        await self._store.put("teachers", teacher_id, msgspec.json.encode(teacher), only="new")
        return teacher_id, key

    async def get(self, teacher_id: str) -> Teacher | None:
        # Signing out has an entry of its own, so that it can never write back a key that has just been replaced.
        entry = _entry(teacher_id)
        stored, signed_out = await asyncio.gather(
            self._store.get("teachers", entry), self._store.get("settings", f"signed-out {entry}")
        )
        if stored is None or (teacher := _decode(stored)).id != teacher_id:
            return None
        return structs.replace(teacher, generation=teacher.generation + (signed_out or b"").decode())

    async def added(self) -> list[Teacher]:
        """All but the holder of the server's key, oldest first."""
        teachers = map(_decode, (await self._store.items("teachers")).values())
        return sorted((teacher for teacher in teachers if teacher.id != SERVER_OWNER), key=lambda one: one.added)

    async def replace_key(self, teacher_id: str) -> str:
        if teacher_id != SERVER_OWNER:
            key = _new_key(teacher_id)
        else:
            key = secrets.token_urlsafe(24)
            if not await self._store.put("settings", GENERATED_KEY, key.encode(), only="existing"):
                raise Refusal("forbidden", "This key was given with --teacher-key. Restart the server with another.")
        await self._set_key(teacher_id, key)
        return key

    async def sign_out_everywhere(self, teacher_id: str) -> None:
        await self._store.put("settings", f"signed-out {_entry(teacher_id)}", secrets.token_hex(16).encode())
        await self.note_revocation()

    async def revoke(self, teacher_id: str) -> None:
        """Nothing of hers is moved, so nothing can be left behind: the server's key owns what former teachers did."""
        await self._require(teacher_id)
        await self._store.put("former_teachers", teacher_id, b"1")
        await self._store.remove("teachers", teacher_id)
        await self.note_revocation()

    async def drafts_key(self, teacher_id: str) -> str:
        """What her browsers encrypt her drafts with. It never changes, so a draft outlasts a sign-in or a key."""
        while (secret := await self._store.get("settings", "drafts")) is None:
            await self._store.put("settings", "drafts", secrets.token_hex(32).encode(), only="new")
        return hash_text(sign(secret.decode(), _entry(teacher_id)))

    async def owned_by(self, owner: str) -> Sequence[str]:
        """The ids under which this owner's rooms, lessons and imports are stored."""
        return [owner, *await self._store.items("former_teachers")] if owner == SERVER_OWNER else [owner]

    async def in_charge_of(self, owner: str) -> Teacher | None:
        return await self.get(owner) or await self.get(SERVER_OWNER)

    async def note_revocation(self) -> None:
        await self._store.put("settings", "revocation", secrets.token_hex(16).encode())

    async def latest_revocation(self) -> bytes | None:
        """Changes whenever a credential is revoked on any server."""
        return await self._store.get("settings", "revocation")

    async def _set_key(self, teacher_id: str, key: str) -> None:
        old = await self._require(teacher_id)
        new = structs.replace(old, key_hash=hash_text(key), generation=secrets.token_hex(16))
        if not await self._store.put("teachers", _entry(teacher_id), msgspec.json.encode(new), only="existing"):
            raise _no_teacher()
        await self.note_revocation()

    async def _require(self, teacher_id: str) -> Teacher:
        if (teacher := await self.get(teacher_id)) is None:
            raise _no_teacher()
        return teacher


_decode = msgspec.json.Decoder(Teacher).decode


def _entry(teacher_id: str) -> str:
    return teacher_id or "server"


def _new_key(teacher_id: str) -> str:
    return f"teacher-{teacher_id}-{secrets.token_hex(16)}"


def _no_teacher() -> Refusal:
    return Refusal("no_teacher", "There is no such teacher. The key may have been revoked already.")
