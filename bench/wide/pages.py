"""Pages as Chromium loads them: with an empty cache, over loopback, timed on the page's own clock."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import median
from typing import Any

from playwright.async_api import Browser, Page
from playwright.async_api import Error as PlaywrightError

from bench.report import duration
from bench.servers import Ours
from tests.support.browser import PHONE, PROJECTOR, Pages

SHOWN_AT = "(selector) => document.querySelector(selector) && performance.now()"
# Remembered, or it would end half a minute after each page closes.
SIGN_IN = """async (key) => {
    await (await import("/static/shared/teacher/credentials.js")).start(key, true);
}"""
TRANSFERRED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
WATCH_FREEZES = """() => {
    window.longestFreeze = 0;
    new PerformanceObserver((tasks) => {
        window.longestFreeze = Math.max(window.longestFreeze, ...tasks.getEntries().map((task) => task.duration));
    }).observe({type: "longtask"});
}"""


class Visitor:
    """A browser that holds the teacher key."""

    def __init__(self, browser: Browser, server: Ours):
        self.browser = browser
        self.server = server
        self._storage: Any = None

    def forget_sign_in(self) -> None:
        self._storage = None

    @asynccontextmanager
    async def open(self, path: str, selector: str) -> AsyncIterator[tuple[Page, float]]:
        """The page once it shows `selector`, and the seconds that took."""
        pages = Pages(self.browser)
        if not self._storage:
            home = await pages.projector(f"{self.server.url}/livez")
            await home.evaluate(SIGN_IN, self.server.teacher_key)
            self._storage = await home.context.storage_state()
            await home.close()
        size = PHONE if path.startswith("/join") else PROJECTOR
        page = await pages.open(self.server.url + path, size, storage_state=self._storage)
        try:
            shown = await page.wait_for_function(SHOWN_AT, arg=selector)
        except PlaywrightError:
            text = await page.inner_text("body")
            raise RuntimeError(f"{path} never showed {selector}. It says {text[:500]!r}. {pages.faults}") from None
        yield page, await shown.json_value() / 1000
        await pages.close()

    async def load(self, path: str, selector: str) -> str:
        loads = []
        for _ in range(3):
            async with self.open(path, selector) as (page, seconds):
                loads.append(seconds)
                transferred = await page.evaluate(TRANSFERRED)
        return f"{duration(median(loads))}, {transferred / 1000:,.0f} kB"


async def watch_freezes(page: Page) -> None:
    await page.evaluate(WATCH_FREEZES)


async def longest_freeze(page: Page) -> str:
    """Browsers report only tasks of 50 ms or more."""
    await page.wait_for_timeout(500)  # for the last counts to arrive and be drawn
    longest = await page.evaluate("window.longestFreeze")
    return duration(longest / 1000) if longest else "under 50 ms"
