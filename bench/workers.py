"""Two workers beside one. Neither server is pinned, so on a small machine they share cores with the generator."""

import time
from collections.abc import Iterator

from bench.compare import SPREADS, begin, round_by_round, show_rounds
from bench.crowd import Shape, alternate, check_nothing_lost
from bench.report import Target, note
from bench.rig import Rig

SHAPES = (Shape(1, 500), Shape(1, 5_000), Shape(10, 30), Shape(100, 30))
ROUNDS = {"at-once": 16, "spread": 4}
STARTING_SECONDS = 1  # a server is ready with its first worker, and the second follows


def workers(rig: Rig) -> Iterator[Target]:
    for shape in SHAPES:
        note(f"One worker and two at {shape}")
        with rig.trial():
            crowds = []
            for name, count in (("two workers", "2"), ("one worker", "1")):
                server = rig.ours("redis", None, "--workers", count, pinned=False)
                server.name = name
                time.sleep(STARTING_SECONDS)
                crowds.append(rig.crowd(server, shape))
            begin(crowds)
            alternate(crowds, 3)
            for votes, rounds in ROUNDS.items():
                played, where = alternate(crowds, rounds, SPREADS[votes]), f"{shape} {votes.replace('-', ' ')}"
                show_rounds(f"Workers at {where}", played)
                ratios = round_by_round(played, "server_cpu", *crowds)
                yield Target(f"{where}: CPU / one worker", "two workers", ratios, 1.15)
            for crowd in crowds:
                check_nothing_lost(crowd)
