"""A lesson as a room stores it: a list of steps, each holding all that is needed to run it.

HTML here was made by server/lessons/ and is safe to put in a page. It names its pictures, which are stored apart.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, structs

from ...engine.rules import MAX_ROUNDS
from .settings import Act, Settings
from .slides import LAST_GAME, PROOF_STOPS, SLIDES, SlideName

StepKind = Literal["lobby", "slide", "game", "question", "show", "end"]
QuestionName = Literal["weight", "ceiling", "regret", "halving"]
Notation = Literal["beta", "epsilon"]


class BaseStep(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: ClassVar[StepKind]
    heading: str = ""  # as plain text
    notes: str = ""  # the speaker's, as plain text
    line: int = 0  # where it starts in the lesson's file

    @property
    def title(self) -> str:
        return self.heading


class SlideStep(BaseStep, frozen=True, tag="slide"):
    kind = "slide"
    html: str


class GameStep(BaseStep, frozen=True, tag="game"):
    kind = "game"
    settings: Settings
    act: Act | None = None
    html: str = ""  # for its title card

    @property
    def title(self) -> str:
        return self.heading or (self.act.title if self.act else "A single game")


class QuestionStep(BaseStep, frozen=True, tag="question"):
    """The prompt, the choices and the explanation are HTML."""

    kind = "question"
    prompt: str
    choices: tuple[str, ...]
    labels: tuple[str, ...] = ()  # the choices as they were typed, for where HTML cannot go
    right: int | None = None  # from 0; None in a poll
    explanation: str = ""


class ShowStep(BaseStep, frozen=True, tag="show"):
    """One of the built-in slides. Its own fields are the keys of a `show` block."""

    kind = "show"
    slide: SlideName
    game: str = LAST_GAME  # or the act of the game that it is about
    learners: tuple[str, ...] = ()  # by default, Weighted Majority and the one that played that game
    stops: Annotated[int, Meta(ge=0, le=MAX_ROUNDS)] = PROOF_STOPS

    @property
    def title(self) -> str:
        return self.heading or SLIDES[self.slide].title


class GameQuestionStep(BaseStep, frozen=True, tag="game-question"):
    """A question that is made from a game when it is reached. Its own fields are the keys of a `show` block."""

    kind = "question"
    question: QuestionName
    game: str = LAST_GAME

    @property
    def title(self) -> str:
        return self.heading or f"A question on your game: {self.question}"


AnyQuestion = QuestionStep | GameQuestionStep
Step = SlideStep | GameStep | ShowStep | AnyQuestion


class Lesson(Struct, frozen=True):
    """Steps count from 1. A room's cursor is 0 in the lobby, and `end` after the last step."""

    title: str
    steps: tuple[Step, ...]
    notation: Notation = "beta"

    @property
    def end(self) -> int:
        return len(self.steps) + 1

    def step(self, number: int) -> Step | None:
        return self.steps[number - 1] if 0 < number < self.end else None

    def kind(self, number: int) -> StepKind:
        if step := self.step(number):
            return step.kind
        return "end" if number else "lobby"

    def with_game(self, number: int, settings: Settings) -> "Lesson":
        steps = list(self.steps)
        steps[number - 1] = structs.replace(steps[number - 1], settings=settings)
        return structs.replace(self, steps=tuple(steps))

    def find_act(self, act: str | None, start: int = 1) -> int | None:
        """The first step that plays this act, looking from `start` to the end and then from the beginning."""
        found = [
            number
            for number, step in enumerate(self.steps, 1)
            if act and isinstance(step, GameStep) and step.settings.act == act
        ]
        return min(found, key=lambda number: (number < start, number), default=None)

    def find_slide(self, slide: str, after: int) -> int | None:
        """The step that shows this slide, among the built-in slides straight after step `after`."""
        for number, step in enumerate(self.steps[after:], after + 1):
            if not isinstance(step, ShowStep):
                break
            if step.slide == slide:
                return number
        return None
