"""Sending answers: compressed, a piece at a time, and within one budget for those that nobody is reading."""

import asyncio
import gzip
import socket
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property, partial

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .. import limits
from .access import holds_key
from .intake import Intake

PIECE_BYTES = 32 * 1024
WORTH_COMPRESSING_BYTES = 2000
GZIP_WINDOW_BITS = 16 + zlib.MAX_WBITS  # how zlib is asked for a gzip header

gzipped = partial(gzip.compress, compresslevel=1, mtime=0)
_compressor = ThreadPoolExecutor(1)


class WithOwnEnding(Response):
    """An answer that is the same for a whole class but for a short ending, so that one copy serves them all."""

    def __init__(self, shared: Response, ending: bytes) -> None:
        super().__init__(shared.body, headers={**shared.headers, "content-length": str(len(shared.body) + len(ending))})
        self._ending = ending

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        await send({"type": "http.response.body", "body": self.body, "own_ending": self._ending})


class LargeAnswer:
    """One copy serves all who were given the same bytes, as a hall that opens a replay is."""

    def __init__(self, body: bytes) -> None:
        self.body = body
        self.readers: set[Intake] = set()

    async def compressed(self, ending: bytes) -> tuple[bytes, bytes]:
        """One gzip stream in two parts, of which the first is shared. Browsers do not read a second stream."""
        start, checksum = await asyncio.shield(self._unfinished_gzip)
        trailer = struct.pack("<II", zlib.crc32(ending, checksum), len(self.body) + len(ending))  # RFC 1952
        return start, zlib.compress(ending, wbits=-zlib.MAX_WBITS) + trailer

    @cached_property
    def _unfinished_gzip(self) -> asyncio.Future[tuple[bytes, int]]:
        def compress(body: bytes) -> tuple[bytes, int]:
            stream = zlib.compressobj(level=1, wbits=GZIP_WINDOW_BITS)
            return stream.compress(body) + stream.flush(zlib.Z_SYNC_FLUSH), zlib.crc32(body)

        return asyncio.get_running_loop().run_in_executor(_compressor, compress, self.body)


class DeliveryMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._unread: dict[bytes, LargeAnswer] = {}  # of callers with no key; the longest stalled comes first

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        start, body, ending = await self._answer(scope, receive)
        intake: Intake = scope["intake"]
        intake.keyed = await holds_key(Request(scope))
        headers = MutableHeaders(scope=start)
        body, ending = (b"", b"") if scope["method"] == "HEAD" else (body, ending)
        compress = len(body) >= WORTH_COMPRESSING_BYTES and _is_plain_text(headers)
        if compress:
            headers.add_vary_header("Accept-Encoding")
            compress = accepts_gzip(Headers(scope=scope))
        if len(body) <= PIECE_BYTES:
            content = gzipped(body + ending) if compress else body + ending
            await send(_describing(start, len(content), compress))
            await send({"type": "http.response.body", "body": content})
            return
        answer = LargeAnswer(body) if intake.keyed else self._share(body)
        del body  # the shared copy is the only one that is kept
        answer.readers.add(intake)
        keep_little_in_the_kernel(intake)
        try:
            content, ending = await answer.compressed(ending) if compress else (answer.body, ending)
            await send(_describing(start, len(content) + len(ending), compress))
            await self._send_in_pieces(send, content, ending, answer)
        finally:
            answer.readers.remove(intake)
            if not answer.readers and self._unread.get(answer.body) is answer:
                del self._unread[answer.body]

    async def _answer(self, scope: Scope, receive: Receive) -> tuple[Message, bytes, bytes]:
        """The route runs to its end first, so that nothing of its own is held while a slow client reads."""
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        await self._app(scope, receive, collect)
        body = b"".join([message.get("body", b"") for message in messages[1:]])
        return messages[0], body, messages[-1].get("own_ending", b"")

    def _share(self, body: bytes) -> LargeAnswer:
        if body not in self._unread:
            while self._unread and len(body) + sum(map(len, self._unread)) > limits.UNREAD_ANSWER_BYTES:
                for reader in self._unread.pop(next(iter(self._unread))).readers:
                    reader.abort()
            self._unread[body] = LargeAnswer(body)
        return self._unread[body]

    async def _send_in_pieces(self, send: Send, content: bytes, ending: bytes, answer: LargeAnswer) -> None:
        for end in range(PIECE_BYTES, len(content) + PIECE_BYTES, PIECE_BYTES):
            await asyncio.sleep(0)  # a fast reader would otherwise hold the event loop to the end
            piece, more = content[end - PIECE_BYTES : end], end < len(content)
            await send({"type": "http.response.body", "body": piece if more else piece + ending, "more_body": more})
            if answer.body in self._unread:
                self._unread[answer.body] = self._unread.pop(answer.body)


def accepts_gzip(request_headers: Headers) -> bool:
    return "gzip" in request_headers.get("accept-encoding", "")


def _is_plain_text(headers: Headers) -> bool:
    """Pictures and workbooks are compressed already, and so are the pages' own files."""
    kinds = ("text/", "application/json", "image/svg")
    return "content-encoding" not in headers and headers.get("content-type", "").startswith(kinds)


def _describing(start: Message, length: int, compressed: bool) -> Message:
    if compressed:
        MutableHeaders(scope=start).update({"Content-Encoding": "gzip", "Content-Length": str(length)})
    return start


def keep_little_in_the_kernel(intake: Intake) -> None:
    """It would otherwise take megabytes for each socket, out of memory that all sockets share."""
    with suppress(OSError, AttributeError):  # Windows has no such option
        intake.transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, PIECE_BYTES)
