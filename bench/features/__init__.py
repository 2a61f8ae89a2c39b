"""Lessons, questions, games and what follows them, through each interface, at the usual size and at ten times that."""

import asyncio

from bench.features.after_class import after_class
from bench.features.class_time import class_time
from bench.features.editor import editor
from bench.features.insiders import insiders
from bench.features.past_rooms import past_rooms
from bench.features.timing import Size, Timer, Timing
from bench.report import Target, note, table
from bench.rig import Rig
from tests.support.browser import chromium

SIZES = Size(students=500, slides=20, rooms=100), Size(students=5_000, slides=200, rooms=1_000)


def features(rig: Rig) -> list[Target]:
    usual, large = (asyncio.run(_measure(rig, size)) for size in SIZES)
    table(
        f"Features with {SIZES[0]}, and with ten times as many (ms)",
        ["", "through", "wait", "CPU", "hold-up", "10x: wait", "CPU", "hold-up"],
        ([*row, *usual[row].cells(), *large[row].cells()] for row in usual),
    )
    limits = (
        ("a class vote's replay", large["class vote: replay", "HTTP"].wait, 200),
        ("a what-if", large["class vote: what-if", "HTTP"].wait, 50),
        ("another class's slowest acknowledgement, during the workbook", large["workbook", "HTTP"].hold_up, 50),
    )
    return [Target(f"At 10x: {name}", "ours, SQLite", [1000 * seconds], most, " ms") for name, seconds, most in limits]


async def _measure(rig: Rig, size: Size) -> dict[tuple[str, str], Timing]:
    note(f"Features with {size}")
    async with chromium() as browser:
        with rig.trial(), Timer(browser, rig.ours("sqlite", pinned=False)) as timer:
            await editor(timer, size)
            await after_class(timer, await class_time(timer, size))
            await insiders(rig, timer, size)
            await past_rooms(timer, size)
    return timer.timings
