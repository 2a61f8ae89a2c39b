"""Passes each new WebSocket to its room's worker, so that one process reads and writes that room's log.

This only saves work. Any worker can serve any room, and does so when the room's own is dead or slow to answer.
"""

import asyncio
import socket
import time
import zlib
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

ANSWER_SECONDS = 2
AT_A_TIME = 64  # so that a whole hall's arrival does not make a worker slow to answer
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
        self._places = [asyncio.Semaphore(AT_A_TIME) for _ in range(workers.count)]
        self._stuck_until = [0.0] * workers.count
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
            listener.listen(AT_A_TIME * self._workers.count)
            listener.setblocking(False)
            while True:
                try:
                    self._start(_take(listener.accept()[0], adopt))
                except BlockingIOError:
                    await _readable(listener)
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
        number, given = self._worker_for(code), False
        async with self._places[number]:
            try:
                given = time.monotonic() > self._stuck_until[number] and await self._send(number, transport, head)
            except TimeoutError:
                self._stuck_until[number] = time.monotonic() + ANSWER_SECONDS
            except OSError:
                pass  # it is dead, or has yet to start
        if given:
            transport.close()  # only this process's hold on it
        elif not transport.is_closing():
            transport.resume_reading()
            keep(head)

    async def _send(self, number: int, transport: asyncio.Transport, head: bytes) -> bool:
        with socket.socket(socket.AF_UNIX) as line:
            line.setblocking(False)
            line.connect(str(self._workers.folder / str(number)))
            if not await _answer_on(line) or transport.is_closing():
                return False
            socket.send_fds(line, [head], [transport.get_extra_info("socket").fileno()])
            # Wait for the taker to hang up: macOS may lose a descriptor that is closed in transit (bpo-14669).
            with suppress(OSError):
                await _answer_on(line)
            return True

    def _start(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)


async def _take(line: socket.socket, adopt: Adopt) -> None:
    with suppress(OSError), line:  # the giver may have stopped waiting
        line.send(READY)
        await _readable(line)
        head, descriptors, _, _ = socket.recv_fds(line, HEAD_BYTES, 1)
        for descriptor in descriptors:
            await adopt(socket.socket(fileno=descriptor), head)


async def _answer_on(line: socket.socket) -> bytes:
    async with asyncio.timeout(ANSWER_SECONDS):
        return await asyncio.get_running_loop().sock_recv(line, len(READY))


async def _readable(line: socket.socket) -> None:
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(line, readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(line)
