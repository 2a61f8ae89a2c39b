"""What a room's log holds. Stored rooms must keep opening: add fields with defaults, and rename nothing."""

from typing import ClassVar, Literal

from msgspec import Struct

from ...engine.record import CLASS_VOTE
from ...engine.sealed import ClosedBy
from ...engine.side import Side
from .asked import Asked, Standing
from .clock import Clock
from .lesson import Lesson
from .settings import Act, Options, Panel, Settings
from .slides import Slide

FIRST_GRANT = frozenset({""})  # that of a host token before any revocation, and so of every remote in format 1
FORMAT = 2

Ballot = tuple[Side, int]  # a choice, and its place among the seat's taps in the round
Viewers = Literal["teachers", "everyone"] | None
Origin = Literal["network", "local", "simulated", "rehearsal"]


class Seat(Struct, frozen=True, array_like=True, gc=False):
    origin: Origin
    nonce_hash: str
    typed_name: str | None = None
    named_by_teacher: bool = False
    source: str = ""  # the same for seats from one address, which cannot be worked out from it
    arrived: float = 0.0

    @property
    def simulated(self) -> bool:
        return self.origin in ("simulated", "rehearsal")


class GameEntry(Struct, frozen=True):
    number: int
    replay_id: str
    act: str | None
    learner: str
    played: int = 0  # this and the next are filled in when it ends
    mistakes: int = 0
    kind: str = CLASS_VOTE
    shared_rounds: bool = True  # the whole class played one series of rounds, so the proof can follow them
    step: int | None = None  # of the lesson
    standing: Standing | None = None


class Snapshot(Struct, kw_only=True):
    """All of a room that outlasts a game."""

    code: str
    secret: str
    settings: Settings  # this and the act are of the game in play, or the next one in the lobby
    act: Act | None = None
    options: Options
    lesson: Lesson | None = None
    cursor: int = 0  # the lesson's step
    game_step: int | None = None  # the step that the game belongs to; None if it is outside the lesson
    reached: frozenset[int] = frozenset()  # the slides and questions that have been up, by step
    resume_at: int = 1  # the step to go back to, after a game outside the lesson
    began: float = 0.0  # when the lesson last left its lobby
    seats: dict[int, Seat] = {}
    seats_issued: int = 0
    student_ids: dict[int, str] = {}  # by seat; only its own phone and the teacher's credit page see one
    games: tuple[GameEntry, ...] = ()
    games_started: int = 0
    asked: tuple[Asked, ...] = ()  # in the order that they were last up
    remotes: frozenset[str] = frozenset()  # the pins of phones that have control; in format 1, their nonce hashes
    approvers: frozenset[str] = FIRST_GRANT  # the grants of the projectors that approved them
    segment: int = 0
    revision: int = 0  # rises with each change that a screen could miss


class Event(Struct, frozen=True, tag=True, omit_defaults=True):
    quiet: ClassVar[bool] = False  # it changes no screen but its sender's, so the room's revision stays
    new_view_for: ClassVar[Viewers] = "teachers"


class GameEvent(Event, frozen=True):
    """An event that concerns only the game in play. The game decides who is told of it."""

    new_view_for: ClassVar[Viewers] = None


class SegmentOpened(Event, frozen=True):
    new_view_for = None
    quiet = True
    format: int
    snapshot: Snapshot


class Joined(Event, frozen=True):
    new_view_for = None
    quiet = True
    seats: dict[int, Seat]


class Renamed(Event, frozen=True):
    new_view_for = None
    seat: int
    name: str | None
    by_teacher: bool


class Identified(Event, frozen=True):
    new_view_for = None
    quiet = True
    seat: int
    student_id: str  # empty if it was taken back


class Removed(Event, frozen=True):
    new_view_for = None
    seats: list[int]
    with_votes: bool = False  # those of the open round are taken back
    latest_at: float = 0.0  # when, if they were removed for being the latest


class OptionsSet(Event, frozen=True):
    new_view_for = "everyone"
    options: Options


class LessonSet(Event, frozen=True):
    new_view_for = None
    lesson: Lesson


class LessonBegan(Event, frozen=True):
    new_view_for = None
    at: float


class Prepared(Event, frozen=True):
    new_view_for = "everyone"
    settings: Settings
    act: Act | None = None
    game_step: int | None = None
    cursor: int = 0
    finished: bool = False  # a return to the closing screen of the game that was last played
    resume_at: int = 1


class PaceSet(Event, frozen=True):
    seconds: float
    pause: float


class DisplaySet(Event, frozen=True):
    show: tuple[Panel, ...]


class GameSealed(Event, frozen=True):
    secret: str
    replay_id: str
    started: float
    clock: Clock


class RoundOpened(GameEvent, frozen=True):
    prediction: Side
    clock: Clock


class Voted(GameEvent, frozen=True):
    quiet = True
    ballots: dict[int, Ballot]


class Returned(GameEvent, frozen=True):
    """Seats that had stopped voting have shown that they are there."""

    quiet = True
    seats: list[int]


class RoundClosed(GameEvent, frozen=True):
    left: int
    right: int
    by: ClosedBy
    clock: Clock
    hands: Side | None = None


class ClockSet(Event, frozen=True):
    new_view_for = None
    clock: Clock


class GameFinished(Event, frozen=True):
    reason: Literal["completed", "ended-early"]


class Revealed(GameEvent, frozen=True):
    new_view_for = "everyone"


class GameForgotten(Event, frozen=True):
    replay_id: str


class SlideShown(Event, frozen=True):
    slide: Slide | None


class LessonMoved(Event, frozen=True):
    """To a step, with the slide that is up there."""

    new_view_for = "everyone"
    cursor: int
    slide: Slide | None = None


class ControlAsked(Event, frozen=True):
    """Found in format 1 only, and ignored."""

    new_view_for = None
    quiet = True
    pin: str
    nonce_hash: str
    at: float = 0.0


class RemotesSet(Event, frozen=True):
    remotes: frozenset[str]
    approvers: frozenset[str] = FIRST_GRANT
