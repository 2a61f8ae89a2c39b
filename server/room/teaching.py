"""What each of the teacher's commands does. A new one is a class in commands.py and a function here."""

from copy import copy
from functools import singledispatch
from typing import Any

from msgspec import structs

from ..refusal import Refusal
from . import commands as c
from . import events as e
from . import navigation, presses, questioning
from .acts import act_for, game_from
from .admission import no_space
from .clock import Clock, Moment
from .crowds import members
from .games.base import Game, no_game
from .games.rounds import RoundGame
from .lesson import GameStep
from .names import free_name
from .navigation import Events
from .settings import Options, Settings
from .state import Room
from .tokens import read_pin

REPEAT_SECONDS = 10  # long enough for a program to reconnect and send a command again


@singledispatch
def obey(command: c.TeacherCommand, room: Room, moment: Moment) -> Events:
    """The events that carry a command out. One with no function here is the game's own. Raises Refusal."""
    if room.game is None:
        raise no_game()
    return room.game.obey(command, moment.now)


@obey.register
def _roster(command: c.Roster, room: Room, moment: Moment) -> Events:
    return []  # it only asks, and changes nothing


@obey.register
def _press(command: c.Next | c.Back | c.Skip, room: Room, moment: Moment) -> Events:
    if command.at not in (None, presses.cue(room).at):
        raise Refusal("late", "The room had already moved on.")
    if isinstance(command, c.Back):
        _between_games(room)
        return navigation.back(room)
    if isinstance(command, c.Skip) and not presses.may_skip(room):
        return []
    press = presses.press(room) if isinstance(command, c.Next) else presses.past_slide(room)
    return obey(press.command, room, moment) if press.command else []


@obey.register
def _go(command: c.Go, room: Room, moment: Moment) -> Events:
    _between_games(room)
    return navigation.go(room, command.step)


@obey.register
def _show(command: c.Show, room: Room, moment: Moment) -> Events:
    _between_games(room)
    return navigation.show(room, command)


@obey.register
def _question(command: c.QuestionCommand, room: Room, moment: Moment) -> Events:
    return questioning.obey(command, room.asking)


@obey.register
def _prepare(command: c.Prepare, room: Room, moment: Moment) -> Events:
    _between_games(room)
    return prepare(room, command.settings, command.outside)


def prepare(room: Room, settings: dict[str, Any], outside: bool = False) -> Events:
    game = game_from(settings)
    if game.act == act_for(room.settings.act, room.settings.learner):
        game = GameStep(game.settings, room.act)  # only the settings change, and the room keeps its own copy of the act
    return navigation.prepare(room, game, outside)


@obey.register
def _start(command: c.Start, room: Room, moment: Moment) -> Events:
    _between_games(room)
    if not moment.gate_open:
        raise Refusal("gate", "The self-check failed, so no game can be sealed. Run `sealed-majority check`.")
    sealed = e.GameSealed(moment.fresh_secret(), moment.fresh_secret()[:32], moment.now, Clock())
    game = room.new_game(sealed)
    sealed = structs.replace(sealed, clock=game.fresh_clock(moment.now))
    # The move comes last, so that clients hear `sealed` first, and are not sent the lobby that the game has left.
    moved = [e.LessonMoved(room.game_step)] if room.game_step and room.game_step != room.cursor else []
    return [room.next_segment(), sealed, *([] if command.hold else game.begin(moment.now)), *moved]


@obey.register
def _reveal(command: c.Reveal, room: Room, moment: Moment) -> Events:
    _between_games(room)
    if presses.reveal_on_offer(room):
        return [e.Revealed()]
    if room.game and room.game.revealed:
        return []
    raise Refusal("no_game", "No game is waiting for its reveal.")


@obey.register
def _display(command: c.Display, room: Room, moment: Moment) -> Events:
    return [e.DisplaySet(tuple(dict.fromkeys(command.show)))]


@obey.register
def _pause(command: c.Pause, room: Room, moment: Moment) -> Events:
    return [e.ClockSet(_game(room).clock.pause(moment.now))]


