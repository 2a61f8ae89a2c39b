"""A TCP proxy on loopback that misbehaves as classroom networks do."""

import asyncio
import time
from contextlib import suppress

REFUSAL = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Link(asyncio.Protocol):
    """One end of a proxied connection."""

    def __init__(self, wifi, peer=None):
        self.wifi = wifi
        self.peer = peer
        self.from_server = peer is not None
        self.silent = False
        self.is_socket = False
        self.dialling = None

    def connection_made(self, transport):
        self.transport = transport
        self.wifi.links.add(self)
        if self.wifi.down:
            transport.abort()

    def data_received(self, data):
        if self.silent:
            return
        self.wifi.heard.append((time.time(), self.from_server, data))
        if self.peer:
            self.peer.transport.write(data)
            return
        self.is_socket = b"upgrade: websocket" in data.lower()
        if self.is_socket and self.wifi.upgrades == "refused":
            self.transport.write(REFUSAL)
        elif self.is_socket and self.wifi.upgrades == "ignored":
            self.silent = True
        else:
            self.transport.pause_reading()
            self.dialling = asyncio.create_task(self.dial(data))

    async def dial(self, first):
        try:
            _, self.peer = await asyncio.get_running_loop().create_connection(
                lambda: Link(self.wifi, self), "127.0.0.1", self.wifi.server.port
            )
        except OSError:
            self.transport.abort()
        else:
            self.peer.transport.write(first)
            self.transport.resume_reading()

    def connection_lost(self, _):
        self.wifi.links.discard(self)
        if self.peer and not self.silent:
            self.peer.transport.close()


class Wifi:
    """`upgrades` is "carried", "refused" or "ignored", and applies to WebSockets opened from then on."""

    def __init__(self, server, upgrades="carried"):
        self.server = server
        self.upgrades = upgrades
        self.down = False
        self.links = set()
        self.heard = []  # when, whether from the server, and what

    async def __aenter__(self):
        self._listener = await asyncio.get_running_loop().create_server(lambda: Link(self), "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.switch_off()
        with suppress(OSError):
            await asyncio.gather(*(link.dialling for link in self.links if link.dialling))
        self.switch_off()
        await asyncio.sleep(0)

    @property
    def sockets(self):
        """The WebSockets that it is carrying."""
        return {link for link in self.links if link.is_socket and link.peer and not link.silent}

    def switch_off(self):
        self.down = True
        for link in list(self.links):
            link.transport.abort()

    def switch_on(self):
        self.down = False

    def silence_sockets(self):
        """Leave them open but carry nothing, as when a phone sleeps or changes network."""
        for link in self.sockets:
            link.silent = link.peer.silent = True
