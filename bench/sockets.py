"""A WebSocket with no event loop, so that one core can play thousands."""

import json
import socket
from collections import deque

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from bench.servers import Ours

PATIENCE_SECONDS = 60


class Socket:
    def __init__(self, server: Ours, code: str, **hello: object):
        self.socket = socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.protocol = ClientProtocol(parse_uri(server.socket_url(code)), max_size=None)
        self.received = 0
        self._unread: deque[dict] = deque()
        self.protocol.send_request(self.protocol.connect())
        self._flush()
        while self.protocol.state is not State.OPEN:
            self.read()
        self.send(**hello)
        self.welcome = self.expect("welcome")

    def send(self, **message: object) -> None:
        self.protocol.send_text(json.dumps(message).encode())
        self._flush()

    def read(self) -> list[dict]:
        if not (data := self.socket.recv(2**16)):
            raise SystemExit("The server closed a connection.")
        self.received += len(data)
        self.protocol.receive_data(data)
        frames = [event for event in self.protocol.events_received() if isinstance(event, Frame)]
        return [json.loads(frame.data) for frame in frames if frame.opcode is Opcode.TEXT]

    def expect(self, type: str) -> dict:
        """Skips to the next message of this type."""
        while True:
            while not self._unread:
                self._unread.extend(self.read())
            message = self._unread.popleft()
            if message["type"] == type:
                return message
            if message["type"] == "error":
                raise SystemExit(f"Waiting for `{type}`, a client was refused: {message['message']}")

    def _flush(self) -> None:
        self.socket.sendall(b"".join(self.protocol.data_to_send()))
