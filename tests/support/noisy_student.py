"""A student with the room's code and no key, who sends as much as the server will take.

    await NoisyStudent(server, code).make("pongs", seconds=2)

It talks only to a test's own server on loopback, and every noise stops by itself. Those in TAKE_SEATS join the room.
"""

import asyncio
import itertools
import json
import re
import secrets
from contextlib import suppress

from websockets.frames import Frame, Opcode

MOST_CONNECTIONS = 20_000  # in one call, over all of its reconnections
MOST_WRITES = 20_000  # on one connection
LONGEST_GAME = {"rounds": 1000, "experts": 8, "extra_experts": [{"cycle": "L" + "R" * n} for n in range(3, 30)]}
UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + "A" * 22 + "=="
)


def request(path, body=None, headers="Accept-Encoding: gzip"):
    if body is None:
        return f"GET {path} HTTP/1.1\r\nHost: test\r\n{headers}\r\n\r\n".encode()
    text = json.dumps(body)
    return f"POST {path} HTTP/1.1\r\nHost: test\r\n{headers}\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def message(type, **fields):
    return frame(Opcode.TEXT, json.dumps({"type": type, **fields}).encode())


def long_game():
    """A question for /api/maths/play that nobody has asked before, and whose answer is megabytes long."""
    return {"rules": LONGEST_GAME, "outcomes": "".join(secrets.choice("LR") for _ in range(20)) * 50}


class NoisyStudent:
    def __init__(self, server, code, replay_id="none"):
        self.port, self.code, self.replay_id = server.port, code, replay_id

    async def make(self, noise, seconds, connections=20):
        """One of ALL_NOISES, on many connections at once. Each comes back if it is cut, or the server is down."""
        attempts = iter(range(MOST_CONNECTIONS))

        async def keep_on(nonce):
            for _ in attempts:
                try:
                    await self._connect_once(ALL_NOISES[noise], nonce)
                except (OSError, EOFError):
                    await asyncio.sleep(0.01)

        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*(keep_on(f"noisy {self.code} {number}") for number in range(connections)))

    async def _connect_once(self, noise, nonce):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            await noise(Line(self, nonce, reader, writer))
        finally:
            writer.transport.abort()


class Line:
    """One connection. `nonce` stays the same when it comes back, so it never takes a second seat."""

    def __init__(self, student, nonce, reader, writer):
        self.code, self.replay_id = student.code, student.replay_id
        self.nonce, self.reader, self.writer = nonce, reader, writer

    async def ask(self, make_request):
        """One request after another, reading each answer."""
        for _ in range(MOST_WRITES):
            await self._answer_to(make_request())

    async def keep_polling(self, **fields):
        """As a seat that has its token and has missed nothing, which the server answers by a shorter way."""
        path = f"/poll/{self.code}"
        answer = await self._answer_to(request(path, {"hello": {"type": "join", "nonce": self.nonce}}, "Accept: */*"))
        token, mark = (re.search(rb'"%s":"(.*?)"' % name, answer) for name in (b"token", b"mark"))
        if token and mark:
            again = request(
                path, {"hello": {"type": "join", "token": token[1].decode()}, "mark": mark[1].decode(), **fields}
            )
            await self.ask(lambda: again)

    async def _answer_to(self, data):
        self.writer.write(data)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        return await self.reader.readexactly(int(head.partition(b"content-length:")[2].partition(b"\r")[0] or 0))

    async def stall(self, data):
        """Send, and then neither read nor hang up."""
        self.writer.write(data)
        self.writer.transport.pause_reading()
        await asyncio.Future()

    async def pour(self, data, first=b""):
        """Send the same again and again without waiting for answers, until the server hangs up."""
        ignoring = asyncio.create_task(self._ignore_answers())
        try:
            for block in itertools.chain([first], itertools.repeat(data * (1 + 65_536 // len(data)), MOST_WRITES)):
                if ignoring.done():
                    return
                self.writer.write(block)
                await self.writer.drain()
                await asyncio.sleep(0)
        finally:
            ignoring.cancel()

    async def pour_frames(self, data, first=b"", seated=True):
        self.writer.write(request(f"/ws/{self.code}", headers=UPGRADE))
        await self.reader.readuntil(b"\r\n\r\n")
        if seated:
            self.writer.write(message("join", nonce=self.nonce))
            await self.reader.readuntil(b"}")
        await self.pour(data, first)

    def poll(self, code=None, **hello):
        return request(f"/poll/{code or self.code}", {"hello": hello})

    async def _ignore_answers(self):
        with suppress(OSError):
            while await self.reader.read(65_536):
                pass


def _fresh():
    return secrets.token_hex(16)


_ENDLESS_BODY = b"POST /livez HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n"

_TAPS = b"".join(message("tap", round=round, choice="LEFT") for round in range(1, 201))

TAKE_SEATS = {
    "pongs": lambda line: line.pour_frames(frame(Opcode.PONG)),
    "pings": lambda line: line.pour_frames(frame(Opcode.PING, bytes(125))),
    "empty fragments": lambda line: line.pour_frames(frame(Opcode.CONT, fin=False), frame(Opcode.TEXT, fin=False)),
    "votes": lambda line: line.pour_frames(b"".join(message("vote", round=1, choice=c) for c in ("LEFT", "RIGHT"))),
    "names": lambda line: line.pour_frames(message("name", name="\ufdfa" * 256) + message("name", name="é" * 32)),
    "taps": lambda line: line.pour_frames(_TAPS),
    "peeks": lambda line: line.pour_frames(message("peek")),
    "binary rubbish": lambda line: line.pour_frames(frame(Opcode.BINARY, bytes(60_000))),
    "polls": lambda line: line.ask(lambda: line.poll(type="join", nonce=line.nonce)),
    "polls with a token": lambda line: line.keep_polling(wait=0),
    "polled votes": lambda line: line.keep_polling(message={"type": "vote", "round": 1, "choice": "LEFT"}),
}
NOISES = TAKE_SEATS | {
    "pongs before hello": lambda line: line.pour_frames(frame(Opcode.PONG), seated=False),
    "remote requests": lambda line: line.ask(lambda: line.poll(type="remote", nonce=_fresh())),
    "wrong codes": lambda line: line.ask(lambda: line.poll(_fresh() * 500, type="join", token="1.x")),
    "QR codes": lambda line: line.ask(lambda: request(f"/api/qr.svg?url=http://example.org/{_fresh() * 8}")),
    "calculations": lambda line: line.ask(lambda: request("/api/maths/play", long_game())),
    "unread answers": lambda line: line.stall(request("/api/maths/play", long_game(), headers="Accept: */*")),
    "transcripts": lambda line: line.ask(lambda: request(f"/api/replays/{line.replay_id}")),
    "pages": lambda line: line.ask(lambda: request("/api/site")),
    "pipelined requests": lambda line: line.pour(request("/api/site")),
    "tiny chunks": lambda line: line.pour(b"1\r\nx\r\n", _ENDLESS_BODY),
    "many headers": lambda line: line.ask(lambda: request("/livez", headers="\r\n".join(["a:b"] * 12_000))),
    "unfinished requests": lambda line: line.stall(request("/api/solo", "x" * 60_000, "Pad: " + "x" * 60_000)[:-1]),
    "not HTTP": lambda line: line.pour(b"\x00"),
}
# This one fills the room, until its teacher removes the seats.
ALL_NOISES = NOISES | {"new seats": lambda line: line.ask(lambda: line.poll(type="join", nonce=_fresh()))}
