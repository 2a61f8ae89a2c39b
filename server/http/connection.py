"""One HTTP connection, until it closes or becomes a WebSocket."""

import asyncio
import logging
import socket
from contextlib import suppress

from starlette.datastructures import Headers
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from .. import limits
from .access import forwarded_for
from .deadline import Deadline
from .intake import Intake
from .poll_shortcut import PollShortcut
from .services import Services

STOPPING_SECONDS = 1.5  # less than uvicorn waits before it cancels requests, with a traceback for each

# Any client could fill the log with these.
_BAD_REQUESTS = ("Invalid HTTP request received.", "Unsupported upgrade request.")
logging.getLogger("uvicorn.error").addFilter(lambda record: record.msg not in _BAD_REQUESTS)


class _Pipelined(Exception):
    """Stops the parser."""


class BoundedHttp(HttpToolsProtocol):
    """uvicorn would wait for ever for a client to send or to read, and hold any number of requests of any size."""

    _awaiting_head = False
    _mid_request = False  # uvicorn has parsed only part of one
    _head_bytes = 0
    _unread_timer: asyncio.TimerHandle | None = None
    _pipelined = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        with suppress(OSError):  # asyncio's own loops leave Nagle's algorithm on for a socket that we opened
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._services: Services = self.app_state["services"]
        self._timeout = Deadline()  # for whatever the connection is waiting for
        self._intake = Intake(self._services.scheduler, transport, self._take_turn)
        self._shortcut = PollShortcut(
            self._services, self.server_state, self._intake, self._timeout, self._parse, self._begin_request
        )
        self._await_head()

    def data_received(self, data: bytes) -> None:
        if not self._shortcut.take_at_once(data):
            self._intake.receive(data)

    def on_message_begin(self) -> None:
        if self._is_answering():
            self._ignore_pipelined_requests()
            raise _Pipelined
        super().on_message_begin()
        self._mid_request = True
        self.scope["intake"] = self._intake  # type: ignore[typeddict-unknown-key]
        self._await_head()

    def on_headers_complete(self) -> None:
        self._begin_request(forwarded_for(Headers(raw=self.headers)))
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._mid_request = False
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        if not self._pipelined:
            super().send_400_response(msg)

    def on_response_complete(self) -> None:
        self._intake.settle()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._intake.close()
        self.transport.resume_reading()
        super().handle_websocket_upgrade()
        del self._shortcut, self.parser  # no `connection_lost` will come to free them

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unread_timer = self.loop.call_later(limits.UNREAD_ANSWER_SECONDS, self._intake.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._unread_timer:
            self._unread_timer.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        self.resume_writing()
        self._intake.close()
        if self._shortcut.poll:
            self._shortcut.poll.close()
        del self._shortcut  # each refers to the other, and a request's bytes would wait for the garbage collector
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """uvicorn waits for open requests before it stops the application, and a poll would keep it waiting."""
        self._services.registry.stop()
        self.loop.call_later(STOPPING_SECONDS, self._intake.abort)  # a client may never finish sending, or reading
        self._close_when_answered()

    def _take_turn(self, data: bytes) -> None:
        if self._shortcut.poll:
            self._ignore_pipelined_requests()
        elif self._mid_request or self._is_answering() or self._pipelined or self.flow.write_paused:
            self._parse(data)
        else:
            self._shortcut.take_in_turn(data)

    def _is_answering(self) -> bool:
        return bool(self.cycle and not self.cycle.response_complete)

    def _begin_request(self, forwarded: str) -> tuple[str, bool]:
        """Its head is whole. Returns who is calling."""
        self._unset_keepalive_if_required()
        self._stop_waiting()
        caller = self._services.network.caller(self.client, self.server, forwarded)
        if forwarded:  # a proxy uses one connection for one caller after another
            self._intake.address, self._intake.keyed = caller[0], False
        return caller

    def _ignore_pipelined_requests(self) -> None:
        """No browser pipelines. A client that does must send the rest again after a close (RFC 9112, 9.3.2)."""
        self._pipelined = True
        self._close_when_answered()

    def _close_when_answered(self) -> None:
        if self._shortcut.poll:
            self._shortcut.closing = True
        else:
            super().shutdown()

    def _parse(self, data: bytes) -> None:
        if self._pipelined:
            return
        if not (self._mid_request or self._is_answering()):
            self._await_head()  # even an empty line, which begins no request, stops uvicorn's own timer
        super().data_received(data)
        self._head_bytes += len(data) if self._awaiting_head else 0
        too_big = self._head_bytes > limits.REQUEST_HEAD_BYTES or len(self.headers or ()) > limits.REQUEST_HEADERS
        if too_big and not self.transport.is_closing():
            self.send_400_response(
                f"A request's head can be up to {limits.REQUEST_HEAD_BYTES} bytes, in {limits.REQUEST_HEADERS} headers."
            )

    def _await_head(self) -> None:
        if not self._awaiting_head:
            self._awaiting_head = True
            self._timeout.set(limits.HELLO_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        self._timeout.clear()
        self._awaiting_head, self._head_bytes = False, 0
