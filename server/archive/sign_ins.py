"""Browsers that are signed in, and the one-time codes that sign them in. A browser never keeps a key.

A sign-in has two secrets. Its token works as the key does, and lives only in the memory of open pages. Its ticket is
what a page that is loading gets the token with. A browser can run on after its last window has closed, so unless the
teacher asked to be remembered, the ticket works only while some page keeps saying that it is open.
"""

import re
import secrets
import time

import msgspec
from msgspec import Struct, structs

from ...engine.hashes import hash_text
from .. import limits
from ..refusal import Refusal
from ..room.codes import ALPHABET
from ..room.tokens import same_token, sign
from ..store.base import Store
from .teachers import Teacher, Teachers

CODE_LETTERS = 12  # 4 * 10**15 codes, too many to try in the minutes that one lasts
CODE = re.compile(f"[{ALPHABET}]{{{CODE_LETTERS}}}")
SECRET = re.compile(r"sign-in-([0-9a-f]{16})-[0-9a-f]{32}")  # a token or a ticket


class SignIn(Struct, frozen=True):
    id: str
    owner: str
    generation: str
    salt: str  # the token is made from this and the ticket, so neither the store nor the ticket gives it away
    ticket_hash: str
    token_hash: str
    browser: str
    began: float
    seen: float
    remembered: bool = False
    hidden: bool = False  # the page that was last heard from is in a tab whose timers may be slowed

    def is_valid_for(self, teacher: Teacher) -> bool:
        unused = limits.REMEMBERED_SECONDS if self.remembered else limits.SIGN_IN_SECONDS
        return (self.owner, self.generation) == (teacher.id, teacher.generation) and time.time() < self.seen + unused

    def is_open(self) -> bool:
        silence = limits.HIDDEN_PAGE_SECONDS if self.hidden else limits.SILENT_PAGE_SECONDS
        return time.time() < self.seen + silence

    def has_token(self, token: str) -> bool:
        return same_token(hash_text(token), self.token_hash)

    def token(self, ticket: str) -> str:
        return _token(self.id, self.salt, ticket)


class _Code(Struct, frozen=True):
    owner: str
    generation: str
    expires: float


class SignIns:
    def __init__(self, store: Store, teachers: Teachers) -> None:
        self._store = store
        self._teachers = teachers

    async def new_code(self, teacher: Teacher) -> str:
        for entry, stored in (await self._store.items("sign_in_codes", [teacher.id])).items():
            if _decode_code(stored).expires < time.time():
                await self._store.remove("sign_in_codes", entry)
        code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LETTERS))
        record = _Code(teacher.id, teacher.generation, time.time() + limits.SIGN_IN_CODE_SECONDS)
        await self._store.put("sign_in_codes", hash_text(code), msgspec.json.encode(record), group=teacher.id)
        return code

    async def begin_with_code(self, code: str, browser: str) -> tuple[SignIn, str]:
        entry = hash_text(code)
        stored = await self._store.get("sign_in_codes", entry)
        record = _decode_code(stored) if stored else None
        teacher = await self._teachers.get(record.owner) if record else None
        if not (record and teacher and record.generation == teacher.generation and time.time() < record.expires):
            raise _used_up()
        begun = await self.begin(teacher, browser, entry[:16])  # named after the code, so two at once cannot both win
        await self._store.remove("sign_in_codes", entry)
        return begun

    async def begin(self, teacher: Teacher, browser: str, sign_in_id: str | None = None) -> tuple[SignIn, str]:
        """The sign-in and its ticket."""
        await self._make_space(teacher)
        sign_in_id, salt, now = sign_in_id or secrets.token_hex(8), secrets.token_hex(16), time.time()
        ticket = f"sign-in-{sign_in_id}-{secrets.token_hex(16)}"
        hashes = hash_text(ticket), hash_text(_token(sign_in_id, salt, ticket))
        sign_in = SignIn(sign_in_id, teacher.id, teacher.generation, salt, *hashes, browser, now, now)
        if not await self._store.put("sign_ins", sign_in_id, msgspec.json.encode(sign_in), "new", teacher.id):
            raise _used_up()
        return sign_in, ticket

    async def by_token(self, token: str) -> tuple[Teacher, SignIn] | None:
        found = await self._named_in(token)
        return found if found and found[1].has_token(token) else None

    async def by_ticket(self, ticket: str) -> SignIn | None:
        _, sign_in = await self._named_in(ticket) or (None, None)
        if sign_in and same_token(hash_text(ticket), sign_in.ticket_hash) and (sign_in.remembered or sign_in.is_open()):
            return sign_in
        return None

    async def renew(self, sign_in: SignIn, hidden: bool = False, remembered: bool | None = None) -> SignIn:
        remembered = sign_in.remembered if remembered is None else remembered
        renewed = structs.replace(sign_in, seen=time.time(), hidden=hidden, remembered=remembered)
        if not await self._store.put("sign_ins", renewed.id, msgspec.json.encode(renewed), "existing", renewed.owner):
            raise signed_out()
        return renewed

    async def of(self, teacher: Teacher) -> list[SignIn]:
        """The latest to be used comes first."""
        return [sign_in for sign_in in await self._stored(teacher) if sign_in.is_valid_for(teacher)]

    async def end(self, sign_in: SignIn) -> None:
        await self._store.remove("sign_ins", sign_in.id)
        await self._teachers.note_revocation()

    async def _named_in(self, secret: str) -> tuple[Teacher, SignIn] | None:
        if not (named := SECRET.fullmatch(secret)) or not (stored := await self._store.get("sign_ins", named[1])):
            return None
        sign_in = _decode(stored)
        teacher = await self._teachers.get(sign_in.owner)
        return (teacher, sign_in) if teacher and sign_in.is_valid_for(teacher) else None

    async def _stored(self, teacher: Teacher) -> list[SignIn]:
        stored = await self._store.items("sign_ins", [teacher.id])
        return sorted(map(_decode, stored.values()), key=lambda sign_in: -sign_in.seen)

    async def _make_space(self, teacher: Teacher) -> None:
        for place, sign_in in enumerate(await self._stored(teacher), start=1):
            if place >= limits.SIGN_INS or not sign_in.is_valid_for(teacher):
                await self.end(sign_in)


_decode = msgspec.json.Decoder(SignIn).decode
_decode_code = msgspec.json.Decoder(_Code).decode


def _token(sign_in_id: str, salt: str, ticket: str) -> str:
    return f"sign-in-{sign_in_id}-{sign(salt, ticket)}"


def _used_up() -> Refusal:
    return Refusal("bad_token", "That link or code is wrong, has been used or is too old. Each works only once.")


def signed_out() -> Refusal:
    return Refusal("bad_token", "This browser is not signed in.")
