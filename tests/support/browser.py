"""Real pages in the system's Chromium, watched for errors, policy violations and third-party requests."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import async_playwright, expect

# Browsers treat localhost as a secure context, which a classroom address on plain http is not.
HOST = "classroom.test"
PHONE = (390, 844)
SMALL_PHONE = (320, 568)
PROJECTOR = (1280, 720)
PATIENCE_MS = 30_000
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# The address bar's pop-ups cost every new window more than our pages do. Naming any replaces Playwright's own
# list, so the rest repeat the part of it that bears on these tests.
UNWANTED_FEATURES = """WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch"""

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`${event.violatedDirective} blocked ${event.blockedURI}`)))"""

expect.set_options(timeout=PATIENCE_MS)


def classroom(url):
    """A loopback address, as a browser in a classroom would see it."""
    return url.replace("127.0.0.1", HOST, 1)


def launch_options(*more_flags):
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    assert path, "The browser tests need Chromium on the PATH; scripts/test says how to install it."
    flags = [
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        f"--disable-features={','.join(UNWANTED_FEATURES.split())}",
    ]
    return {"executable_path": path, "args": [*flags, *more_flags]}


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**launch_options())
        yield browser
        await browser.close()


class Pages:
    """Opens each page as a device of its own, with separate storage. Options go to Playwright's `new_context`."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    async def phone(self, url=None, *, size=PHONE, **options):
        return await self.open(url, size, has_touch=True, is_mobile=True, **options)

    async def projector(self, url=None, *, size=PROJECTOR, **options):
        return await self.open(url, size, **options)

    async def open(self, url, size, **options):
        context = await self.browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.faults.append(f"{error.error}\n{error.error.stack}"))
        context.on("request", self.note_third_party)
        await context.add_init_script(REPORT_VIOLATIONS)
        page = await context.new_page()
        if url:
            await page.goto(classroom(url))
        return page

    def note_third_party(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in (HOST, "127.0.0.1"):
            self.faults.append(f"A request went to {request.url}")

    async def close(self):
        for context in self.contexts:
            await context.close()
        assert not self.faults, "\n".join(self.faults)


async def assert_accessible(page):
    """Fail on whatever axe rates serious or critical."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    # Contrast is misjudged halfway through a fade.
    await page.evaluate("""document.getAnimations()
        .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
        .forEach((animation) => animation.finish())""")
    report = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    serious = [
        f"{violation['id']}: {node['html']}\n{node['failureSummary']}"
        for violation in report["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)
