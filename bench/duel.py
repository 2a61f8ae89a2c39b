"""A class that duels at three taps a second. Taps go out on time, whether or not earlier ones have been answered."""

import gc
import os
import select
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack
from random import Random

from bench.meters import family_cpu_seconds
from bench.report import Target, milliseconds, note, percentile, table
from bench.rig import Rig
from bench.servers import Ours
from bench.sockets import PATIENCE_SECONDS, Socket

CLASSES = 2_000, 200
TAPS, TAPS_A_SECOND = 100, 3


class Duellist(Socket):
    def __init__(self, server: Ours, code: str, **hello: object):
        super().__init__(server, code, **hello)
        self.taps = ""
        self.unanswered: deque[float] = deque()  # when each was due to be sent


def tap_away(phones: list[Duellist], teacher: Socket) -> list[float]:
    """Each answer's wait, counted from when its tap was due, so that a late generator cannot flatter the server."""
    by_number, rng = {each.socket.fileno(): each for each in (*phones, teacher)}, Random(0)
    total, gap = TAPS * len(phones), 1 / TAPS_A_SECOND / len(phones)
    sent, waits, start = 0, [], time.perf_counter()
    with select.epoll() as poller:
        for number in by_number:
            poller.register(number, select.EPOLLIN)
        while len(waits) < total:
            if time.perf_counter() > start + total * gap + PATIENCE_SECONDS:
                raise SystemExit(f"Only {len(waits):,} of {total:,} taps were answered.")
            while sent < total and start + sent * gap <= time.perf_counter():
                phone, choice = phones[sent % len(phones)], rng.choice(("LEFT", "RIGHT"))
                phone.taps += choice[0]
                phone.unanswered.append(start + sent * gap)
                phone.send(type="tap", round=len(phone.taps), choice=choice, game=1)
                sent += 1
            for number, _ in poller.poll(0.001):
                for message in by_number[number].read():
                    if message["type"] == "tapped":
                        waits.append(time.perf_counter() - by_number[number].unanswered.popleft())
    return waits


def one_class(server: Ours, size: int) -> tuple[list[float], float, float, float]:
    """The waits, the CPU seconds and the bytes for each tap, and the seconds that recovery takes."""
    room = server.create_room(act="duel", rounds=TAPS, seconds=0)
    with ExitStack() as stack:

        def connect(**hello: object) -> Duellist:
            stack.enter_context((opened := Duellist(server, room["code"], **hello)).socket)
            return opened

        teacher = connect(type="host", token=room["host_token"])
        _, *phones = [connect(type="join") for _ in range(size + 1)]  # one never taps, so the duel stays in play
        teacher.send(type="start")
        replay_id = teacher.expect("sealed")["replay_id"]
        gc.freeze()
        before = family_cpu_seconds(server)
        waits = tap_away(phones, teacher)
        cpu = family_cpu_seconds(server) - before

        server.restart()
        asked = time.perf_counter()
        teacher = connect(type="host", token=room["host_token"])
        recovery = time.perf_counter() - asked
        teacher.send(type="end")
        teacher.expect("finished")
    if server.get(f"/api/replays/{replay_id}").json()["sequences"] != sorted(phone.taps for phone in phones):
        raise SystemExit(f"{server.name} did not keep the taps that it answered.")
    return waits, cpu / len(waits), sum(phone.received for phone in phones) / len(waits), recovery


def duel(rig: Rig) -> Iterator[Target]:
    note(f"Classes of {CLASSES} duel at {TAPS_A_SECOND} taps a second, and the server is then killed")
    rows, (large, small) = [], CLASSES
    with rig.trial():
        servers = rig.our_servers()
        os.sched_setaffinity(0, {rig.generator_core})
        for server in servers:
            runs = {size: one_class(server, size) for size in CLASSES}
            for size, (waits, cpu, sent, recovery) in runs.items():
                spread = map(milliseconds, (percentile(waits, 50), percentile(waits, 99), max(waits), recovery))
                rows.append([server.name, f"{size:,}", *spread, f"{cpu * 1e6:.0f}", f"{sent:.0f}"])
            slowest = 1000 * percentile(runs[large][0], 99)
            yield Target(f"99% of answers to {large:,} duellists", server.name, [slowest], 100, " ms")
            yield Target(f"CPU a tap at {large:,} / at {small}", server.name, [runs[large][1] / runs[small][1]], 1)
        os.sched_setaffinity(0, rig.cores)
    header = ["server", "students", "median ms", "99% ms", "longest ms", "recovery ms", "CPU µs a tap", "bytes a tap"]
    table("A duel, with no tap lost", header, rows)
