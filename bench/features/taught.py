"""Writes the long games of a lesson straight into a room's log. Playing them over sockets would take minutes."""

import time
from random import Random

from bench.servers import Ours
from sealed_majority.server.archive.archive import Archive
from sealed_majority.server.archive.room_log import RoomLog
from sealed_majority.server.room import commands as c
from sealed_majority.server.room.decide import Decision
from sealed_majority.server.room.games.duel_messages import Tap
from sealed_majority.server.store.sqlite import SqliteStore
from tests.support.tabletop import STRANGER, Speaker, Tabletop

ROUNDS, TAPS = 96, 100
GAMES = (
    f"```game\nrounds = {ROUNDS}\nseconds = 0\npause = 0\n```",
    f'```game\nact = "duel"\nrounds = {TAPS}\nseconds = 0\n```',
)
MISTYPED = 0.03  # of the students' IDs
BATCH = 250  # commands, about as many as a large class sends between two writes


def nonce_of(student: int) -> str:
    return f"the phone of student {student}"


class _Recorder(Tabletop):
    def __init__(self) -> None:
        self.unsaved: list[list] = []
        super().__init__()
        self.unsaved.clear()
        self.now = self.steady_since = self.back_at = time.time()

    def store(self, events: list) -> None:
        super().store(events)
        self.unsaved.append(events)

    def in_batches(self, commands: list) -> None:
        for first in range(0, len(commands), BATCH):
            self.send(*commands[first : first + BATCH])


async def teach_until_the_duel_ends(server: Ours, code: str, students: int) -> None:
    """The server must be stopped. The room's lesson has slides, then GAMES. The first student sits out the duel."""
    store, table, rng = SqliteStore(server.data), _Recorder(), Random(0)
    log, archive = RoomLog(store, code), Archive(store)
    table.room = await log.read()

    async def save() -> None:
        for events in table.unsaved:
            await log.append(Decision(events, []))
        table.unsaved.clear()
        await archive.index_game(table.room, table.room.game)

    async def start_a_game() -> None:
        while not (table.room.playing and table.room.playing.phase == "voting"):
            table.teach(c.Next())
        await save()

    def side() -> str:
        return "LEFT" if rng.random() < 0.5 else "RIGHT"

    table.in_batches([(STRANGER, c.Join(nonce=nonce_of(student))) for student in range(students)])
    phones = [Speaker("phone", seat) for seat in table.room.seats]
    table.in_batches([(p, c.Identify(f"{p.seat:08}" if rng.random() > MISTYPED else f"no{p.seat}")) for p in phones])
    await start_a_game()
    for round in range(1, ROUNDS + 1):
        table.in_batches([(phone, c.Vote(round, side())) for phone in phones])
    await save()
    await start_a_game()
    for round in range(1, TAPS + 1):
        table.in_batches([(phone, Tap(round, side())) for phone in phones[1:]])
    await save()
    await store.close()
