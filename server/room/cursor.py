"""Where a room is in its lesson, and where it goes next."""

from html import escape

from .lesson import GameStep, ShowStep, SlideStep, Step
from .slides import SLIDES
from .state import Room


def is_outside(room: Room) -> bool:
    """Whether the room has left its lesson for a game that is not in it."""
    return room.lesson is not None and room.game_step is None


def current_step(room: Room) -> Step | None:
    return room.lesson.step(room.cursor) if room.lesson and not is_outside(room) else None


def slide_is_the_step(room: Room) -> bool:
    """Whether the built-in slide that is up is the lesson's own step, and not one that the teacher put over it."""
    step = current_step(room)
    return isinstance(step, ShowStep) and room.slide is not None and room.slide.slide == step.slide


def coming_step(room: Room) -> int | None:
    """The next step's number. A slide about a past game is passed over while there is none."""
    lesson = room.lesson
    if lesson is None or room.cursor == lesson.end:
        return None
    for number in range(room.resume_at if is_outside(room) else room.cursor + 1, lesson.end):
        step = lesson.step(number)
        if not (isinstance(step, ShowStep) and SLIDES[step.slide].needs_game) or room.past_game(step.game):
            return number
    return lesson.end


def step_to_resume(room: Room) -> int:
    """For a room that is leaving its lesson: the step that it is on, unless that is a game which has been played."""
    if is_outside(room):
        return room.resume_at
    played = room.cursor == room.game_step and not room.in_lobby
    return max(room.cursor + played, 1)


def page(room: Room, with_title: bool) -> str:
    """The lesson's own text that is up: a slide, or the words on a game's title card."""
    step = current_step(room)
    if isinstance(step, GameStep) and (step.heading or step.html) and room.in_lobby:
        instruction = f"<p>{escape(step.act.instruction)}</p>" if step.act else ""
        return f"<h2>{escape(step.title)}</h2>{step.html or instruction}" if with_title else step.html
    return step.html if isinstance(step, SlideStep) else ""
