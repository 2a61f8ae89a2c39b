"""An ordinary request to /poll is answered straight from its connection, as ASGI would cost more than all the rest.

Anything else, and so every request that must be refused, is left to uvicorn and the route in polling.py.
"""

from collections.abc import Callable
from functools import partial

import msgspec
from uvicorn.server import ServerState

from .. import limits
from ..refusal import Refusal
from .backlog import Backlog
from .bodies import decode_json
from .deadline import Deadline
from .delivery import PIECE_BYTES, WORTH_COMPRESSING_BYTES, gzipped, keep_little_in_the_kernel
from .intake import TURN_BYTES, Intake
from .middleware import HEADERS
from .poll_head import END_OF_HEAD, read_poll_head
from .polling import Poll, PollAnswer, PollRequest
from .services import Services

BODY_SECONDS = 1  # a body that is later than this is left to uvicorn
OK = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\n" + b"".join(b"%s: %s\r\n" % it for it in HEADERS.items())
OK_GZIPPED = OK + b"content-encoding: gzip\r\n"

_encode = msgspec.json.Encoder().encode
_long_answers = Backlog()  # a slide goes to a whole class at once, and each phone's copy is compressed apart


class PollShortcut:
    """One connection's. `decline` passes bytes on to uvicorn, and `on_turn` names the caller of a poll that waited."""

    __slots__ = (
        "_decline",
        "_head",
        "_held",
        "_intake",
        "_on_turn",
        "_prompt",
        "_server",
        "_services",
        "_timeout",
        "_took_turn",
        "closing",
        "poll",
    )

    def __init__(
        self,
        services: Services,
        server: ServerState,
        intake: Intake,
        timeout: Deadline,
        decline: Callable[[bytes], None],
        on_turn: Callable[[str], tuple[str, bool]],
    ) -> None:
        self._services, self._server, self._intake, self._timeout = services, server, intake, timeout
        self._decline, self._on_turn = decline, on_turn
        self.poll: Poll | None = None  # until it is answered
        self.closing = False  # once it is
        self._held = b""  # a head whose body has yet to come, as some browsers and proxies send them apart
        self._prompt = False  # the last request was a seat's poll, so the next is worth a look before its turn
        self._took_turn = False

    def take_at_once(self, data: bytes) -> bool:
        """A seat's occasional poll waits for no turn. Returns whether the data was one."""
        prompt, self._prompt = self._prompt, False
        return prompt and len(data) <= TURN_BYTES and not self._intake.waiting and self._take(data, in_turn=False)

    def take_in_turn(self, data: bytes) -> None:
        self._prompt, self._took_turn = False, True
        if not self._take(data, in_turn=True):
            self._give_up(data)

    def _take(self, data: bytes, in_turn: bool) -> bool:
        raw_head, ended, body = (self._held + data).partition(END_OF_HEAD)
        if not (ended and raw_head.startswith(b"POST ") and b"/poll/" in raw_head):
            return False
        if not (head := read_poll_head(raw_head, self._services.network)):
            return False
        caller = self._on_turn(head.forwarded_for) if in_turn else None
        if not body:
            self._held, self._prompt = data, not in_turn
            self._timeout.set(BODY_SECONDS, self._give_up)
            return True
        if len(body) != head.body_bytes:
            return False
        try:
            poll = Poll(self._services, head.code, decode_json(body, PollRequest), self._timeout, self._answer)
        except Refusal:
            return False
        if caller:
            poll.start(caller)
        elif not poll.resume(prompt=True):
            return False
        self.poll, self._head, self._held = poll, head, b""
        return True

    def _give_up(self, data: bytes = b"") -> None:
        held, self._held, self._prompt = self._held, b"", False
        self._decline(held + data)

    def _answer(self, answer: PollAnswer) -> None:
        if sum(map(len, answer.messages)) < WORTH_COMPRESSING_BYTES:
            self._send(answer)
        else:
            _long_answers.add(partial(self._send, answer))

    def _send(self, answer: PollAnswer) -> None:
        poll, self.poll = self.poll, None
        intake, transport = self._intake, self._intake.transport
        if poll is None or transport.is_closing():
            return
        head, content = OK, _encode(answer)
        if len(content) >= WORTH_COMPRESSING_BYTES and self._head.accepts_gzip:
            head, content = OK_GZIPPED, gzipped(content)
        if len(content) > PIECE_BYTES:
            keep_little_in_the_kernel(intake)
        for header in self._server.default_headers:
            head += b"%s: %s\r\n" % header
        if last := self.closing or not self._head.keep_alive:
            head += b"connection: close\r\n"
        transport.write(b"%scontent-length: %d\r\n\r\n%s" % (head, len(content), content))
        unread = transport.get_write_buffer_size()
        if self._took_turn or unread:
            intake.keyed, self._took_turn = poll.is_teacher, False
            intake.settle()
        self._prompt = bool(poll.seat) and not unread
        if last:
            transport.close()
        else:
            self._timeout.set(limits.KEEP_ALIVE_SECONDS, transport.close)
