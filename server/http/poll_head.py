"""What the head of a request to /poll says. A phone sends the same few again and again, so each is parsed once."""

import re
from functools import lru_cache

import httptools
from msgspec import Struct
from starlette.datastructures import Headers

from .. import limits
from ..room.codes import read_code
from .access import forwarded_for
from .delivery import accepts_gzip
from .network import Network

END_OF_HEAD = b"\r\n\r\n"
RECENT_HEADS = 4096


class PollHead(Struct, frozen=True):
    code: str
    body_bytes: int
    keep_alive: bool
    accepts_gzip: bool
    forwarded_for: str


class _Parts:
    def __init__(self) -> None:
        self.url, self.keep_alive = b"", False
        self.headers: list[tuple[bytes, bytes]] = []
        self.parser = httptools.HttpRequestParser(self)

    def on_url(self, url: bytes) -> None:
        self.url += url

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((name.lower(), value.rstrip()))

    def on_headers_complete(self) -> None:
        self.keep_alive = self.parser.should_keep_alive() and self.parser.get_http_version() != "1.0"


@lru_cache(RECENT_HEADS)
def read_poll_head(head: bytes, network: Network) -> PollHead | None:
    """`head` is a POST's, without its blank line. None unless it is an ordinary poll's, with nothing to refuse."""
    parts = _Parts()
    try:
        parts.parser.feed_data(head + END_OF_HEAD)
    except (httptools.HttpParserError, httptools.HttpParserUpgrade):
        return None
    finally:
        del parts.parser  # each refers to the other
    headers = Headers(raw=parts.headers)
    route = re.fullmatch(rf"(?:{re.escape(network.prefix)})?/poll/([A-Za-z]+)", parts.url.decode("latin-1"))
    body_bytes = int(headers.get("content-length", 0))
    if (
        not route
        or not 0 < body_bytes <= limits.PHONE_MESSAGE_BYTES
        or len(headers) > limits.REQUEST_HEADERS
        or "expect" in headers
        or network.foreign_origin(headers.get("origin", ""), headers.get("host", ""))
    ):
        return None
    return PollHead(read_code(route[1]), body_bytes, parts.keep_alive, accepts_gzip(headers), forwarded_for(headers))
