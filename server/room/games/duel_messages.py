"""The duel's own command, events and messages."""

from operator import ne

from msgspec import UNSET, UnsetType

from ....engine.duel.scores import ClassScore, Reading, reading
from ....engine.duel.sealed import Duellist, SealedDuel
from ....engine.side import Side, sides
from .. import commands as c
from .. import events as e
from .. import messages as m
from ..clock import Clock


class Tap(c.Move, frozen=True):
    batch_weight = 0.2  # its sender needs the answer to go on
    round: c.Number
    choice: Side
    game: c.Number | None = None


class TapsMade(e.GameEvent, frozen=True):
    quiet = True
    seats: dict[int, tuple[str, str]]  # each seat's new taps, and the predictions that it was told of
    at: float | None = None


class TimeGivenBack(e.GameEvent, frozen=True):
    clock: Clock
    at: float


class Tapped(m.Message):
    game: int
    round: int
    choice: Side
    prediction: Side
    mistakes: int
    salt: str
    commitment: str | None  # to the next prediction
    preimage: str | None = None  # with the first tap


class YourDuel(m.Message):
    game: int
    ticket: str
    taps: str
    predictions: str
    commitment: str | None
    reading: Reading | None  # once the game is over


class Standings(m.Message):
    game: int
    score: ClassScore
    cue: m.Cue | UnsetType = UNSET


def tapped(duel: SealedDuel, game: int, duellist: Duellist, round: int) -> Tapped:
    """The answer to a tap, which is the same however often it is asked for."""
    taps, predictions = duellist.taps[:round], duellist.predictions[:round]
    choice, prediction = sides(taps[-1] + predictions[-1])
    mistakes = duellist.mistakes if taps == duellist.taps else sum(map(ne, taps, predictions))
    salt, commitment = duel.salt(duellist.ticket, round), duel.commitment(duellist, round)
    return Tapped(game, round, choice, prediction, mistakes, salt, commitment, duel.preimage if round == 1 else None)


def your_duel(duel: SealedDuel, game: int, duellist: Duellist, over: bool) -> YourDuel:
    commitment = duel.commitment(duellist, len(duellist.taps))
    read = reading(duel, duellist) if over and duellist.taps else None
    return YourDuel(game, duellist.ticket, duellist.taps, duellist.predictions, commitment, read)
