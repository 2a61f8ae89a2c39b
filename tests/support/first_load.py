"""What a phone with an empty cache fetches before it shows its seat, counted on the wire."""

import re
from typing import NamedTuple

from tests.support.browser import classroom
from tests.support.wifi import Wifi

MOST_REQUESTS, MOST_BYTES = 4, 40_000
NOTE_MOMENTS = """(shown) => {
    const now = () => (performance.timeOrigin + performance.now()) / 1000;
    addEventListener("submit", () => (window.pressedAt = now()));
    new MutationObserver(() => document.querySelector(shown) && (window.seatedAt ??= now()))
        .observe(document, { childList: true, subtree: true });
}"""


class FirstLoad(NamedTuple):
    paths: list[str]  # the WebSocket's handshake is one
    received: int  # bytes, with headers and the socket's messages
    seconds: float  # from opening the first address
    seconds_from_join: float | None


async def first_load(page, server, code, *, typed=False, upgrades="carried", shown="header .name"):
    """By the QR code's link, or by typing the code the moment that the entry page has loaded."""
    await page.add_init_script(f"({NOTE_MOMENTS})({shown!r})")
    async with Wifi(server, upgrades) as wifi:
        await page.goto(classroom(wifi.url if typed else f"{wifi.url}/join/{code}"))
        if typed:
            await page.get_by_label("The code").fill(code)
            await page.keyboard.press("Enter")
        await page.wait_for_function("() => window.seatedAt")
        opened, pressed, seated = await page.evaluate("[performance.timeOrigin / 1000, window.pressedAt, seatedAt]")
        await page.close()
    before = [(from_server, data) for at, from_server, data in wifi.heard if at < seated]
    sent = b"".join(data for from_server, data in before if not from_server).decode("latin-1")
    received = sum(len(data) for from_server, data in before if from_server)
    paths = re.findall(r"(?:GET|HEAD|POST) ([^\s?]+)\S* HTTP/1", sent)
    return FirstLoad(paths, received, seated - opened, pressed and seated - pressed)
