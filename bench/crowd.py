"""The phones and teachers of one server, played by the load generator."""

import json
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from bench.meters import cpu_seconds, family_cpu_seconds
from bench.servers import Contender

LONGEST_GAME = 1000
# Between a result and the next prediction, and before the votes: long enough for a server to go quiet.
REST_SECONDS = 0.05


class Shape(NamedTuple):
    rooms: int
    seats: int

    @classmethod
    def parse(cls, text: str) -> Self:
        rooms, seats = text.split("x")
        return cls(int(rooms), int(seats))

    @property
    def phones(self) -> int:
        return self.rooms * self.seats

    def __str__(self) -> str:
        return f"{self.rooms}x{self.seats:,}"


@dataclass
class Round:
    """All in seconds."""

    seconds: float  # from the first vote until every phone has its next prediction, less the pause
    result_wait: float  # the longest that any phone waited for the result after its room's last vote was sent
    ack_waits: list[float]
    generator_cpu: float
    redis_cpu: float
    server_cpu: float = 0


class Crowd:
    def __init__(self, generator: Sequence[str], server: Contender, shape: Shape, rounds: int = LONGEST_GAME):
        self.server = server
        self.shape = shape
        self.rounds = rounds
        self.played = 0
        self.acknowledged = 0
        rooms = [server.open_room(shape.seats, rounds) for _ in range(shape.rooms)]
        command = [*generator, server.dialect, str(server.port)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        for number, entries in enumerate(rooms):
            for index, (path, hello) in enumerate(entries):
                print("phone" if index else "teacher", number, path, hello.encode().hex(), file=self.process.stdin)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def join(self) -> float:
        """Seconds until everyone is seated. A second call reconnects the same phones."""
        return self._ask("join")["seconds"]

    def start(self) -> None:
        self._ask("start")
        self._open_next_round()

    def play(self, spread: float = 0) -> Round:
        time.sleep(REST_SECONDS)
        self.played += 1
        generator, redis = self._other_cpu()
        answer = self._ask(f"round {self.played} {spread}")
        answer["seconds"] += self._open_next_round()
        generator_after, redis_after = self._other_cpu()
        self.acknowledged += len(answer["ack_waits"])
        return Round(**answer, generator_cpu=generator_after - generator, redis_cpu=redis_after - redis)

    def _open_next_round(self) -> float:
        time.sleep(REST_SECONDS)
        return self._ask(f"open {self.played + 1}")["seconds"] if self.played < self.rounds else 0

    def _other_cpu(self) -> tuple[float, float]:
        redis = self.server.redis
        return cpu_seconds(self.process.pid), cpu_seconds(redis.process.pid) if redis else 0

    def _ask(self, command: str) -> dict:
        print(command, file=self.process.stdin, flush=True)
        if answer := self.process.stdout.readline():
            return json.loads(answer)
        raise SystemExit(f"{self.server.name} failed at `{command}`.")


def alternate(crowds: list[Crowd], rounds: int, spread: float = 0) -> dict[Crowd, list[Round]]:
    """Play one round on each server in turn, a different one going first each time.

    A round is charged all the CPU that its server uses until its next round, so work that is put off still counts.
    """
    played: dict[Crowd, list[Round]] = {crowd: [] for crowd in crowds}
    used = {crowd: family_cpu_seconds(crowd.server) for crowd in crowds}

    def charge(crowd: Crowd) -> None:
        before, used[crowd] = used[crowd], family_cpu_seconds(crowd.server)
        if played[crowd]:
            played[crowd][-1].server_cpu = used[crowd] - before

    for number in range(rounds):
        first = number % len(crowds)
        for crowd in crowds[first:] + crowds[:first]:
            charge(crowd)
            played[crowd].append(crowd.play(spread))
    time.sleep(REST_SECONDS)
    for crowd in crowds:
        charge(crowd)
    return played


def check_nothing_lost(*crowds: Crowd) -> int:
    """Compare what was acknowledged to all of one server's crowds with its store. This restarts our server."""
    server = crowds[0].server
    acknowledged, stored = sum(crowd.acknowledged for crowd in crowds), server.votes_stored()
    if stored != acknowledged:
        raise SystemExit(f"{server.name} acknowledged {acknowledged:,} votes but stored {stored:,}.")
    return stored
