"""Everything else that people wait for, at the usual size and at ten times that."""

import asyncio

from bench.report import Target, note, table
from bench.rig import Rig
from bench.wide.history import history
from bench.wide.lecture import Size, lecture
from bench.wide.pages import Visitor
from tests.support.browser import chromium

LECTURES = (Size(500, 48), Size(5_000, 48), Size(500, 480))
PAST_GAMES = (100, 1_000)


def wide(rig: Rig) -> list[Target]:
    asyncio.run(_waits(rig))
    return []


async def _waits(rig: Rig) -> None:
    async with chromium() as browser:
        for title, measure, sizes in (
            ("A lecture and what follows it", lecture, LECTURES),
            ("Past games", history, PAST_GAMES),
        ):
            columns: list[dict[str, str]] = []
            for size in sizes:
                note(f"{title}: {size}")
                with rig.trial():
                    visitor = Visitor(browser, rig.ours("sqlite", pinned=False))
                    columns.append({name: figure async for name, figure in measure(rig, visitor, size)})
            rows = ([name, *(column[name] for column in columns)] for name in columns[0])
            table(title, ["", *map(str, sizes)], rows)