@obey.register
def _resume(command: c.Resume, room: Room, moment: Moment) -> Events:
    return [e.ClockSet(_game(room).clock.resume(moment.now))]


@obey.register
def _timer(command: c.Timer, room: Room, moment: Moment) -> Events:
    settings = structs.replace(room.settings, **_given(command))
    return [e.PaceSet(settings.seconds, settings.pause), *_restart_clock(room, settings, room.options, moment)]


@obey.register
def _set_options(command: c.SetOptions, room: Room, moment: Moment) -> Events:
    options = structs.replace(room.options, **_given(command))
    if options.no_phones == room.options.no_phones or not isinstance(room.playing, RoundGame):
        return [e.OptionsSet(options)]
    return [e.OptionsSet(options), *_restart_clock(room, room.settings, options, moment)]


@obey.register
def _remove(command: c.Remove, room: Room, moment: Moment) -> Events:
    return [e.Removed([_seat(room, command.seat)])]


@obey.register
def _remove_latest(command: c.RemoveLatest, room: Room, moment: Moment) -> Events:
    seats = [number for number in room.seats if command.newest is None or number <= command.newest][-command.count :]
    if command.newest not in (None, *room.seats) or _repeats(command, seats, room.latest_removed, moment):
        raise Refusal("late", "The latest joiners had already been removed.")
    return [e.Removed(seats, latest_at=moment.now)]


def _repeats(command: c.RemoveLatest, seats: list[int], last: e.Removed | None, moment: Moment) -> bool:
    """Whether the same count has come again so soon, and would now take seats that it spared the first time."""
    if command.newest or not (last and seats and len(last.seats) == command.count):
        return False
    return abs(moment.now - last.latest_at) < REPEAT_SECONDS and seats[0] < last.seats[0]


@obey.register
def _remove_crowd(command: c.RemoveCrowd, room: Room, moment: Moment) -> Events:
    seats = members(room.seats, command.source, command.first, command.last)
    return [e.Removed(seats, with_votes=True)] if seats else []


@obey.register
def _rename(command: c.Rename, room: Room, moment: Moment) -> Events:
    number = _seat(room, command.seat)
    name = free_name(command.name, number, room.seats[number], room.typed_names) if command.name else None
    return [e.Renamed(number, name, by_teacher=True)]


@obey.register
def _rehearse(command: c.Rehearse, room: Room, moment: Moment) -> Events:
    present = [number for number, seat in room.seats.items() if seat.origin == "rehearsal"]
    missing = command.students - len(present)
    if missing <= 0:
        return [e.Removed(present[command.students :])]
    if refusal := no_space(room, missing):
        raise refusal
    first = room.seats_issued + 1
    return [e.Joined(dict.fromkeys(range(first, first + missing), e.Seat("rehearsal", "")))]


def approve(command: c.Approve, room: Room, grant: str) -> e.RemotesSet:
    if (pin := read_pin(command.pin)) is None:
        raise Refusal("unknown_pin", "No phone is showing that pin. Check each letter.")
    return e.RemotesSet(room.remotes | {pin}, room.approvers | {grant} if room.remotes else frozenset({grant}))


@obey.register
def _revoke(command: c.Revoke, room: Room, moment: Moment) -> Events:
    return [e.RemotesSet(frozenset())]


def _given(command: c.TeacherCommand) -> dict[str, object]:
    return {name: value for name, value in structs.asdict(command).items() if value is not None and name != "game"}


def _restart_clock(room: Room, settings: Settings, options: Options, moment: Moment) -> Events:
    """The clock as it would start under these settings and options, which have yet to be applied."""
    if (game := copy(room.playing)) is None:
        return []
    game.settings, game.options = settings, options
    return [e.ClockSet(game.fresh_clock(moment.now))]


def _between_games(room: Room) -> None:
    if room.playing:
        raise Refusal("in_play", "A game is in play. Finish it or end it first.")


def _game(room: Room) -> Game:
    if room.playing is None:
        raise no_game()
    return room.playing


def _seat(room: Room, number: int) -> int:
    if number not in room.seats:
        raise Refusal("no_seat", f"There is no seat {number}.")
    return number
