"""Our server beside the peers, round for round."""

from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean, median

from bench.crowd import Crowd, Round, Shape, alternate, check_nothing_lost
from bench.meters import resident_bytes
from bench.profiling import profiled
from bench.report import Target, milliseconds, note, paired, percentile, table
from bench.rig import Rig
from bench.servers import Contender, Ours

SPREADS = {"at-once": 0.0, "spread": 1.0}
FIRST_CLASS = Shape(1, 30)
WARM_UP_VOTES = 30_000  # enough for V8 to compile its hot paths
MEMORY_JUDGED_FROM = 3_000  # phones; with fewer, the steps in which heaps grow hide the figure
LATENCY_SHAPE = Shape(1, 1000)

Played = dict[Crowd, list[Round]]


def compare(rig: Rig, shape: Shape, rounds: dict[str, int], profile: Path | None) -> list[Target]:
    """`rounds` says how many to measure for each way of voting."""
    note(f"Comparing at {shape}")
    targets: list[Target] = []
    with rig.trial():
        servers = [*rig.our_servers(), *rig.peers()]
        # Whatever a server loads at its first game is no part of its memory per phone.
        firsts = [first_class(rig, server) for server in servers]
        empty = {server: resident_bytes(server) for server in servers}
        crowds = [rig.crowd(server, shape) for server in servers]

        def memory() -> dict[Crowd, float]:
            return {crowd: (resident_bytes(crowd.server) - empty[crowd.server]) / shape.phones for crowd in crowds}

        begin(crowds)
        seated = memory()
        warm_up(crowds, WARM_UP_VOTES, most_rounds=30)
        with profiled(servers[0], profile) if profile else nullcontext():
            for votes, count in rounds.items():
                played = alternate(crowds, count, SPREADS[votes])
                show_rounds(f"{shape}, votes {votes.replace('-', ' ')}, {count} rounds", played)
                targets += round_targets(shape, votes, played)
        playing = memory()
        rows = [
            (
                crowd.server.name,
                f"{seated[crowd] / 1024:.1f}",
                f"{playing[crowd] / 1024:.1f}",
                f"{check_nothing_lost(first, crowd):,}",
            )
            for first, crowd in zip(firsts, crowds, strict=True)
        ]
    header = ["server", "KiB a phone, seated", "KiB a phone, after play", "votes acknowledged, and found stored"]
    table(f"{shape}, memory and votes", header, rows)
    if shape.phones >= MEMORY_JUDGED_FROM:
        for when, used in (("seated", seated), ("after play", playing)):
            targets += [
                Target(f"{shape}: memory a phone {when} / Socket.IO", ours.server.name, [used[ours] / used[peer]], 0.5)
                for ours, peer in rivals(crowds, "socketio")
            ]
    return targets


def ordinary_class(rig: Rig) -> Iterator[Target]:
    """The servers are nearly idle here, so only the wait is judged."""
    note("300 students voting over five seconds")
    with rig.trial():
        crowds = [rig.crowd(server, Shape(1, 300)) for server in (*rig.our_servers(), *rig.peers())]
        begin(crowds)
        played = alternate(crowds, 3, spread=5)
        for crowd in crowds:
            check_nothing_lost(crowd)
    show_rounds("1x300, votes over five seconds", played)
    for crowd, rounds in played.items():
        if isinstance(crowd.server, Ours):
            waits = [1000 * wait for wait in ack_waits(rounds)]
            yield Target("1x300 over five seconds: acknowledgement", crowd.server.name, waits, 5, " ms")


def first_class(rig: Rig, server: Contender) -> Crowd:
    with rig.trial():
        crowd = rig.crowd(server, FIRST_CLASS)
        begin([crowd])
        crowd.play()
    return crowd


def begin(crowds: list[Crowd]) -> None:
    for crowd in crowds:
        crowd.join()
        crowd.start()


def warm_up(crowds: list[Crowd], votes: int, most_rounds: int) -> None:
    alternate(crowds, min(max(votes // crowds[0].shape.phones, 2), most_rounds))


def round_by_round(played: Played, field: str, ours: Crowd, other: Crowd) -> list[float]:
    """One of a round's measures, as ours over the other's."""
    return paired(*([getattr(one, field) for one in played[crowd]] for crowd in (ours, other)))


def rivals(crowds: list[Crowd], dialect: str) -> list[tuple[Crowd, Crowd]]:
    """Each of our servers on Redis, paired with this peer."""
    on_redis = [crowd for crowd in crowds if isinstance(crowd.server, Ours) and crowd.server.redis]
    return [(ours, peer) for ours in on_redis for peer in crowds if peer.server.dialect == dialect]


def round_targets(shape: Shape, votes: str, played: Played) -> Iterator[Target]:
    crowds = list(played)
    where = f"{shape} {votes.replace('-', ' ')}"

    def ratios(what: str, field: str, pairs: list[tuple[Crowd, Crowd]], limit: float) -> Iterator[Target]:
        for pair in pairs:
            yield Target(f"{where}: {what}", pair[0].server.name, round_by_round(played, field, *pair), limit)

    at_once = votes == "at-once"
    stores = [(crowd, crowds[0]) for crowd in crowds[1:] if not crowd.server.redis]
    yield from ratios("CPU / Socket.IO", "server_cpu", rivals(crowds, "socketio"), 1 / 2)
    yield from ratios("CPU / Colyseus", "server_cpu", rivals(crowds, "colyseus"), 1 / 2)
    yield from ratios("CPU / ours on Redis", "server_cpu", stores, 1.25)
    if at_once:
        yield from ratios("whole round / Socket.IO", "seconds", rivals(crowds, "socketio"), 2 / 3)
        yield from ratios("whole round / ours on Redis", "seconds", stores, 1.25)
    elif shape == LATENCY_SHAPE:
        for crowd, rounds in played.items():
            if isinstance(crowd.server, Ours):
                acks = [percentile(ack_waits(rounds), 99) * 1000]
                results = [one.result_wait * 1000 for one in rounds]
                yield Target(f"{where}: 99% of acknowledgements", crowd.server.name, acks, 50, " ms")
                yield Target(f"{where}: last vote to result on every phone", crowd.server.name, results, 50, " ms")


def ack_waits(rounds: list[Round]) -> list[float]:
    return [wait for one in rounds for wait in one.ack_waits]


def show_rounds(title: str, played: Played) -> None:
    def row(crowd: Crowd, rounds: list[Round]) -> list[str]:
        def micros(seconds: float) -> str:
            return f"{seconds / crowd.shape.phones * 1e6:.1f}"

        cpu, acks = [one.server_cpu for one in rounds], ack_waits(rounds)
        results = [one.result_wait for one in rounds]
        return [
            crowd.server.name,
            f"{micros(median(cpu))} / {micros(fmean(cpu))}",
            micros(median(one.redis_cpu for one in rounds)) if crowd.server.redis else "",
            milliseconds(median(one.seconds for one in rounds)),
            f"{milliseconds(median(acks))} / {milliseconds(percentile(acks, 99))}",
            f"{milliseconds(median(results))} / {milliseconds(max(results))}",
            f"{median(one.generator_cpu / one.seconds for one in rounds):.0%}",
        ]

    header = [
        "server",
        "CPU a student-round, µs (median / mean)",
        "Redis's CPU, µs",
        "round, ms",
        "acknowledgement, ms (median / 99%)",
        "result, ms (median / worst)",
        "generator busy",
    ]
    table(title, header, (row(crowd, rounds) for crowd, rounds in played.items()))
