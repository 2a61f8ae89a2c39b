"""Our server and Socket.IO take turns at rounds, with every phone polling."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from bench.compare import SPREADS, begin, round_by_round, show_rounds, warm_up
from bench.crowd import Shape, alternate, check_nothing_lost
from bench.profiling import profiled
from bench.report import Target, note
from bench.rig import Rig
from bench.servers import SocketIo

GENERATOR = (sys.executable, "-m", "bench.polling.generator")
WARM_UP_VOTES = 10_000  # of three or four requests each


def polling(rig: Rig, shape: Shape, rounds: dict[str, int], profile: Path | None) -> Iterator[Target]:
    """`rounds` says how many to measure for each way of voting."""
    ways = {votes.replace("-", " "): (count, SPREADS[votes]) for votes, count in rounds.items()}
    return _compare(rig, shape, ways, profile)


def polling_class(rig: Rig) -> Iterator[Target]:
    """The two take turns, so each has a round every 13 s, and our phones' held requests run out in between."""
    return _compare(rig, Shape(1, 300), {"over six seconds": (4, 6)}, None)


def _compare(rig: Rig, shape: Shape, ways: dict[str, tuple[int, float]], profile: Path | None) -> Iterator[Target]:
    """`ways` has the number of rounds, and the seconds over which their votes are spread."""
    note(f"Polling at {shape}")
    with rig.trial():
        servers = [*(rig.ours("redis", python) for python in rig.pythons), rig.peer(SocketIo)]
        *ours, peer = crowds = [rig.crowd(server, shape, generator=GENERATOR) for server in servers]
        begin(crowds)
        warm_up(crowds, WARM_UP_VOTES, most_rounds=20)
        with profiled(servers[0], profile) if profile else nullcontext():
            for votes, (count, spread) in ways.items():
                played = alternate(crowds, count, spread)
                where = f"{shape} on plain HTTP, votes {votes}"
                show_rounds(f"{where}, {count} rounds", played)
                for crowd in ours:
                    ratios = round_by_round(played, "server_cpu", crowd, peer)
                    yield Target(f"{where}: CPU / Socket.IO", crowd.server.name, ratios, 1)
        for crowd in crowds:
            crowd.process.kill()  # or its phones would see the restart
            print(f"\n{crowd.server.name}: {check_nothing_lost(crowd):,} votes acknowledged, and found stored.")
