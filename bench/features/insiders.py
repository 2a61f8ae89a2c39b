"""A game of insiders with the projector on, and its replay."""

import asyncio

from bench.crowd import Shape
from bench.features.timing import Size, Timer
from bench.rig import Rig

ROUNDS = 20
DOTS_SECONDS = 1.5  # for which they move after a result


async def insiders(rig: Rig, timer: Timer, size: Size) -> None:
    timer.server.act = "insiders"
    crowd = rig.crowd(timer.server, Shape(1, size.students), ROUNDS)
    code = timer.server.rooms()[0]["code"]
    crowd.join()
    crowd.start()
    while crowd.played < ROUNDS - 3:
        crowd.play()
    with timer.on_server("insiders: a round", "socket"):
        crowd.play()
    async with timer.visitor.open(f"/room/{code}", ".crowd canvas") as (page, _):
        await asyncio.sleep(0.3)
        async with timer.in_page("insiders: the dots, for 1.5 s", page):
            await asyncio.gather(asyncio.to_thread(crowd.play), asyncio.sleep(DOTS_SECONDS))
    with timer.on_server("insiders: the last round", "socket"):
        crowd.play()
    replay_id = timer.server.rooms()[0]["games"][0]["replay_id"]
    timer.http("insiders: replay", f"/api/replays/{replay_id}/analysis")
    await timer.load("insiders: replay", f"/replay/{replay_id}", ".crowd canvas")
    timer.http("insiders: offline replay", f"/api/replays/{replay_id}/offline.html")
    timer.command("insiders: verify", "verify", timer.client.get(f"/api/replays/{replay_id}").content)
