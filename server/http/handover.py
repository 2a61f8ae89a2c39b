"""Passes each new WebSocket to its room's worker, so that one process reads and writes that room's log.

This only saves work. Any worker can serve any room, and does so when the room's own is dead or slow to answer.
"""

import asyncio
import errno
import socket
import zlib
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from .. import limits

ANSWER_SECONDS = 2
RETRY_SECONDS = 0.05
READY = b"!"
HEAD_BYTES = 4096  # any system sends this much in one piece. A connection with a longer request stays where it is

Adopt = Callable[[socket.socket, bytes], Coroutine[None, None, None]]


@dataclass(frozen=True)
class Workers:
    count: int
    folder: Path  # private to them, for a Unix socket and a lock each


class Handover:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._number: int | None = None  # this worker's
        self._tasks: set[asyncio.Task[None]] = set()

    def give(self, code: str, transport: asyncio.Transport, head: bytes, keep: Callable[[bytes], None]) -> None:
        """`head` is what has been read. If the connection stays in this worker, `keep` is called with that."""
        if self._worker_for(code) == self._number or len(head) > HEAD_BYTES:
            keep(head)
        else:
            transport.pause_reading()
            self._start(self._give(code, transport, head, keep))

    async def take_all(self, adopt: Adopt) -> None:
        """Runs for as long as this worker does. A worker that replaces another takes over its number."""
        self._number, lock = await self._free_number()
        path = self._workers.folder / str(self._number)
        path.unlink(missing_ok=True)
        with lock, socket.socket(socket.AF_UNIX) as listener:
            listener.bind(str(path))
            listener.listen(limits.SEATS)  # the system may allow less
            listener.setblocking(False)
            while True:
                try:
                    line, _ = await asyncio.get_running_loop().sock_accept(listener)
                    self._start(_take(line, adopt))
                except OSError:  # such as no more open files
                    await asyncio.sleep(ANSWER_SECONDS)

    def _worker_for(self, code: str) -> int:
        return zlib.crc32(code.encode()) % self._workers.count

    async def _free_number(self) -> tuple[int, FileLock]:
        while True:
            for number in range(self._workers.count):
                with suppress(Timeout):
                    (lock := FileLock(self._workers.folder / f"{number}.lock")).acquire(blocking=False)
                    return number, lock
            await asyncio.sleep(1)  # the worker that this one replaces is still stopping

    async def _give(self, code: str, transport: asyncio.Transport, head: bytes, keep: Callable[[bytes], None]) -> None:
        given = False
        with suppress(OSError), socket.socket(socket.AF_UNIX) as line:
            line.setblocking(False)
            async with asyncio.timeout(ANSWER_SECONDS):
                while line.connect_ex(str(self._workers.folder / str(self._worker_for(code)))) == errno.EAGAIN:
                    await asyncio.sleep(RETRY_SECONDS)  # its queue is full, as a whole hall is arriving
                ready = await asyncio.get_running_loop().sock_recv(line, len(READY))
            if ready and not transport.is_closing():
                given = socket.send_fds(line, [head], [transport.get_extra_info("socket").fileno()]) > 0
        if given:
            transport.close()  # only this process's hold on it
        elif not transport.is_closing():
            transport.resume_reading()
            keep(head)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)


async def _take(line: socket.socket, adopt: Adopt) -> None:
    loop, sent = asyncio.get_running_loop(), asyncio.Event()
    with suppress(OSError), line:  # the giver may have stopped waiting
        line.send(READY)
        loop.add_reader(line, sent.set)
        try:
            await sent.wait()
        finally:
            loop.remove_reader(line)
        head, descriptors, _, _ = socket.recv_fds(line, HEAD_BYTES, 1)
        for descriptor in descriptors:
            await adopt(socket.socket(fileno=descriptor), head)
