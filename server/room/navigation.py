"""Moving through a lesson: the events that go to a step, or to a game or a slide outside it."""

from ..refusal import Refusal
from . import commands as c
from . import events as e
from . import questioning
from .cursor import current_step, is_outside, slide_is_the_step, step_to_resume
from .lesson import AnyQuestion, GameStep, Lesson, ShowStep
from .settings import Settings
from .slides import SLIDES, Slide, SlideName, proof_plan, usual_learners
from .state import Room
from .tokens import slide_seed

Events = list[e.Event]


def go(room: Room, number: int) -> Events:
    lesson = room.lesson
    if lesson is None or number > lesson.end:
        problem = f"The lesson has {len(lesson.steps)} steps." if lesson else "This room has no lesson."
        raise Refusal("no_step", f"There is no step {number}. {problem}")
    step = lesson.step(number)
    if isinstance(step, ShowStep):
        return [e.LessonMoved(number, slide_of(room, step))]
    if isinstance(step, AnyQuestion):
        return questioning.put(room, number, step)
    if number and not isinstance(step, GameStep):  # the last game stays in view, so that phones keep their replay link
        return [e.LessonMoved(number)]
    game = step or lesson.step(1)
    if isinstance(game, GameStep):
        return [e.Prepared(game.settings, game.act, max(number, 1), number)]
    return [e.Prepared(Settings(), None, 0, 0)]


def back(room: Room) -> Events:
    """One press back. A game cannot be wound back, so there is none in play or on its closing screen."""
    slide, lesson = room.slide, room.lesson
    if slide and slide.step:
        return show(room, c.Show(slide.slide, slide.step - 1, slide.replay_id))
    if slide and not slide_is_the_step(room):
        return _close_slide(room)
    if is_outside(room):
        return go(room, room.resume_at) if room.in_lobby else []
    if lesson is None or room.cursor == 0 or (room.phase != "lobby" and room.cursor == room.game_step):
        return []
    number = room.cursor - 1
    if isinstance(step := lesson.step(number), ShowStep):
        return [e.LessonMoved(number, slide_of(room, step, slide_of(room, step).steps - 1))]
    if isinstance(step, AnyQuestion):
        return questioning.put(room, number, step, going_back=True)
    if (played := room.game) and played.step == number:
        return [e.Prepared(played.settings, played.act, number, number, finished=True)]
    return [e.LessonMoved(number)] if number and number == room.game_step else go(room, number)


def prepare(room: Room, game: GameStep, outside: bool) -> Events:
    """An act that the lesson has takes the lesson there. Any other game is played outside the lesson."""
    lesson = room.lesson
    if lesson is None:
        return [e.Prepared(game.settings, game.act)]
    number = None if outside else _step_with_act(room, lesson, game.settings.act)
    if number is None:
        cursor = min(room.cursor, len(lesson.steps))
        return [e.Prepared(game.settings, game.act, None, cursor, resume_at=step_to_resume(room))]
    stays_in_lobby = number == 1 and room.cursor != 1  # the lesson's lobby is a first game's title card
    return [e.Prepared(game.settings, game.act, number, 0 if stays_in_lobby else number)]


def show(room: Room, command: c.Show) -> Events:
    """A slide that the lesson has after the last game takes the lesson there. Any other is shown outside it."""
    if command.slide is None:
        return _close_slide(room)
    number = _step_for_slide(room, command.slide)
    step = room.lesson and room.lesson.step(number)
    shown = step if isinstance(step, ShowStep) and step.slide == command.slide else ShowStep(command.slide)
    slide = slide_of(room, shown, command.step, command.replay_id)
    return [e.SlideShown(slide) if number == room.cursor else e.LessonMoved(number, slide)]


def with_start_time(room: Room, events: Events, now: float) -> Events:
    """The time that a lesson has used counts from when it leaves its lobby."""
    for index, event in enumerate(events):
        if room.cursor == 0 and isinstance(event, e.LessonMoved | e.Prepared) and event.cursor:
            return [*events[:index], e.LessonBegan(now), *events[index:]]
    return events


def slide_of(room: Room, shown: ShowStep, step: int = 0, replay_id: str | None = None) -> Slide:
    card = SLIDES[shown.slide]
    if not card.needs_game:
        seed = room.slide.seed if room.slide and room.slide.slide == card.id else slide_seed(room.secret, room.revision)
        return Slide(card.id, step, replay_id, card.steps, seed=seed)
    game = room.past_game(shown.game, replay_id)
    learners = tuple(dict.fromkeys(shown.learners)) or usual_learners(game.learner if game else room.settings.learner)
    plan = proof_plan(learners, min(shown.stops, game.played if game else 0))
    step = min(step, len(plan) - 1)
    return Slide(card.id, step, game.replay_id if game else None, len(plan), plan[step], learners)


def _step_with_act(room: Room, lesson: Lesson, act: str | None) -> int | None:
    here = max(room.cursor, 1)
    if isinstance(step := lesson.step(here), GameStep) and step.settings.act == act:
        return here
    return lesson.find_act(act, room.game_step or room.cursor)


def _step_for_slide(room: Room, name: SlideName) -> int:
    lesson, game = room.lesson, _game_just_left(room)
    already_up = room.slide and room.slide.slide == name
    if lesson and game and room.cursor != lesson.end and not room.in_lobby and not already_up:
        return lesson.find_slide(name, game) or game
    return room.cursor


def _close_slide(room: Room) -> Events:
    if slide_is_the_step(room):
        game = _game_just_left(room)
        return [e.LessonMoved(game)] if game else go(room, room.cursor + 1)
    return go(room, room.cursor) if isinstance(current_step(room), ShowStep) else [e.SlideShown(None)]


def _game_just_left(room: Room) -> int | None:
    """The last game's step, if only built-in slides have come since. Otherwise the lesson must keep its place."""
    if room.lesson is None or not room.game_step:
        return None
    since = room.lesson.steps[room.game_step : room.cursor]
    return room.game_step if all(isinstance(step, ShowStep) for step in since) else None
