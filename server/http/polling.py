"""The plain-HTTP transport, for networks that block WebSockets. Each request is a session of its own."""

import asyncio
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Raw, Struct, structs
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .. import limits
from ..live.audience import Audience
from ..live.live_room import RETRY_SECONDS, LiveRoom
from ..live.session import Session
from ..live.wire import PONG, Encoded, read_command
from ..refusal import Refusal
from ..room import messages as m
from ..room.admission import Admitted, judge_token
from ..room.commands import Command, Join
from ..room.games.duel_messages import Tapped, YourDuel
from ..room.state import Room
from .access import caller, room_code
from .bodies import json_response, read_json, until_hung_up
from .deadline import Deadline
from .services import Services, services

NEWS_SECONDS = 20
REPLY_SECONDS = 8
AWAY_SECONDS = 2
PROMPT_WAIT_SECONDS = 1
REPLIES = {m.Ack, m.AnswerAck, Tapped, m.Error, m.Pong, m.Pending, m.Store}
# These alone do not end a long poll: their sender has its reply, and the seat's other tabs can wait.
OWN_MOVES = {m.YourVote, m.YourAnswer, YourDuel}

_kind_of = attrgetter("kind")


class PollRequest(Struct):
    hello: Raw
    message: Raw = Raw(b"null")
    mark: str | None = None
    wait: Annotated[float, Meta(ge=0, le=NEWS_SECONDS)] | None = None  # for news, in place of NEWS_SECONDS

    @property
    def seconds(self) -> float:
        return NEWS_SECONDS if self.wait is None else self.wait


class PollAnswer(Struct):
    messages: list[Raw]
    mark: str


OnAnswer = Callable[[PollAnswer], None]


