"""All that can be asked of a room. The type of each on the wire is its name in snake case."""

import re
from typing import Annotated, Any, ClassVar, Literal, Protocol

from msgspec import Meta, Struct

from ...engine.side import Side
from .. import limits
from .settings import Panel, SeatCount, Seconds
from .slides import SlideName

Role = Literal["phone", "host", "remote"]
Number = Annotated[int, Meta(ge=0, lt=2**53)]  # what a browser can count to
Text = Annotated[str, Meta(max_length=256)]


class Speaker(Protocol):
    """Whoever sent a command. Only a hello that was accepted gives it a role or a seat."""

    role: Role | None
    seat: int  # 0 unless it is a phone
    from_network: bool
    source: str  # stands for its address
    arrived: float  # when it said hello
    grant: str | None  # names the credential by which it may run the room


def snake_case(name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", name).lower()


class Command(Struct, frozen=True, gc=False, tag=snake_case):
    pass


class Join(Command, frozen=True):
    token: Text | None = None
    nonce: Text | None = None
    simulated: bool = False
    continuing: bool = False  # it has not been away: over plain HTTP, every request says hello


class Host(Command, frozen=True):
    token: Text
    remote: bool = False  # it is to be a remote, which then needs no pin


class Remote(Command, frozen=True):
    nonce: Annotated[str, Meta(min_length=16, max_length=256)]


class Ping(Command, frozen=True):
    pass


class Move(Command, frozen=True, cache_hash=True):
    """What a student sends to play. The game in play judges it, unless it answers a question."""

    batch_weight: ClassVar[float] = 1  # how much it adds to the time that moves may wait to be stored together


class Vote(Move, frozen=True):
    round: Number
    choice: Side
    game: Number | None = None
    seq: Number | None = None


class Answer(Move, frozen=True):
    step: Number
    choice: Number
    vote: Number | None = None
    seq: Number | None = None


class Name(Command, frozen=True):
    name: Text


class Here(Command, frozen=True):
    """The student is at the phone, and wants to be waited for."""


class Identify(Command, frozen=True):
    id: Text


class Peek(Command, frozen=True):
    """Asks for the game's experts, and changes nothing."""


class TeacherCommand(Command, frozen=True, kw_only=True):
    game: Number | None = None


class Next(TeacherCommand, frozen=True):
    at: Text | None = None


class Back(TeacherCommand, frozen=True):
    at: Text | None = None


class Skip(TeacherCommand, frozen=True):
    at: Text | None = None


class Go(TeacherCommand, frozen=True):
    step: Number


class Prepare(TeacherCommand, frozen=True):
    settings: dict[str, Any] = {}
    outside: bool = False


class Start(TeacherCommand, frozen=True):
    hold: bool = False


class Open(TeacherCommand, frozen=True):
    round: Number


class Close(TeacherCommand, frozen=True):
    round: Number


class Hands(TeacherCommand, frozen=True):
    round: Number
    outcome: Side


class Pause(TeacherCommand, frozen=True):
    pass


class Resume(TeacherCommand, frozen=True):
    pass


class Timer(TeacherCommand, frozen=True):
    seconds: Seconds | None = None
    pause: Seconds | None = None


class End(TeacherCommand, frozen=True):
    pass


class Reveal(TeacherCommand, frozen=True):
    pass


class Display(TeacherCommand, frozen=True):
    show: tuple[Panel, ...]


class SetOptions(TeacherCommand, frozen=True, tag="options"):
    locked: bool | None = None
    max_seats: SeatCount | None = None
    typed_names: bool | None = None
    student_ids: bool | None = None
    no_phones: bool | None = None
    brisk: bool | None = None


class Remove(TeacherCommand, frozen=True):
    seat: Number


class RemoveLatest(TeacherCommand, frozen=True):
    count: SeatCount
    newest: Number | None = None  # the latest seat that the teacher saw, so that a double press counts once


class RemoveCrowd(TeacherCommand, frozen=True):
    source: Annotated[str, Meta(min_length=1, max_length=256)]
    first: Number
    last: Number


class Rename(TeacherCommand, frozen=True):
    seat: Number
    name: Text | None = None


class Rehearse(TeacherCommand, frozen=True):
    students: Annotated[int, Meta(ge=0, le=limits.REHEARSAL_STUDENTS)]


class Show(TeacherCommand, frozen=True):
    slide: SlideName | None = None
    step: Number = 0
    replay_id: Text | None = None


class QuestionCommand(TeacherCommand, frozen=True):
    step: Number


class Split(QuestionCommand, frozen=True):
    pass


class Revote(QuestionCommand, frozen=True):
    pass


class Explain(QuestionCommand, frozen=True):
    pass


class Tally(QuestionCommand, frozen=True):
    choice: Number
    hands: Annotated[int, Meta(ge=0, le=limits.SEATS)]


class Approve(TeacherCommand, frozen=True):
    pin: Text


class Revoke(TeacherCommand, frozen=True):
    pass


class Roster(TeacherCommand, frozen=True):
    search: Text = ""


HELLOS = (Join, Host, Remote)
