"""A class that votes in another room while something is timed. It has a process of its own, so it never lags."""

import multiprocessing
import time
from itertools import cycle
from multiprocessing.connection import Connection

from bench.servers import Ours
from bench.sockets import Socket

PHONES = 12  # enough for each to stay under the limit on prompt messages
GAP_SECONDS = 0.02


class OtherClass:
    def __init__(self, server: Ours):
        room = server.create_room(seconds=0)
        processes = multiprocessing.get_context("fork")
        self._pipe, theirs = processes.Pipe()
        self._process = processes.Process(target=_attend, args=(server, room, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._pipe.recv()

    def start_voting(self) -> None:
        self._pipe.send("start")

    def stop_voting(self) -> float:
        """The seconds of the slowest acknowledgement since the start."""
        self._pipe.send("stop")
        return self._pipe.recv()

    def leave(self) -> None:
        self._process.kill()
        self._process.join()


def _attend(server: Ours, room: dict, pipe: Connection) -> None:
    teacher = Socket(server, room["code"], type="host", token=room["host_token"])
    phones = [Socket(server, room["code"], type="join") for _ in range(PHONES + 1)]
    teacher.send(type="start")
    teacher.expect("prediction")
    votes = enumerate(cycle(phones[1:]), 1)  # the first never votes, so the round stays open
    pipe.send("seated")
    while pipe.recv():
        waits = []
        while not (waits and pipe.poll(GAP_SECONDS)):
            (seq, phone), began = next(votes), time.perf_counter()
            phone.send(type="vote", round=1, choice="LEFT", seq=seq)
            phone.expect("ack")
            waits.append(time.perf_counter() - began)
        pipe.recv()
        for quiet in (teacher, *phones):
            quiet.send(type="ping")
        pipe.send(max(waits))
