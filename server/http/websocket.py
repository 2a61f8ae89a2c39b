"""The WebSocket transport: uvicorn's `ws=` class, straight over websockets' sans-I/O protocol.

It skips ASGI, whose task and queue for each socket cost about as much as all the rest of a vote.
"""

import asyncio
import logging
import re
import socket
from http import HTTPStatus
from operator import attrgetter
from typing import Any, cast

from uvicorn.server import ServerState
from websockets.exceptions import PayloadTooBig
from websockets.frames import DATA_OPCODES, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.protocol import Protocol, Side, State
from websockets.server import ServerProtocol

from .. import limits, metrics
from ..live.connection import encoded_error
from ..live.session import POLICY_VIOLATION, Session
from ..live.wire import Encoded, too_big
from ..refusal import Refusal
from ..room.admission import Admitted
from ..room.codes import read_code
from ..room.messages import Pending
from ..ticks import next_tick
from .intake import Intake
from .services import Services

ROUTE = re.compile(rb"GET \S*/ws/([^/?\s]+)(\?\S*)? ")  # under any prefix
CLOSING_SECONDS = 5
NOT_UTF_8 = 1007
TURN_BYTES = 256  # room for a hello, and for few enough of the smallest frames to parse in a millisecond
PING = Frame(Opcode.PING, b"").serialize(mask=False)
MASK_BYTES = 4
# The length of each client's text frame that has the shortest header, by its first two bytes (RFC 6455, 5.2).
SHORT_TEXT_BYTES = {
    frame[:2]: len(frame) for frame in (Frame(Opcode.TEXT, bytes(size)).serialize(mask=True) for size in range(126))
}

_frame_of = attrgetter("frame")
_quiet = logging.getLogger(__name__)
_quiet.setLevel(logging.WARNING)  # websockets logs every opening and closing

_sockets: set["WebSocket"] = set()
metrics.SOCKETS.set_function(_sockets.__len__)


def _room_in(request_head: bytes) -> str | None:
    route = ROUTE.match(request_head)
    return read_code(route[1].decode("latin-1")) if route else None


def _new_parser() -> Protocol:
    return Protocol(Side.SERVER, state=State.OPEN, max_size=limits.MESSAGE_BYTES, logger=_quiet)


def _free(parser: Protocol) -> None:
    """Its generator refers back to it, so it would otherwise stay until the garbage collector's next pass."""
    parser.parser.close()


