"""Our server alone: its largest room, its recovery and its start."""

import time
from collections.abc import Iterator

import httpx
from websockets.sync.client import connect

from bench.compare import begin, show_rounds
from bench.crowd import Shape, alternate, check_nothing_lost
from bench.report import Target, note, paired
from bench.rig import Rig
from bench.servers import Ours, compact

REPEATS = 3


def large(rig: Rig) -> Iterator[Target]:
    note("A whole game with 10,000 phones, beside one with 1,000")
    with rig.trial():
        crowds = [rig.crowd(rig.ours("redis"), Shape(1, seats), rounds=48) for seats in (10_000, 1_000)]
        begin(crowds)
        played = alternate(crowds, 48)
        server = crowds[0].server.name
        for crowd in crowds:
            crowd.server.name = f"{crowd.shape}: {check_nothing_lost(crowd):,} votes, none lost"
    show_rounds(f"A whole game of 48 rounds ({server})", played)
    each = ([one.server_cpu / crowd.shape.phones for one in played[crowd]] for crowd in crowds)
    yield Target("CPU a student at 10,000 / at 1,000", server, paired(*each), 1.3)


def recovery(rig: Rig) -> Iterator[Target]:
    note("5,000 phones join, play 96 rounds, and come back after kill -9")
    with rig.trial():
        for server in rig.our_servers():
            crowd = rig.crowd(server, Shape(1, 5_000))
            yield Target("5,000 phones join", server.name, [crowd.join()], 5, " s")
            crowd.start()
            while crowd.played < 96:
                crowd.play()
            reloads, returns = [], []
            for _ in range(REPEATS):
                reloads.append(reload_seconds(server))
                server.restart()
                returns.append(crowd.join())
                crowd.play()  # closes only if every phone has its old seat back
            check_nothing_lost(crowd)
            server.kill()
            yield Target("5,000 seats at round 96 reload from the log", server.name, reloads, 1, " s")
            yield Target("5,000 phones reconnect, with that reload", server.name, returns, 5, " s")


def reload_seconds(server: Ours) -> float:
    """From a new process's first hello to its welcome."""
    [room] = server.rooms()
    server.restart()
    with connect(server.socket_url(room["code"]), max_size=None, proxy=None) as socket:
        began = time.perf_counter()
        socket.send(compact({"type": "host", "token": room["host_token"]}))
        answer = socket.recv()
        seconds = time.perf_counter() - began
    if not answer.startswith('{"type":"welcome"'):
        raise SystemExit(f"The room did not reload: {answer}")
    return seconds


def startup(rig: Rig) -> Iterator[Target]:
    note("From `serve` to the first page")
    with rig.trial():
        for server in rig.our_servers():
            yield Target("`serve` to first page", server.name, [first_page(server) for _ in range(5)], 1, " s")


def first_page(server: Ours) -> float:
    server.kill()
    began = time.perf_counter()
    server.launch()
    while server.running:
        try:
            server.get("/teach").raise_for_status()
        except httpx.ConnectError:
            time.sleep(0.01)
        else:
            return time.perf_counter() - began
    raise SystemExit("The server did not start.")
