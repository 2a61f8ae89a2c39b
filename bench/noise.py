"""What a class and its teacher wait, and what the server holds, beside each kind of noisy client."""

import asyncio
import itertools
import multiprocessing
import random
import time
from collections.abc import Awaitable, Callable
from types import SimpleNamespace

import httpx

from bench.meters import resident_bytes
from bench.report import Target, milliseconds, note, percentile, table
from bench.rig import Rig
from bench.servers import Ours
from tests.support.noisy_student import ALL_NOISES, NoisyStudent
from tests.support.wire import Wire, Wires

PHONES = 100
CONNECTIONS = 200
SECONDS = 4
GAP_SECONDS = 0.4  # between one person's actions


def make_noise(port: int, code: str, replay_id: str, name: str) -> None:
    student = NoisyStudent(SimpleNamespace(port=port), code, replay_id)
    asyncio.run(student.make(name, SECONDS, CONNECTIONS) if name in ALL_NOISES else asyncio.sleep(SECONDS))


async def waits_for(action: Callable[[int], Awaitable[object]], going_on: Callable[[], bool]) -> list[float]:
    waits = []
    await asyncio.sleep(random.uniform(0, GAP_SECONDS))
    for turn in itertools.count(1):
        start = time.perf_counter()
        await action(turn)
        waits.append(time.perf_counter() - start)
        if not going_on():
            break
        await asyncio.sleep(GAP_SECONDS)
    return waits


def vote(turn: int) -> dict[str, object]:
    """Each one changes the seat's vote, so each must be stored."""
    return {"type": "vote", "round": 1, "choice": "LEFT" if turn % 2 else "RIGHT", "seq": turn}


async def measure(server: Ours, name: str) -> tuple[list[float], list[float], list[float], int]:
    """The waits for an acknowledgement on a socket, for one by polling, and for a slide; and the most memory."""
    room, wires, memory = server.create_room(seconds=0, typed_names=True), Wires(), []
    teacher = await wires.teacher(server, room)
    _abstainer, *phones = [await wires.phone(server, room) for _ in range(PHONES + 1)]  # so the round stays open
    await teacher.send("start")
    replay_id = (await teacher.next("sealed"))["replay_id"]
    noisy_room = room
    if name == "taps":  # they are played only in a duel
        noisy_room = server.create_room(act="duel", rounds=200, seconds=0)
        await (await wires.teacher(server, noisy_room)).send("start")
    details = {"base_url": server.url, "timeout": 120, "trust_env": False}

    def tap(phone: Wire) -> Callable[[int], Awaitable[None]]:
        async def act(turn: int) -> None:
            assert (await phone.ask(**vote(turn)))["type"] == "ack"

        return act

    async def poll(turn: int) -> None:
        body = {"hello": {"type": "join", "nonce": "a polling phone"}, "message": vote(turn)}
        assert '"ack"' in (await student.post(f"/poll/{room['code']}", json=body)).text

    async def slide(_: int) -> None:
        headers = {"Authorization": f"Bearer {room['host_token']}"}
        asked = {"outcomes": "".join(random.choices("LR", k=48))}  # so that no kept answer will do
        (await laptop.post(f"/api/maths/play?room={room['code']}", json=asked, headers=headers)).raise_for_status()

    async def weigh(_: int) -> None:
        memory.append(resident_bytes(server))

    async with httpx.AsyncClient(**details) as student, httpx.AsyncClient(**details) as laptop:
        await slide(0)
        noisy = multiprocessing.get_context("spawn").Process(
            target=make_noise, args=(server.port, noisy_room["code"], replay_id, name), daemon=True
        )
        noisy.start()
        actions = [weigh, slide, poll, *map(tap, phones)]
        _, slides, polled, *taps = await asyncio.gather(*(waits_for(action, noisy.is_alive) for action in actions))
    await wires.close()
    if noisy.exitcode:
        raise RuntimeError(f"the noisy client failed at {name}")
    return [wait for waits in taps for wait in waits], polled, slides, max(memory)


def noise(rig: Rig) -> list[Target]:
    rows, targets = [], []
    for name in ("none", *ALL_NOISES):
        note(f"Noise: {name}")
        with rig.trial():
            server = rig.ours("sqlite", pinned=False)
            acks, polled, slides, memory = asyncio.run(measure(server, name))
        times = percentile(acks, 50), percentile(acks, 99), max(acks), max(polled), max(slides)
        rows.append([name, *map(milliseconds, times), f"{memory / 1e6:.0f}"])
        slowest = 1000 * max(*acks, *polled, *slides)
        targets.append(Target(f"slowest acknowledgement or slide beside {name}", server.name, [slowest], 250, " ms"))
    table(
        f"{PHONES} phones, beside one client on {CONNECTIONS} connections from the same address",
        ["noise", "ack: median, ms", "99%", "slowest", "by polling: slowest", "slide: slowest", "most memory, MB"],
        rows,
    )
    return targets
