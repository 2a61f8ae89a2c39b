"""A room as its log leaves it. `apply` is the only thing that changes one, and it runs only on stored events."""

from collections import Counter

from msgspec import field, structs

from ...engine.record import CLASS_VOTE
from ..refusal import unreadable
from . import events as e
from .asked import Asked
from .clock import Clock
from .games import KINDS, Game
from .lesson import QuestionStep
from .messages import Phase
from .names import TypedNames
from .questions.asking import Asking
from .questions.events import QuestionPut, QuestionResumed
from .slides import Slide


class Room(e.Snapshot, kw_only=True):
    game: Game | None = None  # this segment's game, which a new lobby does not clear
    in_lobby: bool = True
    slide: Slide | None = None
    asking: Asking | None = None  # the question that is up; it joins `asked` when the room moves on
    departed: dict[int, e.Seat] = field(default_factory=dict)  # removed in this segment, as they last were
    latest_removed: e.Removed | None = None  # the last removal of the latest joiners in this segment
    seat_by_nonce: dict[str, int] = field(default_factory=dict)
    typed_names: TypedNames = field(default_factory=TypedNames)
    origins: Counter[e.Origin] = field(default_factory=Counter)

    @property
    def phase(self) -> Phase:
        return "lobby" if self.in_lobby or self.game is None else self.game.phase

    @property
    def playing(self) -> Game | None:
        return None if self.game is None or self.game.over else self.game

    @property
    def kind(self) -> str:
        return self.act.kind if self.act else CLASS_VOTE

    @property
    def simulated(self) -> int:
        return self.origins["simulated"] + self.origins["rehearsal"]

    def turnout(self) -> tuple[int, int] | None:
        """While a game or a question takes moves: how many seats have moved, and how many are still awaited."""
        taker = self.asking or self.playing
        return taker.turnout() if taker else None

    def all_asked(self) -> tuple[Asked, ...]:
        return (*self.asked, self.asking.record()) if self.asking else self.asked

    def last_asked(self, step: int, vote: int | None = None) -> Asked | None:
        """A step's latest asking, or the latest that had begun by this vote."""
        found = [asked for asked in self.all_asked() if asked.step == step]
        return next((asked for asked in found[::-1] if vote is None or asked.first_vote <= vote), None)

    def question_at(self, step: int, made: QuestionStep | None) -> QuestionStep:
        question = made or (self.lesson and self.lesson.step(step))
        assert isinstance(question, QuestionStep)
        return question

    def past_game(self, act: str, replay_id: str | None = None) -> e.GameEntry | None:
        """Among games with shared rounds: the one with this id, or else this act's latest, or else the latest."""
        return max(
            (game for game in self.games if game.played and game.shared_rounds),
            key=lambda game: (game.replay_id == replay_id, game.act == act, game.number),
            default=None,
        )

    def new_game(self, event: e.GameSealed) -> Game:
        if self.kind not in KINDS:
            raise unreadable(f"its game is of the kind {self.kind}")
        return KINDS[self.kind](self, event, self.simulated)

    def next_segment(self) -> e.SegmentOpened:
        kept = {name: getattr(self, name) for name in e.Snapshot.__struct_fields__}
        kept["asked"] = self.all_asked()
        return e.SegmentOpened(e.FORMAT, structs.replace(e.Snapshot(**kept), segment=self.segment + 1))


def apply(room: Room | None, event: e.Event) -> Room:
    if isinstance(event, e.SegmentOpened):
        if event.format != e.FORMAT:
            raise unreadable(f"its format is {event.format}")
        room = Room(**structs.asdict(structs.replace(event.snapshot, seats={})))
        room.student_ids = dict(room.student_ids)
        _seat(room, event.snapshot.seats)
        return room
    assert room is not None, "a segment opens with its snapshot"
    game = room.playing
    if room.game and (game or isinstance(event, e.GameEvent)):
        room.game.revealed |= type(event) is e.Revealed
        room.game.apply(event)
    if room.asking:
        room.asking.apply(event)
    room.revision += not event.quiet
    if not isinstance(event, e.GameEvent):
        _apply_to_room(room, event)
        if game:
            _share_with_game(room, game, event)
    return room


