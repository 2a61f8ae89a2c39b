"""From a batch of commands to the events to store, and the replies to send once they are stored."""

from collections.abc import Sequence

from msgspec import Struct

from ..refusal import Refusal, removed
from . import commands as c
from . import questioning
from .admission import Admitted, Arrivals, judge_host, judge_remote
from .clock import Moment
from .events import Event, Joined, Renamed, Returned
from .games.base import Moves
from .games.duel_messages import Tap
from .games.rounds import refuse_vote
from .messages import Message
from .names import free_name
from .navigation import with_start_time
from .questions.events import Answered
from .state import Room
from .student_ids import identify
from .teaching import approve, obey

Reply = c.Move | Admitted | Message | Refusal | None  # a move stands for its own acknowledgement


class Decision(Struct, frozen=True):
    events: list[Event]
    replies: list[Reply]  # for as many of the commands as were dealt with, in order


def decide(room: Room, commands: Sequence[tuple[c.Speaker, c.Command]], moment: Moment) -> Decision:
    """Deal with the first commands, and leave the room as it is.

    What students send cannot affect another student, so a run of it is taken together. The teacher's commands can
    change anything, so each is taken alone.
    """
    events: list[Event] = []
    replies: list[Reply] = []
    game, moves, picks = room.game, Moves(), Moves()
    arrivals: Arrivals | None = None
    for speaker, command in commands:
        if type(command) is c.Answer and speaker.seat in room.seats:
            replies.append(questioning.judge(room, speaker.seat, command, picks))
        elif isinstance(command, c.Move) and game and speaker.seat in room.seats:
            replies.append(game.judge(speaker.seat, command, moves))
        elif type(command) is c.Join:
            arrivals = arrivals or Arrivals(room)
            replies.append(arrivals.judge(command, speaker))
        elif type(command) is c.Remote:
            replies.append(judge_remote(room, command))
        elif type(command) is c.Host:
            replies.append(judge_host(command, speaker))
        elif isinstance(command, c.TeacherCommand) and speaker.role in ("host", "remote"):
            if replies:
                break
            try:
                return Decision(_obey_teacher(room, speaker, command, moment), [None])
            except Refusal as refusal:
                return Decision([], [refusal])
        else:
            try:
                events += _obey_student(room, speaker.seat, command, events)
                replies.append(None)
            except Refusal as refusal:
                replies.append(refusal)

    newcomers = arrivals.seats if arrivals else None
    if newcomers:
        events.append(Joined(newcomers))
    if picks:
        events.append(Answered(picks))
    if game and not game.over:
        if returned := sorted(filter(game.lapsing, _present(commands, replies))):
            events.append(Returned(returned))
        # Votes that are already waiting get in before the clock is looked at.
        events += game.advance(moves, moment if len(replies) == len(commands) else None, bool(newcomers or returned))
    return Decision(events, replies)


def _present(commands: Sequence[tuple[c.Speaker, c.Command]], replies: list[Reply]) -> set[int]:
    """The seats that showed a sign of life other than a vote that counts: a hello, `here` or a vote that came late."""
    seats = set()
    for (speaker, command), reply in zip(commands, replies, strict=False):
        if reply is command:
            continue
        if type(command) is c.Join and isinstance(reply, Admitted) and not command.continuing:
            seats.add(reply.seat)
        elif type(command) in (c.Here, c.Vote):
            seats.add(speaker.seat)
    return seats


def _obey_teacher(room: Room, speaker: c.Speaker, command: c.TeacherCommand, moment: Moment) -> list[Event]:
    if speaker.role == "remote" and isinstance(command, c.Approve | c.Revoke):
        raise Refusal("forbidden", "Only the laptop can give or take control.")
    if command.game not in (None, room.games_started):
        raise Refusal("wrong_game", "That command was for another game.")
    if isinstance(command, c.Approve):
        return [approve(command, room, speaker.grant or "")]
    return with_start_time(room, obey(command, room, moment), moment.now)


def _obey_student(room: Room, seat: int, command: c.Command, earlier: list[Event]) -> list[Event]:
    """Anything but a hello, or a move that a game can judge. `seat` is 0 if the speaker has none."""
    if isinstance(command, c.TeacherCommand):
        raise Refusal("forbidden", "Only the teacher can do that.")
    if seat and seat not in room.seats:
        raise removed()
    if seat and isinstance(command, c.Vote):
        raise refuse_vote(command, "not_open", "No game is in play.")
    if seat and isinstance(command, c.Peek | c.Here):
        return []
    if seat and isinstance(command, c.Identify):
        return [identify(room.options, seat, command.id)]
    if seat and isinstance(command, Tap):
        raise Refusal("not_open", "No game is in play.", round=command.round)
    if seat and room.game and not isinstance(command, c.Name):
        return room.game.request(seat, command)
    if not (seat and isinstance(command, c.Name)):
        raise Refusal("forbidden", "Only a seated student can do that.")
    if not room.options.typed_names or room.seats[seat].named_by_teacher:
        raise Refusal("forbidden", "The teacher chooses this seat's name.")
    just_taken = [event.name for event in earlier if type(event) is Renamed and event.name and event.seat != seat]
    name = free_name(command.name, seat, room.seats[seat], room.typed_names, just_taken)
    return [Renamed(seat, name, by_teacher=False)]
