"""What the next press of the space bar does, and the cue that tells the teacher so."""

from msgspec import to_builtins

from . import commands as c
from . import questioning
from .cursor import coming_step, current_step, is_outside, slide_is_the_step
from .games.base import Press
from .lesson import AnyQuestion, GameStep, Lesson, ShowStep, SlideStep
from .messages import Cue
from .navigation import back
from .state import Room


def press(room: Room) -> Press:
    if room.playing:
        return room.playing.press()
    if slide := room.slide:
        if (step := slide.step + 1) < slide.steps:
            return Press(f"Next step ({step + 1} of {slide.steps})", c.Show(slide.slide, step, slide.replay_id))
        return past_slide(room)
    lesson = room.lesson
    if lesson and room.asking:
        return questioning.press(room.asking) or _onward(room, lesson)
    if lesson and room.cursor == lesson.end:
        return Press("The end", last=True)
    if label := reveal_on_offer(room):
        return Press(label, c.Reveal())
    if room.in_lobby and (start := _start_label(room)):
        return Press(start, c.Start(hold=True))
    if lesson is None:
        return Press("Play again", c.Prepare(to_builtins(room.settings)), last=True)
    return _onward(room, lesson)


def cue(room: Room) -> Cue:
    if room.playing:
        return room.playing.cue()
    slide, asking = room.slide, room.asking
    phase = "unrevealed" if reveal_on_offer(room) else room.phase
    within = (slide.slide, slide.step) if slide else asking and (asking.vote, asking.stage)
    cue = press(room).cue(f"{room.games_started} {phase} {room.cursor} {within}")
    cue.back, cue.skip = bool(back(room)), may_skip(room)
    return cue


def reveal_on_offer(room: Room) -> str | None:
    game = room.game if isinstance(current_step(room), GameStep | ShowStep | None) else None
    return game.reveal_label() if game and room.phase == "finished" and not game.revealed else None


def may_skip(room: Room) -> bool:
    """A game can be passed over too, as it may be one that this class cannot play."""
    return bool(room.slide or room.asking) or (room.in_lobby and isinstance(current_step(room), GameStep))


def past_slide(room: Room) -> Press:
    if room.lesson and (slide_is_the_step(room) or not room.slide):
        return _onward(room, room.lesson)
    return Press("Close the slide", c.Show())


def _start_label(room: Room) -> str | None:
    if room.lesson is None or is_outside(room):
        return f"Start: {room.act.title}" if room.act else "Start the game"
    step = room.lesson.step(max(room.cursor, 1))
    # The lesson's lobby serves as the title card of a first game, unless that has words of its own.
    if isinstance(step, GameStep) and (room.cursor or not step.html):
        return f"Start: {step.title}"
    return None


def _onward(room: Room, lesson: Lesson) -> Press:
    number = coming_step(room) or lesson.end
    if (step := lesson.step(number)) is None:
        return Press("Finish the lecture", c.Go(number))
    if isinstance(step, SlideStep | AnyQuestion):  # the class can read the cue, and a title may give something away
        label = "Next slide" if isinstance(step, SlideStep) else "Ask the next question"
        return Press("Back to the lesson" if is_outside(room) else label, c.Go(number))
    lead = "Back to the lesson" if is_outside(room) else "Next act" if isinstance(step, GameStep) else "Next"
    return Press(f"{lead}: {step.title}", c.Go(number))
