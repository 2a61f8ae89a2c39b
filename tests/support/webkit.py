"""The engine of an iPhone's Safari, as Debian builds it: WebKitGTK on a virtual screen, driven by W3C WebDriver."""

import shutil
from contextlib import asynccontextmanager

import httpx

from tests.support.ports import is_listening
from tests.support.process import Process
from tests.support.waiting import PATIENCE, eventually

QUIET = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}


class Driver(Process):
    def command(self):
        assert shutil.which("WebKitWebDriver"), (
            "This test needs Linux and WebKitWebDriver, which scripts/test installs."
        )
        return ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", f"--port={self.port}"]

    def is_ready(self):
        return is_listening(self.port)


class WebKitPage:
    def __init__(self, client, session):
        self._client, self._session = client, session

    async def _post(self, command, **body):
        answer = await self._client.post(f"/session/{self._session}/{command}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    async def goto(self, url):
        await self._post("url", url=url)

    async def reload(self):
        await self._post("refresh")

    async def evaluate(self, expression):
        return await self._post("execute/sync", script=f"return {expression}", args=[])

    async def shows(self, *texts):
        async def page_shows_texts():
            shown = await self.evaluate("document.body.textContent")
            return all(text in shown for text in texts)

        await eventually(page_shows_texts)

    async def click(self, selector):
        [element] = (await self._post("element", using="css selector", value=selector)).values()
        await self._post(f"element/{element}/click")


@asynccontextmanager
async def webkit(folder):
    home = dict.fromkeys(("XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "TMPDIR"), str(folder))
    with Driver(folder, QUIET | home) as driver:
        address = f"http://127.0.0.1:{driver.port}"
        async with httpx.AsyncClient(base_url=address, timeout=PATIENCE, trust_env=False) as client:
            wishes = {"alwaysMatch": {"timeouts": {"implicit": 1000 * PATIENCE // 2}}}
            answer = await client.post("/session", json={"capabilities": wishes})
            assert answer.is_success, f"{answer.text}\n{driver.output}"
            yield WebKitPage(client, answer.json()["value"]["sessionId"])
