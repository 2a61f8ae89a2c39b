"""One client's conversation with one room: its hello, its rate limit and its commands."""

import secrets
import time

from msgspec import structs

from .. import limits
from ..refusal import Refusal
from ..room.admission import Admitted
from ..room.commands import HELLOS, Command, Join, Move, Ping
from ..room.messages import Pending
from .code_throttle import CodeThrottle, slow_down
from .connection import RECONNECT, Connection, encoded_error
from .live_room import LiveRoom
from .registry import Registry
from .wire import PONG, read_command

POLICY_VIOLATION = 1008


class Session(Connection):
    """A transport subclasses this: it passes each message to `receive`, and supplies `send_all` and `hang_up`."""

    __slots__ = ("_held", "_throttle", "_unwelcomed", "address", "code", "registry", "room", "sent")

    def __init__(self, registry: Registry, throttle: CodeThrottle) -> None:
        super().__init__()
        self.registry = registry
        self.code = self.address = ""  # the transport fills these in, `from_network` and `source`
        self.room: LiveRoom | None = None  # from the hello on
        self.sent = 0  # by its seat in the rate window, when this connection last sent anything
        self._throttle = throttle
        self._held: list[bytes] | None = None  # what arrives while a hello waits for its answer
        self._unwelcomed = 0

    def hang_up(self, code: int) -> None:
        raise NotImplementedError

    def receive(self, data: bytes) -> None:
        room = self.room
        if not self.within_rate():
            return
        try:
            if room is None or self.role is None:
                self._receive_before_welcome(data)
                return
            command = read_command(data, not self.seat)
            if isinstance(command, Move):
                room.inbox.add_move(self, command, self.sent)
            elif isinstance(command, Ping):
                self.send(PONG)
            elif isinstance(command, HELLOS):
                raise Refusal("forbidden", "This connection has already said hello.")
            elif self.seat:
                room.inbox.add_request(self, command)
            else:
                room.submit(self, command)
        except Refusal as refusal:
            self.send(encoded_error(refusal))

    def within_rate(self) -> bool:
        """Count what has come. Past the limit the client is told so, and further past it the connection is closed."""
        if self.room is None or self.role is None:
            self._unwelcomed += 1
            count, most, flood = self._unwelcomed, limits.MESSAGES_BEFORE_WELCOME, limits.MESSAGES_BEFORE_WELCOME
        else:
            received = self.room.out.audience.messages_received
            count = self.sent = received[self.seat] = received.get(self.seat, 0) + 1
            most, flood = limits.SEAT_MESSAGES, 2 * limits.SEAT_MESSAGES
        if count <= most:
            return True
        self.send(encoded_error(Refusal("too_fast", "Too many messages at once. Wait a few seconds.")))
        if count > flood:
            self.close(POLICY_VIOLATION)
        return False

    def greeted(self, reply: Admitted | Pending) -> None:
        held, self._held = self._held or [], None
        self._unwelcomed = 0
        if isinstance(reply, Admitted):
            self._throttle.trust(self.address, self.code)
        for data in held:
            self.receive(data)

    def dismiss(self, refusal: Refusal) -> None:
        if self.role is None and not self._throttle.allows(self.address, self.code):
            refusal = slow_down()  # any other answer would tell a guesser whether the room exists
        super().dismiss(refusal)

    def close(self, code: int = RECONNECT) -> None:
        if self.open:
            self.leave()
            self.hang_up(code)

    def leave(self) -> None:
        if self.open:
            self.open = False
            if self.room:
                self.room.out.audience.remove(self)

    def _receive_before_welcome(self, data: bytes) -> None:
        command = read_command(data, from_teacher=self._held is not None)
        if isinstance(command, Ping):
            self.send(PONG)
        elif self._held is not None:
            self._held.append(data)
        elif isinstance(command, HELLOS):
            self._say_hello(command)
        else:
            raise Refusal("hello_first", "Send join, host or remote first.")

    def _say_hello(self, hello: Command) -> None:
        # A token is checked even for an address that has been guessing, so that a seated student always gets back in.
        if not self._throttle.allows(self.address, self.code) and not getattr(hello, "token", None):
            self.dismiss(slow_down())
            return
        if isinstance(hello, Join) and not hello.token and not hello.nonce:
            hello = structs.replace(hello, nonce=secrets.token_hex(16))  # so that deciding it twice gives one seat
        self.arrived = round(time.time(), 3)
        self.room = self.registry.room(self.code)
        self.room.submit(self, hello)
        self.room.out.audience.arriving.add(self)
        self._held = []