class WebSocket(Session, asyncio.Protocol):
    __slots__ = (
        "_connections",
        "_fragments",
        "_handover",
        "_intake",
        "_network",
        "_parser",
        "_prompt",
        "_quiet_for",
        "_scheduler",
        "_text",
        "_transport",
        "_unparsed",
    )

    def __init__(self, config: object, server_state: ServerState, app_state: dict[str, Any]) -> None:
        services: Services = app_state["services"]
        super().__init__(services.registry, services.throttle)
        self._network, self._scheduler, self._handover = services.network, services.scheduler, services.handover
        self._connections = cast("set[object]", server_state.connections)
        self._parser: Protocol | None = None  # only while a message is incomplete, or the socket is closing
        self._unparsed = 0  # bytes that the parser has been given, and has yet to make a frame of
        self._fragments = b""
        self._text = True  # whether the message that they belong to is text
        self._quiet_for = 0
        self._prompt = False  # it has been welcomed, and none of its input waits in the intake or a parser

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._intake = Intake(self._scheduler, self._transport, self._take_turn, TURN_BYTES)
        self._connections.add(self)
        _sockets.add(self)

    def data_received(self, data: bytes) -> None:
        if self._prompt and self.sent < limits.PROMPT_SEAT_MESSAGES and SHORT_TEXT_BYTES.get(data[:2]) == len(data):
            # Nearly every read is one whole short message. It waits for no turn, and needs only unmasking.
            self._quiet_for = 0
            self._take_message(apply_mask(data[6:], data[2:6]), True)
        elif self.code:
            self._prompt = False
            self._intake.receive(data)
        elif self._handover and (code := _room_in(data)):
            self._handover.give(code, self._transport, data, keep=self.shake_hands)
        else:
            self.shake_hands(data)

    def send_all(self, messages: list[Encoded]) -> None:
        if self.open:
            self._transport.write(messages[0].frame if len(messages) == 1 else b"".join(map(_frame_of, messages)))

    def hang_up(self, code: int) -> None:
        self._quiet_for, self._prompt = 0, False
        self._parser = self._parser or _new_parser()
        if self._parser.state is State.OPEN:
            # Failing the connection also stops the parser, so the rest of a flood is thrown away unread.
            (self._parser.fail if code in (POLICY_VIOLATION, NOT_UTF_8) else self._parser.send_close)(code)
            self._flush(self._parser)

    def age(self, seconds: int) -> None:
        """Called every few seconds, in place of a timer for each socket."""
        quiet_for, self._quiet_for = self._quiet_for, self._quiet_for + seconds
        if quiet_for >= (limits.SILENT_SECONDS if self.open else CLOSING_SECONDS):
            self._drop()
        elif self.open and self.room is None and quiet_for >= limits.HELLO_SECONDS:
            self.send(encoded_error(Refusal("hello_first", f"No hello came within {limits.HELLO_SECONDS} seconds.")))
            self.close(POLICY_VIOLATION)
        elif self.open and quiet_for >= limits.SILENT_SECONDS / 2:
            self._transport.write(PING)  # a browser answers this even in a tab whose timers are stopped

    def pause_writing(self) -> None:
        """The client has stopped reading. It gets the whole view when it comes back, so nothing is kept for it."""
        self._drop()

    def greeted(self, reply: Admitted | Pending) -> None:
        self._check_prompt()
        self._intake.keyed = self.is_teacher
        self._intake.settle(seated=self.role is not None)
        if self.is_teacher:
            self._transport.set_write_buffer_limits(high=limits.TEACHER_BACKLOG_BYTES)
        super().greeted(reply)

    def connection_lost(self, exc: Exception | None) -> None:
        self.leave()
        self._intake.close()
        self._connections.discard(self)
        _sockets.discard(self)

    def shutdown(self) -> None:
        """uvicorn calls this when the server stops."""
        self.close()
        self._transport.close()

    def shake_hands(self, request_head: bytes) -> None:
        """uvicorn hands over the whole request at once. Its parser is not kept, as that would keep the headers."""
        handshake = ServerProtocol(logger=_quiet)
        handshake.receive_data(request_head)
        for request in handshake.events_received():
            assert isinstance(request, Request)
            origin, host, forwarded = (
                ",".join(request.headers.get_all(name)) for name in ("origin", "host", "x-forwarded-for")
            )
            if not (code := _room_in(request_head)):
                response = handshake.reject(HTTPStatus.NOT_FOUND, "Rooms are at /ws/{code}.\n")
            elif refusal := self._network.foreign_origin(origin, host):
                response = handshake.reject(HTTPStatus.FORBIDDEN, f"{refusal}\n")
            else:
                response = handshake.accept(request)
                self.code = code
                peer, own = (self._transport.get_extra_info(end) for end in ("peername", "sockname"))
                self.address, self.from_network = self._network.caller(peer, own, forwarded)
                self._intake.address = self.address
                self.source = self._network.source(self.address, self.code)
            handshake.send_response(response)
        self._flush(handshake)
        _free(handshake)
        if handshake.state is State.OPEN:
            self._transport.set_write_buffer_limits(high=limits.PHONE_BACKLOG_BYTES)
        else:
            self.leave()
            self._transport.close()

    def _take_turn(self, data: bytes) -> None:
        parser = self._parser = self._parser or _new_parser()
        parser.receive_data(data)
        frames: list[Frame] = parser.events_received()  # type: ignore[assignment]
        self._unparsed += len(data) - sum(len(frame.serialize(mask=False)) + MASK_BYTES for frame in frames)
        self._take_frames(parser, frames)
        if frames and self.role and not self._fragments:
            self._intake.settle(seated=True)
        if self.open and not self._unparsed and parser.current_size is None:
            self._parser = None  # between messages it holds nothing that is needed
            _free(parser)
        self._check_prompt()

    def _check_prompt(self) -> None:
        self._prompt = self.open and self.role is not None and not self._parser and not self._intake.waiting

    def _take_message(self, message: bytes, text: bool) -> None:
        try:
            if text and not message.isascii():
                message.decode()
        except UnicodeDecodeError:
            self.close(NOT_UTF_8)  # RFC 6455, 8.1
        else:
            self.receive(message)

    def _take_frames(self, parser: Protocol, frames: list[Frame]) -> None:
        for frame in frames:
            if not self.open:
                break
            if self.room:
                self._quiet_for = 0
            if frame.opcode in (Opcode.TEXT, Opcode.BINARY):
                self._text = frame.opcode is Opcode.TEXT
            if frame.opcode in DATA_OPCODES:
                self._fragments += frame.data
            if frame.opcode in DATA_OPCODES and frame.fin:
                message, self._fragments = self._fragments, b""
                self._take_message(message, self._text)
            elif frame.opcode is not Opcode.CLOSE:
                self.within_rate()  # a ping, a pong or a fragment counts as a message
        if isinstance(parser.parser_exc, PayloadTooBig):
            self.send(encoded_error(too_big(limits.MESSAGE_BYTES)))
        if self.open and parser.state is not State.OPEN:
            self._quiet_for = 0
            self.leave()
        self._flush(parser)

    def _flush(self, protocol: Protocol) -> None:
        for data in protocol.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                # Closing outright while the client is still sending would reset the connection, and lose the error.
                self._transport.write_eof()

    def _drop(self) -> None:
        self.leave()
        self._transport.abort()


async def adopt(services: Services, connection: socket.socket, request_head: bytes) -> None:
    """Serves a connection that another worker accepted."""
    web_socket = WebSocket(None, ServerState(), {"services": services})
    await asyncio.get_running_loop().connect_accepted_socket(lambda: web_socket, connection)
    web_socket.shake_hands(request_head)


async def close_silent_sockets() -> None:
    while True:
        await next_tick(limits.RATE_WINDOW_SECONDS)
        for web_socket in list(_sockets):
            web_socket.age(limits.RATE_WINDOW_SECONDS)
