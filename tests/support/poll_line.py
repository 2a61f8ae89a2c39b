"""One kept-alive connection to /poll, which does nothing by itself."""

import asyncio
import gzip
import json

from tests.support.noisy_student import request
from tests.support.waiting import PATIENCE


class PollLine:
    def __init__(self, code, reader, writer):
        self.path, self.reader, self.writer = f"/poll/{code}", reader, writer
        self.hello, self.mark = {"type": "join"}, None

    @classmethod
    async def open(cls, port, code):
        return cls(code, *await asyncio.open_connection("127.0.0.1", port))

    def request(self, headers="Accept-Encoding: gzip", **fields):
        return request(self.path, {"hello": self.hello, "mark": self.mark, **fields}, headers)

    async def read(self):
        async with asyncio.timeout(PATIENCE):
            self.head = await self.reader.readuntil(b"\r\n\r\n")
            body = await self.reader.readexactly(int(self.head.partition(b"content-length:")[2].split()[0]))
        return json.loads(gzip.decompress(body) if b"content-encoding: gzip" in self.head else body)

    async def hear(self):
        """The types of the next answer's messages."""
        answer = await self.read()
        self.messages, self.mark = answer["messages"], answer["mark"]
        return [message["type"] for message in self.messages]

    async def ask(self, **fields):
        self.writer.write(self.request(**fields))
        return await self.hear()

    async def is_closed(self):
        return await asyncio.wait_for(self.reader.read(), PATIENCE) == b""