class Poll(Session):
    """Calls `on_answer` once, and never before `start` or `resume` has returned."""

    __slots__ = ("_asked", "_collected", "_finished", "_message", "_network", "_on_answer", "_timeout")

    def __init__(
        self, services: Services, code: str, asked: PollRequest, timeout: Deadline, on_answer: OnAnswer
    ) -> None:
        super().__init__(services.registry, services.throttle)
        self.code, self._network, self._asked = code, services.network, asked
        self._timeout, self._on_answer = timeout, on_answer
        message = bytes(asked.message)
        self._message = None if message == b"null" else message
        self._collected: list[Encoded] = []
        self._finished = False

    def start(self, caller: tuple[str, bool]) -> None:
        if self.resume():
            return
        self.address, self.from_network = caller
        self.source = self._network.source(self.address, self.code)
        self._start_afresh()

    def resume(self, prompt: bool = False) -> bool:
        """A seat that has missed nothing takes its place at once, with no reading of the log and no view.

        From there it is like a WebSocket: if this process is behind, the news comes as it catches up.
        With `prompt`, the request has not waited for its turn, so it must also be one that cannot come in a flood.
        """
        room = self.registry.loaded(self.code)
        if room is None or room.state is None or room.contact.away or not (seat := self._seat_in(room.state)):
            return False
        if not (self._message or self._asked.mark == _mark(room, seat)):
            return False
        if prompt and not self._is_occasional(room.out.audience, seat):
            return False
        self.room, self.role, self.seat = room, "phone", seat
        room.out.audience.add(self)
        self._carry_on()
        return True

    def greeted(self, reply: Admitted | m.Pending) -> None:
        super().greeted(reply)
        assert self.room
        if isinstance(reply, Admitted) and (self._message or self._asked.mark == _mark(self.room, self.seat)):
            del self.room.out.audience.outbox[self]  # the client has no need of the welcome
            self._carry_on()

    def answered(self) -> None:
        assert self.room
        self.room.out.audience.queue([self], PONG)  # it follows all that the command caused

    def send_all(self, messages: list[Encoded]) -> None:
        self._collected += messages
        for message in messages:
            if message.kind in REPLIES if self._message else message.kind not in OWN_MOVES:
                self._finish()
                return

    def hang_up(self, code: int) -> None:
        self._finish()

    def _seat_in(self, room: Room) -> int:
        """The seat whose token the hello shows, or 0."""
        try:
            hello = read_command(bytes(self._asked.hello), from_teacher=False)
        except Refusal:
            return 0
        admitted = judge_token(room, hello.token) if type(hello) is Join and hello.token else None
        return admitted.seat if type(admitted) is Admitted else 0

    def _is_occasional(self, audience: Audience, seat: int) -> bool:
        if self._message:
            return audience.messages_received.get(seat, 0) < limits.PROMPT_SEAT_MESSAGES
        return seat not in audience.shared_seats and self._asked.seconds >= PROMPT_WAIT_SECONDS

    def _start_afresh(self, waited: float = 0) -> None:
        """In an outage, a held hello for every retry would fill the room's inbox, so the client keeps its message."""
        if not self.open:
            return
        if not self.registry.is_cut_off(self.code):
            self._timeout.set(REPLY_SECONDS if self._message else NEWS_SECONDS, self._finish)
            self.receive(bytes(self._asked.hello))
        elif waited < AWAY_SECONDS:
            self._timeout.set(RETRY_SECONDS, partial(self._start_afresh, waited + RETRY_SECONDS))
        else:
            self.send(Encoded(m.Store(available=False)))

    def _say_hello(self, hello: Command) -> None:
        if isinstance(hello, Join) and (self._message or self._asked.mark is not None):
            hello = structs.replace(hello, continuing=True)
        super()._say_hello(hello)

    def _carry_on(self) -> None:
        seconds = REPLY_SECONDS if self._message else self._asked.seconds
        self._timeout.set(seconds, self._finish)
        if self._message:
            self.receive(self._message)
        elif not seconds:
            self._finish()

    def _finish(self) -> None:
        """The room may be part of the way through its news, so the answer waits until it has let go of the loop."""
        if not self._finished:
            self._finished = True
            asyncio.get_running_loop().call_soon(self._answer)

    def _answer(self) -> None:
        room = self.room
        mark = _mark(room, self.seat) if room and self._is_up_to_date(room) else ""
        if room and self.seat:
            room.out.attendance.polled(self.seat)
        self.leave()
        self._on_answer(PollAnswer([Raw(sent.json) for sent in self._collected], mark))

    def _is_up_to_date(self, room: LiveRoom) -> bool:
        """If not, the next poll starts afresh: it would miss messages that the room still holds, or an outage's end."""
        if not (self.open and self.role) or self in room.out.audience.outbox:
            return False
        return m.Store not in map(_kind_of, self._collected)


def _mark(live: LiveRoom, seat: int) -> str:
    """Changes whenever this seat, or with no seat a teacher, would have been sent something."""
    assert live.state
    room, game = live.state, live.state.game
    own = game and game.latest_move(seat) if seat else (len(room.seats), room.turnout(), game and game.score())
    answer = room.asking and room.asking.latest_answer(seat)
    student_id = crc32(room.student_ids.get(seat, "").encode())
    return f"{room.revision} {own} {student_id} {answer and (answer.choice, answer.seq)} {live.out.study.game}"


async def poll(request: Request) -> Response:
    answers, timeout = asyncio.Queue[PollAnswer](), Deadline()
    asked = await read_json(request, PollRequest)
    session = Poll(services(request), room_code(request), asked, timeout, answers.put_nowait)
    hung_up = asyncio.create_task(until_hung_up(request))
    hung_up.add_done_callback(lambda _: session.close())
    try:
        session.start(caller(request))
        answer = await answers.get()
    finally:
        hung_up.cancel()
        timeout.clear()
    request.scope["keyed"] = session.is_teacher
    return json_response(answer)


routes = [Route("/poll/{code}", poll, methods=["POST"])]
