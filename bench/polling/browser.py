"""What a browser does with a page's requests: its usual headers, and connections that are kept alive."""

import asyncio
import socket
from collections.abc import Callable

import httptools

# As Chrome for Android sends them from a page on HTTPS.
HEADERS = (
    "Host: 127.0.0.1:{port}\r\n"
    "Connection: keep-alive\r\n"
    'sec-ch-ua-platform: "Android"\r\n'
    "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.{build}.0 Mobile Safari/537.36\r\n"
    'sec-ch-ua: "Chromium";v="140", "Not=A?Brand";v="24", "Google Chrome";v="140"\r\n'
    "sec-ch-ua-mobile: ?1\r\n"
    "Accept: */*\r\n"
    "Sec-Fetch-Site: same-origin\r\n"
    "Sec-Fetch-Mode: cors\r\n"
    "Sec-Fetch-Dest: empty\r\n"
    "Referer: http://127.0.0.1:{port}/join/BCDFGH\r\n"
    "Accept-Encoding: gzip, deflate, br, zstd\r\n"
    "Accept-Language: en-GB,en;q=0.9\r\n"
)
OnAnswer = Callable[[bytes], None]


class Browser:
    def __init__(self, port: int, build: int):
        self.port = port
        self.idle: list[Connection] = []
        self._headers = HEADERS.format(port=port, build=build)

    def get(self, path: str, on_answer: OnAnswer) -> None:
        self.send(f"GET {path} HTTP/1.1\r\n{self._headers}\r\n".encode(), on_answer)

    def post(self, path: str, kind: str, body: bytes, on_answer: OnAnswer) -> None:
        own = f"Origin: http://127.0.0.1:{self.port}\r\nContent-Type: {kind}\r\nContent-Length: {len(body)}\r\n"
        self.send(f"POST {path} HTTP/1.1\r\n{self._headers}{own}\r\n".encode() + body, on_answer)

    def send(self, request: bytes, on_answer: OnAnswer) -> None:
        (self.idle.pop() if self.idle else Connection(self)).ask(request, on_answer)


class Connection:
    """A bare socket, as any HTTP client for Python takes more CPU for a request than the servers do."""

    def __init__(self, browser: Browser):
        self._browser = browser
        self._parser = httptools.HttpResponseParser(self)
        self._socket = socket.create_connection(("127.0.0.1", browser.port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._used = False
        asyncio.get_running_loop().add_reader(self._socket, self._read)

    def ask(self, request: bytes, on_answer: OnAnswer) -> None:
        self._request, self._on_answer, self._body = request, on_answer, b""
        self._socket.sendall(request)

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        if self._parser.get_status_code() != 200:
            raise SystemExit(f"A phone was refused: {self._body!r}")
        self._used = True
        self._browser.idle.append(self)
        self._on_answer(self._body)

    def _read(self) -> None:
        try:
            data = self._socket.recv(65_536)
        except ConnectionResetError:
            data = b""
        if data:
            self._parser.feed_data(data)
            return
        asyncio.get_running_loop().remove_reader(self._socket)
        self._socket.close()
        if self in self._browser.idle:
            self._browser.idle.remove(self)
        elif self._used:  # the server closed it for being idle, just as it was taken
            self._browser.send(self._request, self._on_answer)
        else:
            raise SystemExit("The server dropped a connection.")
