"""What each viewer may see of a room. A game fills in its own part."""

from itertools import islice

from msgspec import UNSET

from ...engine.rules import promise
from . import cursor, presses, tokens
from . import messages as m
from .clock import Clock
from .commands import Role
from .lesson import AnyQuestion, GameStep, Lesson
from .names import name_of
from .state import Room

ARRIVALS_SHOWN = 40
ROSTER_SHOWN = 200


def view(room: Room, role: Role, seat: int, now: float, welcome: bool = False) -> m.View:
    game, lesson = None if room.in_lobby else room.game, room.lesson
    if game and game.over and role == "phone" and isinstance(cursor.current_step(room), AnyQuestion):
        game = None  # the question fills the screen, and the game would be most of what each phone is sent
    seen = m.View(
        type="welcome" if welcome else "view",
        code=room.code,
        role=role,
        phase=room.phase,
        game_number=room.games_started,
        options=room.options,
        lesson=m.Place(lesson.title, room.cursor, len(lesson.steps), lesson.kind(room.cursor)) if lesson else None,
        kind=room.kind,
        act=m.act_card(room.act) if room.act else None,
        game=None,
        prediction=None,
        result=None,
        finished=None,
        revealed=bool(game and game.revealed),
        clock=(game.clock if game else Clock()).countdown(now),
        slide=room.slide,
        page=cursor.page(room, with_title=role == "phone"),
        notation=lesson.notation if lesson else "beta",
    )
    if role == "phone":
        seen.you, seen.predictions = m.You(seat, name_of(seat, room.seats.get(seat))), ""
        seen.you.student_id = room.student_ids.get(seat, UNSET)
        if welcome and seat in room.seats:
            seen.token = tokens.seat_token(room.secret, seat, room.seats[seat].nonce_hash)
    else:
        seen.settings, seen.promise = room.settings, game.promise if game else promise(room.settings)
        seen.history, seen.games, seen.remotes = [], room.games, len(room.remotes)
        seen.outline, seen.cue = _outline(lesson) if lesson else [], presses.cue(room)
        seen.outside, seen.coming = cursor.is_outside(room), cursor.coming_step(room)
        seen.elapsed = round(max(now - room.began, 0), 1) if room.began and room.cursor else None
    if role == "remote":
        seen.notes = step.notes if (step := cursor.current_step(room)) else ""
    if game:
        game.show(seen, now)
    if room.asking:
        room.asking.show(seen)
    return seen


def counts(room: Room, connected: int) -> m.Counts:
    voted, awaited = room.turnout() or (0, len(room.seats))
    latest = islice(reversed(room.seats.items()), ARRIVALS_SHOWN if room.in_lobby else 1)
    return m.Counts(
        joined=len(room.seats),
        connected=connected + room.origins["rehearsal"],
        active=voted + awaited,
        voted=voted,
        simulated=room.simulated,
        from_network=room.origins["network"],
        arrivals=[m.Arrival(number, name_of(number, seat)) for number, seat in latest],
    )


def roster(room: Room, search: str, connected: set[int]) -> m.Roster:
    wanted = search.casefold()
    seats = [
        m.RosterSeat(number, name, number in connected or seat.origin == "rehearsal")
        for number, seat in reversed(room.seats.items())
        if wanted in (name := name_of(number, seat)).casefold()
    ]
    return m.Roster(seats[:ROSTER_SHOWN], len(seats))


def _outline(lesson: Lesson) -> list[m.StepCard]:
    return [
        m.StepCard(lesson.kind(number), step.title, step.settings.act if isinstance(step, GameStep) else None)
        for number, step in enumerate(lesson.steps, 1)
    ]
