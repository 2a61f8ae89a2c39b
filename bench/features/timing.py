"""One row of the table: how long someone waited, the processor time, and the longest that anything else was held up."""

import subprocess
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple, Self

import httpx
import psutil
from playwright.async_api import Browser, Page

from bench.features.other_class import OtherClass
from bench.meters import family_cpu_seconds
from bench.report import milliseconds, note
from bench.servers import Ours
from bench.sockets import PATIENCE_SECONDS
from bench.wide.pages import Visitor

# A frame counts the scripts, the layout and the painting. Browsers report only those of 50 ms or more.
LONGEST_FRAME = """(since) => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(Math.max(0,
    ...performance.getEntriesByType("long-animation-frame")
        .filter((frame) => frame.startTime + frame.duration > since).map((frame) => frame.duration))))))"""


class Size(NamedTuple):
    students: int
    slides: int
    rooms: int

    def __str__(self) -> str:
        return f"{self.students:,} students, {self.slides} slides and {self.rooms:,} rooms"


class Timing(NamedTuple):
    """In seconds."""

    wait: float
    cpu: float
    hold_up: float | None = None  # a page's longest frame, or else another class's slowest acknowledgement

    def cells(self) -> list[str]:
        hold_up = "" if self.hold_up is None else milliseconds(self.hold_up) if self.hold_up else "under 50"
        return [milliseconds(self.wait), milliseconds(self.cpu), hold_up]


class Timer:
    """`times` says how often a block does its work, and the row is then for doing it once."""

    def __init__(self, browser: Browser, server: Ours):
        self.server, self.visitor = server, Visitor(browser, server)
        self.timings: dict[tuple[str, str], Timing] = {}
        key = {"Authorization": f"Bearer {server.teacher_key}"}
        self.client = httpx.Client(base_url=server.url, headers=key, timeout=PATIENCE_SECONDS, trust_env=False)

    def __enter__(self) -> Self:
        self._other_class = OtherClass(self.server)
        return self

    def __exit__(self, *_: object) -> None:
        self._other_class.leave()
        self.client.close()

    @contextmanager
    def server_stopped(self) -> Iterator[None]:
        self._other_class.leave()
        self.server.stop()
        yield
        self.server.start()
        self._other_class = OtherClass(self.server)

    @contextmanager
    def on_server(self, name: str, through: str, times: int = 1) -> Iterator[None]:
        self._other_class.start_voting()
        began, used = time.perf_counter(), family_cpu_seconds(self.server)
        yield
        wait, cpu = time.perf_counter() - began, family_cpu_seconds(self.server) - used
        self._record(name, through, Timing(wait / times, cpu / times, self._other_class.stop_voting()))

    def http(self, name: str, path: str, body: bytes | None = None) -> httpx.Response:
        with self.on_server(name, "HTTP"):
            return self.client.request("POST" if body else "GET", path, content=body).raise_for_status()

    def library(self, name: str, work: Callable[[], object]) -> None:
        began, used = time.perf_counter(), time.thread_time()
        work()
        self._record(name, "library", Timing(time.perf_counter() - began, time.thread_time() - used))

    def command(self, name: str, verb: str, file: bytes) -> None:
        began, used = time.perf_counter(), _children_cpu()
        subprocess.run([*self.server.program, verb, "-"], input=file, check=True, capture_output=True)
        self._record(name, f"`{verb}`", Timing(time.perf_counter() - began, _children_cpu() - used))

    @asynccontextmanager
    async def in_page(self, name: str, page: Page, times: int = 1) -> AsyncIterator[None]:
        """The processor time is that of the page's main thread."""
        tools = await page.context.new_cdp_session(page)
        await tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        began, since = time.perf_counter(), await page.evaluate("[performance.timeOrigin, performance.now()]")
        yield
        same_page = await page.evaluate("performance.timeOrigin") == since[0]
        frame = await page.evaluate(LONGEST_FRAME, since[1] if same_page else 0)
        wait, metrics = time.perf_counter() - began, (await tools.send("Performance.getMetrics"))["metrics"]
        [cpu] = [metric["value"] for metric in metrics if metric["name"] == "TaskDuration"]
        await tools.detach()
        self._record(name, "page", Timing(wait / times, cpu / times, frame / 1000))

    @asynccontextmanager
    async def page(self, name: str, path: str, selector: str) -> AsyncIterator[Page]:
        """Times its first load, and leaves it open."""
        async with self.visitor.open("/livez", "body") as (page, _):
            async with self.in_page(name, page):
                await page.goto(page.url.removesuffix("/livez") + path)
                await shown(page, selector)
            yield page

    async def load(self, name: str, path: str, selector: str) -> None:
        async with self.page(name, path, selector):
            pass

    def _record(self, name: str, through: str, timing: Timing) -> None:
        self.timings[name, through] = timing
        note(f"  {name}, {through}: {' / '.join(timing.cells())}")


async def shown(page: Page, selector: str, text: str = "") -> None:
    """Playwright's own locators would add their searching to the page's processor time."""
    found = "([selector, text]) => document.querySelector(selector)?.textContent.includes(text)"
    await page.wait_for_function(found, arg=[selector, text], polling=20)


def _children_cpu() -> float:
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system
