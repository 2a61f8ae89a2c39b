"""Each server's phone, making the requests that its real client makes. `hear` is given the type of each message."""

import asyncio
import gzip
import itertools
from collections.abc import Callable

from msgspec.json import decode, encode

from bench.polling.browser import Browser

Hear = Callable[[str], None]
GZIP = b"\x1f\x8b"


class OurPhone:
    """As web/shared/connection/poll.js."""

    HOLD_SECONDS, GAP_SECONDS = 3, 0.1

    def __init__(self, browser: Browser, path: str, hello: str, hear: Hear):
        self._browser, self._hear = browser, hear
        self._path, self._hello = path.replace("/ws/", "/poll/"), decode(hello)
        self._post({"wait": 0}, self._take_news)

    def vote(self, fields: dict) -> None:
        self._post({"message": {"type": "vote", **fields}}, self._take_reply)

    def _post(self, fields: dict, on_answer: Callable[[bytes], None]) -> None:
        self._browser.post(self._path, "application/json", encode({"hello": self._hello, **fields}), on_answer)

    def _take_reply(self, body: bytes) -> None:
        for message in decode(body)["messages"]:
            if message["type"] in ("ack", "error"):
                self._hear(message["type"])

    def _take_news(self, body: bytes) -> None:
        answer = decode(gzip.decompress(body) if body.startswith(GZIP) else body)
        for message in answer["messages"]:
            self._hear(message["type"])
            if message["type"] == "welcome":  # it stands for any news that came between two requests
                self._hello["token"] = message["token"]
                self._hear({"voting": "prediction"}.get(message["phase"], message["phase"]))
        again = {"mark": answer["mark"], "wait": self.HOLD_SECONDS if answer["mark"] else 0}
        asyncio.get_running_loop().call_later(self.GAP_SECONDS, self._post, again, self._take_news)


class SocketIoPhone:
    """As version 4 of the Engine.IO protocol: one GET is always open, and each packet sent is a POST."""

    SEPARATOR = b"\x1e"
    _cache_busters = itertools.count(10**7)

    def __init__(self, browser: Browser, path: str, hello: str, hear: Hear):
        self._browser, self._hello, self._hear = browser, hello, hear
        self._path = path.replace("websocket", "polling")
        self._listen()

    def vote(self, fields: dict) -> None:
        self._post(b"42%d%s" % (fields["round"], encode(["vote", fields])))

    def _url(self) -> str:
        return f"{self._path}&t={next(self._cache_busters)}"

    def _post(self, packet: bytes) -> None:
        self._browser.post(self._url(), "text/plain;charset=UTF-8", packet, lambda _: None)

    def _listen(self) -> None:
        self._browser.get(self._url(), self._take_news)

    def _take_news(self, body: bytes) -> None:
        for packet in body.split(self.SEPARATOR):
            if packet.startswith(b"0"):
                self._path += f"&sid={decode(packet[1:])['sid']}"
                self._post(self._hello.encode())
            elif packet.startswith(b"43"):
                self._hear("ack")
            elif packet.startswith(b"42"):
                if (kind := decode(packet[2:])[0]) == "result":
                    self._hear("ack")  # the peer leaves out those that close a round
                self._hear(kind)
            elif not packet.startswith(b"40"):
                self._hear("error")
        self._listen()
