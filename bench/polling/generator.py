"""The load generator for plain HTTP. It takes the same arguments and commands as bench/generator/main.c.

Only the phones poll. Each teacher has a WebSocket.
"""

import asyncio
import gc
import json
import sys
from random import Random
from time import perf_counter

import uvloop
from websockets.asyncio.client import connect

from bench.polling.browser import Browser
from bench.polling.phones import OurPhone, SocketIoPhone

PAUSE_SECONDS = 0.2  # after each step: as in a class, every phone is listening again before the next
PATIENCE_SECONDS = 120
BURST = 64
KINDS_OF_BROWSER = 100
DIALECTS = {
    "ours": (OurPhone, '{"type":"start","hold":true}', '{"type":"open","round":%s}'),
    "socketio": (SocketIoPhone, '42["start"]', '42["open",%s]'),
}


class Student:
    def __init__(self, hall: "Hall", room: str, path: str, hello: str):
        self.hall, self.room, self.path, self.hello = hall, room, path, hello
        self.awaited: set[str] = set()
        self.voted_at = 0.0

    def hear(self, kind: str) -> None:
        if kind == "error":
            raise SystemExit("A phone was sent an error.")
        if kind not in self.awaited:
            return
        hall = self.hall
        if kind == "ack":
            hall.ack_waits.append(perf_counter() - self.voted_at)
        elif kind == "result":
            hall.result_wait = max(hall.result_wait, perf_counter() - hall.last_vote[self.room])
        self.awaited.remove(kind)
        hall.waiting -= not self.awaited
        if not hall.waiting:
            hall.all_heard.set()


class Hall:
    def __init__(self, dialect: str, port: int):
        self.dialect, self.port = dialect, port
        self.phone_kind, self.start, self.open = DIALECTS[dialect]
        self.students: list[Student] = []
        self.teachers = []
        self.all_heard = asyncio.Event()
        self.last_vote: dict[str, float] = {}
        self._readers = []

    async def obey(self, line: str) -> dict | None:
        match line.split():
            case ["phone", room, path, hello]:
                self.students.append(Student(self, room, path, bytes.fromhex(hello).decode()))
            case ["teacher", _, path, hello]:
                await self._add_teacher(path, bytes.fromhex(hello).decode())
            case ["join"]:
                return await self._step(self._join(), "welcome")
            case ["start"]:
                return await self._step(self._command(self.start), "sealed")
            case ["open", number]:
                return await self._step(self._command(self.open % number), "prediction")
            case ["round", number, spread]:
                self.ack_waits, self.result_wait = [], 0.0
                timed = await self._step(self._vote(int(number), float(spread)), "ack", "result")
                return timed | {"ack_waits": self.ack_waits, "result_wait": self.result_wait}
            case _:
                raise SystemExit(f"unknown command: {line}")
        return None

    async def _step(self, action, *news: str) -> dict:
        for student in self.students:
            student.awaited = set(news)
        self.waiting, began = len(self.students), perf_counter()
        self.all_heard.clear()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await action
            await self.all_heard.wait()
        seconds = perf_counter() - began
        await asyncio.sleep(PAUSE_SECONDS)
        return {"seconds": seconds}

    async def _add_teacher(self, path: str, hello: str) -> None:
        socket = await connect(f"ws://127.0.0.1:{self.port}{path}", proxy=None, ping_interval=None, max_size=None)
        if self.dialect == "socketio":
            await socket.recv()  # it speaks first
        await socket.send(hello)
        while "welcome" not in await socket.recv():
            pass

        async def keep_reading() -> None:
            async for _ in socket:
                pass

        self.teachers.append(socket)
        self._readers.append(asyncio.create_task(keep_reading()))

    async def _join(self) -> None:
        for index, student in enumerate(self.students):
            student.phone = self.phone_kind(
                Browser(self.port, index % KINDS_OF_BROWSER), student.path, student.hello, student.hear
            )
            if index % BURST == 0:
                await asyncio.sleep(0.01)

    async def _command(self, message: str) -> None:
        for teacher in self.teachers:
            await teacher.send(message)

    async def _vote(self, round: int, spread: float) -> None:
        rng = Random(round)  # every server gets the same votes, in the same random order, at the same moments
        moments = sorted(rng.random() * spread for _ in self.students)
        order, began = rng.sample(self.students, len(self.students)), perf_counter()
        for index, (student, moment) in enumerate(zip(order, moments, strict=True)):
            if (early := began + moment - perf_counter()) > 0 or index % BURST == 0:
                await asyncio.sleep(early)
            student.voted_at = self.last_vote[student.room] = perf_counter()
            student.phone.vote({"game": 1, "round": round, "choice": rng.choice(("LEFT", "RIGHT")), "seq": 1})


async def main(dialect: str, port: str) -> None:
    gc.disable()  # its pauses would be counted as the servers'
    hall = Hall(dialect, int(port))
    while line := await asyncio.to_thread(sys.stdin.readline):
        if answer := await hall.obey(line):
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
