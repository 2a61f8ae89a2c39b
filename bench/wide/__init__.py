"""Everything else that people wait for, at the usual size and at ten times that."""

import asyncio

from bench.report import Target, note, table
from bench.rig import Rig
from bench.wide.lecture import Size, lecture
from bench.wide.pages import Visitor
from tests.support.browser import chromium

LECTURES = (Size(500, 48), Size(5_000, 48), Size(500, 480))


def wide(rig: Rig) -> list[Target]:
    asyncio.run(_waits(rig))
    return []


async def _waits(rig: Rig) -> None:
    columns: list[dict[str, str]] = []
    async with chromium() as browser:
        for size in LECTURES:
            note(f"A lecture with {size}")
            with rig.trial():
                visitor = Visitor(browser, rig.ours("sqlite", pinned=False))
                columns.append({name: figure async for name, figure in lecture(rig, visitor, size)})
    rows = ([name, *(column[name] for column in columns)] for name in columns[0])
    table("A lecture and what follows it", ["", *map(str, LECTURES)], rows)
