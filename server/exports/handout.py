"""What a class has been shown so far, and each student's own part in it. It never holds a speaker's note."""

import re
from collections.abc import Mapping

from msgspec import Struct, json

from ..room import presses
from ..room.asked import Asked
from ..room.commands import Reveal
from ..room.lesson import SlideStep
from ..room.opening import fold
from ..room.state import Room

_PICTURE = re.compile(r'<img data-picture="([^"]+)"')


class HandoutGame(Struct, frozen=True):
    number: int
    title: str


class HandoutQuestion(Struct, frozen=True):
    prompt: str
    choices: tuple[str, ...]
    counts: list[list[int]]  # for each vote; none while one is open
    revealed: bool
    right: int | None = None  # this and the next only once it is revealed
    explanation: str = ""


class Handout(Struct, frozen=True):
    """The same for the whole class. Its text is HTML from the lesson's reader."""

    title: str
    games: list[HandoutGame]
    questions: list[HandoutQuestion]
    slides: list[str]

    def pictures(self) -> set[str]:
        asked = (text for each in self.questions for text in (each.prompt, *each.choices, each.explanation))
        return {name for text in (*self.slides, *asked) for name in _PICTURE.findall(text)}


class OwnPart(Struct, frozen=True):
    """One seat's, in the order of the handout."""

    results: list[list[str]]  # sentences for each game; none if the seat took no part
    answers: list[list[int | None]]  # for each question, the seat's choice in each vote


class Recap(Struct, frozen=True):
    handout: Handout
    own: OwnPart
    replays: list[str]  # the id of each game
    more_to_come: bool  # a game is in play, or waits for its reveal


def handout(room: Room, titles: Mapping[int, str]) -> Handout:
    """`titles` are those of the games to list, by number. A lesson's own heading for a game comes first."""
    lesson = room.lesson
    headings = {game.number: step.heading for game in room.games if lesson and (step := lesson.step(game.step or 0))}
    steps = [lesson.step(number) for number in sorted(room.reached)] if lesson else []
    return Handout(
        lesson.title if lesson else "Sealed Majority",
        [HandoutGame(number, headings.get(number) or title) for number, title in titles.items()],
        [_question(room, asked) for asked in _askings(room)],
        [step.html for step in steps if isinstance(step, SlideStep)],
    )


def own_answers(room: Room, seat: int) -> list[list[int | None]]:
    return [asked.choices_of(seat) for asked in _askings(room)]


def unfinished_game(room: Room) -> int | None:
    """The number of a game that is in play, or whose reveal is the next press, which a recap would spoil."""
    held_back = room.playing or isinstance(presses.press(room).command, Reveal)
    return room.game.number if room.game and held_back else None


def own_results(segment: list[bytes]) -> bytes:
    """Every seat's sentences about a finished game. It is made once for a class, in a worker process.

    Each seat number has a line of JSON, and all are equally long, so that one is found without reading the others.
    """
    room = fold(segment) if segment else None
    results = {seat: room.game.own_result(seat) for seat in room.seats} if room and room.game else {}
    lines = [json.encode(results.get(seat, [])) for seat in range(max(results, default=0) + 1)]
    width = max(map(len, lines))
    return b"".join(line.ljust(width) + b"\n" for line in lines)


def own_result_in(results: bytes, seat: int) -> list[str]:
    width = results.index(b"\n") + 1
    return json.decode(results[seat * width : (seat + 1) * width] or b"[]", type=list[str])


def _askings(room: Room) -> list[Asked]:
    return sorted(room.all_asked(), key=lambda asked: (asked.step, asked.first_vote))


def _question(room: Room, asked: Asked) -> HandoutQuestion:
    question = room.question_at(asked.step, asked.made)
    being_asked_again = room.asking and room.asking.step == asked.step and room.asking.stage != "revealed"
    counts = [] if asked.stage == "open" or (being_asked_again and asked.stage == "revealed") else asked.counts()
    if asked.stage != "revealed" or being_asked_again:
        return HandoutQuestion(question.prompt, question.choices, counts, False)
    return HandoutQuestion(question.prompt, question.choices, counts, True, question.right, question.explanation)
