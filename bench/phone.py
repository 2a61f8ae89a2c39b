"""A phone with an empty cache on a slow network, from its first request to its seat."""

import asyncio
from statistics import median

from playwright.async_api import Browser

from bench.report import Target, table
from bench.rig import Rig
from bench.servers import Ours
from tests.support.browser import Pages, chromium
from tests.support.first_load import MOST_BYTES, MOST_REQUESTS, FirstLoad, first_load

BYTES_A_SECOND, ROUND_TRIP_MS = 400_000 // 8, 300
LOADS = 5
WAYS_IN = {
    "the QR code's link": {},
    "typing the code": {"typed": True},
    "the link, with WebSockets refused": {"upgrades": "refused"},
}


async def throttled_load(browser: Browser, server: Ours, way: dict) -> FirstLoad:
    pages = Pages(browser)
    page = await pages.phone()
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Network.enable")
    speed = {"latency": ROUND_TRIP_MS, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
    await devtools.send("Network.emulateNetworkConditions", {"offline": False, **speed})
    load = await first_load(page, server, server.create_room()["code"], **way)
    await pages.close()
    return load


async def all_loads(server: Ours) -> dict[str, list[FirstLoad]]:
    async with chromium() as browser:
        return {
            name: [await throttled_load(browser, server, way) for _ in range(LOADS)] for name, way in WAYS_IN.items()
        }


def phone(rig: Rig) -> list[Target]:
    with rig.trial():
        measured = asyncio.run(all_loads(rig.ours("sqlite", pinned=False)))
    rows, targets = [], []
    for name, loads in measured.items():
        requests, kilobytes = [len(load.paths) for load in loads], [load.received / 1000 for load in loads]
        seconds = f"{median(load.seconds for load in loads):.2f}"
        if from_join := [load.seconds_from_join for load in loads if load.seconds_from_join]:
            seconds += f" ({median(from_join):.2f} after Join)"
        rows.append([name, median(requests), f"{median(kilobytes):.1f}", seconds])
        targets.append(Target(f"requests before a seat, by {name}", "sqlite", requests, MOST_REQUESTS, ""))
        targets.append(Target(f"received before a seat, by {name}", "sqlite", kilobytes, MOST_BYTES / 1000, " kB"))
    table("A cold phone at 400 kbit/s and 300 ms", ["way in", "requests", "kB", "seconds to a seat"], rows)
    return targets
