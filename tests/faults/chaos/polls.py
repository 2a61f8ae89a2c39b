"""A phone on plain HTTP, behind as much of a WebSocket's interface as a `Person` uses."""

import asyncio
import json
from urllib.parse import urlsplit

from tests.support.poll_line import PollLine

HOLD_SECONDS = 1
LONGEST_GAP = 0.1  # between held polls, so that some news falls there
SWITCH = 0.05  # the chance that a request goes on a new connection, and so perhaps to another server
REPLIES = ("ack", "tapped", "error")


class Polls:
    """As the page does, it keeps one poll held for news, and sends its messages one at a time beside that."""

    def __init__(self, person, patience):
        self.transport = self
        self._person, self._patience = person, patience
        self._heard, self._unsent = asyncio.Queue(), asyncio.Queue()
        self._reading = asyncio.Event()
        self._reading.set()
        self._lines = {}  # by use
        self._tasks = [asyncio.create_task(work()) for work in (self._listen, self._speak)]
        for task in self._tasks:
            task.add_done_callback(lambda done: done.cancelled() or self._heard.put_nowait(done.exception()))

    async def send(self, text):
        self._unsent.put_nowait(json.loads(text))

    async def recv(self):
        await self._reading.wait()
        if isinstance(heard := await self._heard.get(), Exception):
            raise heard
        return json.dumps(heard)

    def pause_reading(self):
        self._reading.clear()

    def resume_reading(self):
        self._reading.set()

    def abort(self):
        for task in self._tasks:
            task.cancel()
        for line in self._lines.values():
            line.writer.transport.abort()
        self._heard.put_nowait(ConnectionAbortedError())

    async def _listen(self):
        mark = None
        while True:
            answer = await self._ask("news", mark=mark, wait=HOLD_SECONDS)
            mark = answer["mark"]
            for message in answer["messages"]:
                self._heard.put_nowait(message)
                if message["type"] == "error":
                    raise ConnectionRefusedError
            await asyncio.sleep(self._person.luck.uniform(0, LONGEST_GAP))

    async def _speak(self):
        while True:
            answer = await self._ask("messages", message=await self._unsent.get())
            if not (replies := [message for message in answer["messages"] if message["type"] in REPLIES]):
                raise ConnectionResetError  # so that the person sends it again after the next welcome
            for reply in replies:
                self._heard.put_nowait(reply)

    async def _ask(self, use, **fields):
        luck = self._person.luck
        async with asyncio.timeout(self._patience):
            if use in self._lines and (self._lines[use].reader.at_eof() or luck.random() < SWITCH):
                self._lines.pop(use).writer.close()
            if use not in self._lines:
                address = urlsplit(luck.choice(self._person.addresses))
                self._lines[use] = await PollLine.open(address.port, address.path.removeprefix("/ws/"))
            line = self._lines[use]
            line.writer.write(line.request(hello=self._person.hello, **fields))
            return await line.read()
