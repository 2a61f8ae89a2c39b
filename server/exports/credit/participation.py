"""What a class was asked to do on its phones, and how much of it each seat did."""

import math
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct, json

from ...room.games.ballots import NO_VOTE
from ...room.games.base import Game
from ...room.games.rounds import RoundGame
from ...room.names import name_of
from ...room.opening import fold
from ...room.state import Room

SELF_PACED_WEIGHT = 10  # in rounds: a duel's taps take no longer than that, and would outweigh a whole lecture
TRY_OUT_SHARE = 0.1  # of the class; what fewer took part in was probably the teacher trying the room out


class Question(Struct, frozen=True):
    title: str
    votes: list[str]  # for each time that it was voted on: a choice or NO_VOTE at each seat's number


class Register(Struct, frozen=True):
    """What credit needs from a room as it now is."""

    names: dict[int, str]  # of the seats that count, which are neither simulated nor removed
    student_ids: dict[int, str]  # of any seat that gave one
    questions: dict[int, Question]  # by step


class Activity(Struct, frozen=True):
    """A game or a question."""

    key: str
    title: str
    turns: int  # its rounds, or its taps
    weight: int  # in rounds
    taken: dict[int, int]  # for each seat that took part: a bit for each turn that it took


def register(room: Room) -> Register:
    questions: dict[int, Question] = {}
    for asked in room.all_asked():
        title = room.question_at(asked.step, asked.made).title
        questions.setdefault(asked.step, Question(title, [])).votes.extend(asked.answers)
    real = {number: seat for number, seat in room.seats.items() if not seat.simulated}
    return Register({number: name_of(number, seat) for number, seat in real.items()}, dict(room.student_ids), questions)


def games_played(segments: Iterable[list[bytes]], seats: Sequence[int]) -> bytes:
    """An Activity for each game, as JSON. This is the slow part, and no change of terms or gradebook affects it."""
    return json.encode([_game(room.game, set(seats)) for room in map(fold, segments) if room.game])


def activities(games: bytes, register: Register) -> list[Activity]:
    """Those in which a seat that counts took part. A question is one turn, however often it was voted on."""
    seats, found = register.names, json.decode(games, type=list[Activity])
    for step, question in sorted(register.questions.items()):
        answering = {seat: 1 for votes in question.votes for seat in _voters(votes, seats)}
        found.append(Activity(f"step-{step}", f"Question: {question.title}", 1, 1, answering))
    return [activity for activity in found if activity.taken]


def without_try_outs(found: Sequence[Activity]) -> list[Activity]:
    players = len({seat for activity in found for seat in activity.taken})
    return [activity for activity in found if len(activity.taken) >= TRY_OUT_SHARE * players]


def percent_taken(counted: Sequence[Activity], seats: Collection[int]) -> float:
    """For one student's seats. A turn that two of them took counts once. If nothing was asked, nothing was missed."""
    done = []
    for activity in counted:
        turns = 0
        for seat in seats:
            turns |= activity.taken.get(seat, 0)
        done.append(activity.weight * turns.bit_count() / activity.turns)
    asked = sum(activity.weight for activity in counted)
    return round(100 * math.fsum(done) / asked, 9) if asked else 100.0  # rounded, so that exactly half is half


def _game(game: Game, seats: Collection[int]) -> Activity:
    if isinstance(game, RoundGame):
        turns, taken = _shared_rounds(game, seats)
        weight = turns
    else:
        turns, taken = _own_pace(game, seats)
        weight = min(turns, SELF_PACED_WEIGHT)
    title = f"Game {game.number}: {game.act.title if game.act else game.promise.title}"
    return Activity(f"game-{game.number}", title, turns, weight, taken)


def _shared_rounds(game: RoundGame, seats: Collection[int]) -> tuple[int, dict[int, int]]:
    """A round that went to the adversary or to a show of hands was not every phone's to vote in."""
    turns, taken = 0, dict[int, int]()
    for votes, closed_by in zip(game.ballots.closed, game.closed_by, strict=True):
        if closed_by == "class" and (voters := _voters(votes, seats)):
            for seat in voters:
                taken[seat] = taken.get(seat, 0) | 1 << turns
            turns += 1
    return turns, taken


def _own_pace(game: Game, seats: Collection[int]) -> tuple[int, dict[int, int]]:
    """Time may have run out, so all that was asked is what the quickest quarter of the players managed."""
    moves_of = game.scoresheet().moves_of
    made = {seat: moves for seat in seats if (moves := len(moves_of(seat).rstrip(NO_VOTE)))}
    turns = sorted(made.values())[3 * len(made) // 4] if made else 0
    return turns, {seat: (1 << min(moves, turns)) - 1 for seat, moves in made.items()}


def _voters(votes: str, seats: Collection[int]) -> list[int]:
    return [seat for seat, choice in enumerate(votes) if choice != NO_VOTE and seat in seats]
