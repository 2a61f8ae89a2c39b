"""One process that runs jobs, at a low scheduling priority. It is started when first needed, and again if it dies."""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress


class Worker:
    """`preload` does nothing when called. Sending it to the process makes the process import its module."""

    def __init__(self, preload: Callable[[], None] | None) -> None:
        self._preload = preload
        self._pool: ProcessPoolExecutor | None = None
        self._pid: Future[int] | None = None

    def start(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_set_up_process)
            self._pid = self._pool.submit(os.getpid)
            if self._preload:
                self._pool.submit(self._preload)
        return self._pool

    async def run(self, job: Callable[[], object]) -> object:
        try:
            return await asyncio.wrap_future(self.start().submit(job))
        except BrokenExecutor:
            self._pool = None
            raise

    def interrupt(self) -> None:
        """End the process, which is the only way to stop a job. The next job starts another."""
        if self._pool and self._pid:
            self._pid.add_done_callback(_end_process)  # it may still be starting
            self._pool.shutdown(wait=False)
            self._pool = None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _end_process(pid: Future[int]) -> None:
    with suppress(OSError, BrokenExecutor):  # it has ended already
        os.kill(pid.result(), signal.SIGTERM)


def _set_up_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and the server stops this one
    if sys.platform != "win32":
        os.nice(10)
    gc.set_threshold(50_000)  # a job may make a million objects, which would be scanned again and again
    end_with_parent()


def end_with_parent() -> None:
    """A server that is killed outright cannot stop its children, so they watch for it."""

    def watch() -> None:
        parent.join()  # type: ignore[union-attr]
        os._exit(0)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, daemon=True).start()
