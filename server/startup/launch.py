"""Puts the application on a port, in one process or several."""

import contextlib
import errno
import itertools
import socket
import sys
import tempfile
from functools import partial
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from ...engine.errors import InputError
from .. import limits
from ..http.app import create_app
from ..http.connection import BoundedHttp
from ..http.handover import Workers
from ..http.network import own_addresses
from ..http.websocket import WebSocket
from ..jobs.worker import end_with_parent
from ..ticks import next_tick
from .config import Config
from .logs import configure_logs
from .open_files import allow_many_sockets
from .wiring import open_services

BACKLOG = 8192  # a whole hall reconnects at once after a restart; the system may allow less


def listen(host: str, port: int) -> socket.socket:
    try:
        if port and host in ("0.0.0.0", "::"):
            _refuse_a_shared_port(port)
        return _bind(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use. Stop what is using it, or choose another with --port") from None
        reason = error.strerror or error
        raise InputError(f"cannot listen on {host} port {port}: {reason}. Try another --port or --host") from None


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")


def _refuse_a_shared_port(port: int) -> None:
    """Windows and macOS let us take all addresses while another program has one, and that program gets its visitors.

    On any system, one that has only ::1 gets the teacher's link, as localhost leads there first.
    """
    for address in dict.fromkeys(["127.0.0.1", "::1", *own_addresses()]):
        try:
            _bind(address, port).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


def run(config: Config, listener: socket.socket, workers: int) -> None:
    allow_many_sockets()
    if workers > 1:
        with tempfile.TemporaryDirectory(prefix="sealed-majority-") as folder:
            Multiprocess(_server_config(config, Workers(workers, Path(folder))), sockets=[listener]).run()
        return
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(_server_config(config, None)).run(sockets=[listener])


def _server_config(config: Config, workers: Workers | None) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_start_process, config, workers),
        factory=True,
        loop=f"{__package__}.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        http=BoundedHttp,
        ws=WebSocket,
        lifespan="on",
        workers=workers.count if workers else 1,
        backlog=BACKLOG,
        log_config=None,
        access_log=False,
        proxy_headers=False,  # network.py does this, for WebSockets too
        server_header=False,
        timeout_keep_alive=limits.KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
    )


async def _main_loop(self: uvicorn.Server) -> None:
    """As uvicorn's own, but on our ticks, and not ten more times a second. A count of 0 renews the Date header."""
    for count in itertools.cycle((0, 1, 2, 3)):
        if await self.on_tick(count):
            return
        await next_tick()


def _start_process(config: Config, workers: Workers | None) -> Starlette:
    configure_logs()
    end_with_parent()
    uvicorn.Server.main_loop = _main_loop  # type: ignore[method-assign]  # a worker's Server cannot be a subclass
    return create_app(lambda _: open_services(config, workers))