def _seat(room: Room, seats: dict[int, e.Seat]) -> None:
    room.seats.update(seats)
    room.seats_issued = max(room.seats_issued, max(seats, default=0))
    for number, seat in seats.items():
        room.origins[seat.origin] += 1
        room.seat_by_nonce[seat.nonce_hash] = number
        room.typed_names.replace(None, seat.typed_name)


def _share_with_game(room: Room, game: Game, event: e.Event) -> None:
    """What is the same for every kind of game."""
    game.settings, game.options = room.settings, room.options
    game.simulated = max(game.simulated, room.simulated)
    match event:
        case e.ClockSet():
            game.clock = event.clock
        case e.GameFinished():
            game.phase, game.clock = "finished", Clock()
            room.games = (*room.games[:-1], game.entry)


def _put_question(room: Room, event: QuestionPut | QuestionResumed) -> None:
    asked = earlier = room.last_asked(room.cursor)
    if isinstance(event, QuestionPut):
        no_hands = (0,) * len(room.question_at(room.cursor, event.made).choices)
        asked = Asked(room.cursor, event.made, earlier.last_vote + 1 if earlier else 1, "open", ("",), (no_hands,), {})
    if earlier and (asked is earlier or not earlier.answered):
        room.asked = tuple(other for other in room.asked if other is not earlier)
    assert asked
    room.asking = Asking(room.question_at(asked.step, asked.made), asked, room.seats)


def _apply_to_room(room: Room, event: e.Event) -> None:
    if isinstance(event, e.LessonMoved | e.Prepared):
        room.asked, room.asking = room.all_asked(), None
    match event:
        case QuestionPut() | QuestionResumed():
            _put_question(room, event)
        case e.Joined():
            _seat(room, event.seats)
        case e.GameSealed():
            room.game, room.in_lobby = room.new_game(event), False
            room.games_started += 1
            room.games += (room.game.entry,)
        case e.LessonSet():
            room.lesson = event.lesson
        case e.LessonBegan():
            room.began = event.at
        case e.Prepared():
            room.settings, room.act, room.in_lobby, room.slide = event.settings, event.act, not event.finished, None
            room.game_step, room.cursor, room.resume_at = event.game_step, event.cursor, event.resume_at
            if room.lesson and event.game_step:  # so that changed settings outlast a step back
                room.lesson = room.lesson.with_game(event.game_step, event.settings)
        case e.SlideShown():
            room.slide = event.slide
        case e.LessonMoved():
            room.cursor, room.slide = event.cursor, event.slide
            room.reached |= {event.cursor}
            room.game_step = room.game_step or 0  # the room is in its lesson again
        case e.PaceSet():
            room.settings = structs.replace(room.settings, seconds=event.seconds, pause=event.pause)
        case e.DisplaySet():
            room.settings = structs.replace(room.settings, show=event.show)
        case e.OptionsSet():
            room.options = event.options
        case e.Renamed():
            seat = room.seats[event.seat]
            room.typed_names.replace(seat.typed_name, event.name)
            room.seats[event.seat] = structs.replace(seat, typed_name=event.name, named_by_teacher=event.by_teacher)
        case e.Identified() if event.student_id:
            room.student_ids[event.seat] = event.student_id
        case e.Identified():
            room.student_ids.pop(event.seat, None)
        case e.Removed():
            room.latest_removed = event if event.latest_at else room.latest_removed
            for number in event.seats:
                seat = room.departed[number] = room.seats.pop(number)
                room.origins[seat.origin] -= 1
                room.seat_by_nonce.pop(seat.nonce_hash, None)
                room.typed_names.replace(seat.typed_name, None)
        case e.GameForgotten():
            room.games = tuple(game for game in room.games if game.replay_id != event.replay_id)
            if room.slide and room.slide.replay_id == event.replay_id:
                room.slide = None
        case e.RemotesSet():
            room.remotes, room.approvers = event.remotes, event.approvers
