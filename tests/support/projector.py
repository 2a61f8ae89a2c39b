"""The projector page, as a teacher with a clicker meets it."""

import asyncio

from playwright.async_api import expect

from tests.support.browser import PATIENCE_MS, assert_accessible, classroom
from tests.support.handset import Handset

SPILLING = """() => [...document.querySelectorAll(
        "html, .projector, .projector > *, .stage, .stage > *, .record, .scoreboard, .ending, .ending > *")]
    .filter((box) => box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 4)
    .map((box) => box.className || box.tagName)"""

SIGN_IN = """async ([site, secret]) => {
    const post = (path, body) => fetch(`${site}/api/browser/${path}`, {method: "POST", body: JSON.stringify(body)});
    const {ticket} = await (await post("start", {secret})).json();
    await post("ticket/remember", {ticket, remember: true});
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def teacher_link(server):
    return f"{server.url}/teach#once={server.sign_in_code()}"


class Projector:
    def __init__(self, page):
        self.page = page
        self.next = page.locator("#next")
        self.drawer = page.get_by_role("complementary", name="Controls")

    @classmethod
    async def open(cls, pages, server, code, *, origin=None, tamper=None, **options):
        """On a laptop that has opened the teacher link before."""
        origin = origin or classroom(server.url)
        page = await pages.projector(**{"reduced_motion": "reduce"} | options)
        await page.goto(f"{origin}/livez")
        await page.evaluate(SIGN_IN, [origin, server.teacher_key])
        if tamper:
            await Handset(page).tamper(tamper)
        await page.goto(f"{origin}/room/{code}")
        await page.locator("#next").wait_for()
        return cls(page)

    async def shows(self, *texts):
        for text in texts:
            await expect(self.page.locator(".projector")).to_contain_text(text)

    async def offers(self, label):
        await self.page.locator("#next[aria-disabled=false]", has_text=label).wait_for()

    async def press(self, label, key="Space"):
        await self.offers(label)
        await self.page.keyboard.press(key)

    async def voting(self, round):
        heading = self.page.locator(".round-count b", has_text=str(round))
        await self.page.locator("[data-phase=voting]", has=heading).wait_for()

    async def controls(self, tab):
        if not await self.drawer.count():
            await self.page.get_by_role("button", name="Controls").click()
        await button(self.drawer, tab).click()
        return self.drawer

    async def assert_presentable(self):
        """Accessible, and with nothing cut off or scrolled away."""
        await assert_accessible(self.page)
        spilling = await self.page.evaluate(SPILLING)
        assert not spilling, f"These overflow: {spilling}"

    async def hands(self, key):
        await self.enter_hands(key)
        await self.page.keyboard.press("Space")

    async def enter_hands(self, key):
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not await self.page.get_by_text("Take it back").count():  # the first moments of a round take none
                await self.page.keyboard.press(key, delay=10)
