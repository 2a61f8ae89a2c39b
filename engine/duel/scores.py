"""What a duel says about one student, and about a class."""

from collections.abc import Iterable

from msgspec import Struct

from ..accuracy import Accuracy, accuracy
from ..opponents import adversary
from ..reports import ExpertCard
from ..summary import summarise
from .sealed import Duellist, SealedDuel


class Reading(Struct, frozen=True):
    """How one student was read."""

    expert: ExpertCard  # the one that guessed them most often; the first in the pool among equals
    expert_right: int
    switches: int
    longest_run: int


class Attack(Struct, frozen=True):
    """A whole game of tapping against the machine's heavier side."""

    taps: str
    loss: float  # mistakes, or a randomised learner's expected mistakes
    best: int


class ClassScore(Struct, frozen=True):
    """Only students who have tapped count. Nothing here is by seat."""

    students: int
    pooled: Accuracy  # the machines' right guesses, out of all taps
    finished: list[int]  # students who made all T taps, by the machine's right guesses, from 0 to T
    unfinished: list[int]  # the others, by their share of right guesses scaled to T
    switching: Accuracy  # switches of side, out of all taps that followed another
    best: int  # each student's best expert's mistakes, summed
    violations: int
    # These wait for the end, as they would give predictions away.
    readers: list[int] | None  # for each expert, the students whom it read best
    attack: Attack | None


def reading(duel: SealedDuel, duellist: Duellist) -> Reading:
    longest_run = max(map(len, duellist.taps.split("L") + duellist.taps.split("R")))
    expert_right = len(duellist.taps) - duellist.position.best
    return Reading(duel.promise.experts[_reader(duellist)], expert_right, duellist.switches, longest_run)


def class_score(duel: SealedDuel, duellists: Iterable[Duellist], over: bool) -> ClassScore:
    rounds = duel.rules.rounds
    played = [each for each in duellists if each.taps]
    finished, unfinished, readers = [0] * (rounds + 1), [0] * (rounds + 1), [0] * len(duel.promise.experts)
    taps = mistakes = switches = 0
    for each in played:
        made = len(each.taps)
        (finished if made == rounds else unfinished)[round(rounds * (made - each.mistakes) / made)] += 1
        readers[_reader(each)] += 1
        taps, mistakes, switches = taps + made, mistakes + each.mistakes, switches + each.switches
    return ClassScore(
        students=len(played),
        pooled=accuracy(taps - mistakes, taps),
        finished=finished,
        unfinished=unfinished,
        switching=accuracy(switches, taps - len(played)),
        best=sum([each.position.best for each in played]),
        violations=sum([each.violated for each in played]),
        readers=readers if over else None,
        attack=_attack(duel) if over else None,
    )


def _attack(duel: SealedDuel) -> Attack:
    game = summarise(duel.machine, adversary(duel.machine, duel.rules.rounds))
    return Attack(game.outcomes, float(game.loss), game.best)


def _reader(duellist: Duellist) -> int:
    return duellist.position.expert_mistakes.index(duellist.position.best)
