"""Messages on the wire: reading what comes in, and encoding what goes out once for all who get it."""

from functools import lru_cache

import msgspec
from websockets.frames import Frame, Opcode

from .. import limits
from ..refusal import Refusal
from ..room import messages as m
from ..room.codec import decode_command
from ..room.commands import Answer, Command, Vote

# A whole class sends the same few votes, so each is parsed, and its acknowledgement made, only once.
RECENT_VOTES = 2048
VOTE_BYTES = 80

_encode = msgspec.json.Encoder().encode


class Encoded:
    """A message as JSON, and as a WebSocket frame. A server's frames are not masked, so one serves every socket."""

    __slots__ = ("_length", "frame", "kind")

    def __init__(self, message: m.Message) -> None:
        json = _encode(message)
        self.kind, self._length = type(message), len(json)
        self.frame = _frame_header(self._length) + json

    @property
    def json(self) -> memoryview:
        """Not a second copy, as every phone's view of a slide is held at once."""
        return memoryview(self.frame)[-self._length :]


@lru_cache(RECENT_VOTES)
def _frame_header(length: int) -> bytes:
    return Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)[:-length]


PONG = Encoded(m.Pong())


@lru_cache(RECENT_VOTES)
def acknowledgement(move: Vote | Answer) -> Encoded:
    if isinstance(move, Answer):
        return Encoded(m.AnswerAck(move.step, move.choice, move.vote, move.seq))
    return Encoded(m.Ack(move.round, move.choice, move.seq))


def too_big(limit: int) -> Refusal:
    return Refusal("too_big", f"A message can be up to {limit} bytes.")


def read_command(data: bytes, from_teacher: bool) -> Command:
    if len(data) <= VOTE_BYTES:
        return _parse_short(bytes(data))
    limit = limits.MESSAGE_BYTES if from_teacher else limits.PHONE_MESSAGE_BYTES
    if len(data) > limit:
        raise too_big(limit)
    if data.count(b"[") + data.count(b"{") > limits.MESSAGE_BRACKETS:
        raise Refusal("too_big", f"A message can hold up to {limits.MESSAGE_BRACKETS} objects and lists.")
    return _parse(data)


def _parse(data: bytes) -> Command:
    try:
        command: Command = decode_command(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as fault:
        raise Refusal("bad_message", f"That message was not understood: {fault!s:.200}") from None
    return command


_parse_short = lru_cache(RECENT_VOTES)(_parse)
