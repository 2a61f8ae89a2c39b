"""What the machine under the server does to it: its clock, its console, its adapters, its ports and its proxy."""

import asyncio
import errno
import signal
import socket
import ssl
from types import SimpleNamespace

import httpx
import pytest

from sealed_majority.engine.errors import InputError
from sealed_majority.server.http.network import Network
from sealed_majority.server.startup.launch import listen
from sealed_majority.server.startup.open_files import allow_many_sockets
from tests.support.nginx import USUAL_OPEN_FILES, Nginx

# Only the server's own idea of the time changes.
SET_BACK = "import signal, time; real = time.time\ndef set_back(*_): time.time = lambda: real() - 3600\n"
UNREAD_LOGS = """import os
from sealed_majority.server.startup import log_writer
log_writer.WAITING_LINES = 5
unread, pipe = os.pipe()
os.set_blocking(pipe, False)
while os.write(pipe, bytes(1 << 20)) == 1 << 20: pass
os.set_blocking(pipe, True)
os.dup2(pipe, 2)"""


async def test_setting_the_clock_back_does_not_stretch_the_round(start_altered_server, classroom):
    server = start_altered_server(SET_BACK + "signal.signal(signal.SIGUSR1, set_back)")
    room = await classroom(server, rounds=1, seconds=2)
    voter, silent = await room.seat(), await room.seat()
    assert await voter.vote(await room.start(), "LEFT")
    server.process.send_signal(signal.SIGUSR1)
    await asyncio.sleep(0.05)  # the countdown is rounded to hundredths
    assert (await room.reopen(silent, server)).welcome["clock"]["remaining"] < 2
    assert (await room.teacher.expect("result", "clock"))["type"] == "result"


async def test_a_round_is_not_stretched_by_a_server_that_starts_with_its_clock_behind(
    server_on_redis, start_altered_server, classroom
):
    behind = start_altered_server(SET_BACK + "set_back()", redis=server_on_redis.redis)
    room = await classroom(server_on_redis, seconds=30)
    await room.start()
    assert 0 < (await room.seat(behind)).welcome["clock"]["remaining"] <= 30


async def test_logs_that_nobody_reads_hold_up_neither_the_class_nor_the_exit(start_altered_server, classroom):
    server = start_altered_server(UNREAD_LOGS)
    rooms = [await classroom(server) for _ in range(10)]  # each is logged
    student = await rooms[-1].seat()
    assert await student.vote(await rooms[-1].start(), "LEFT")
    assert await asyncio.to_thread(server.stop) == -signal.SIGTERM


def test_a_link_local_address_comes_after_all_others(monkeypatch):
    adapters = {"Ethernet": "169.254.7.7", "Hyper-V Virtual Ethernet": "10.0.0.7", "Wi-Fi": "192.168.1.7"}
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    expected = ["http://192.168.1.7:80", "http://10.0.0.7:80", "http://169.254.7.7:80"]
    assert Network("0.0.0.0", 80, None, ()).addresses() == expected


@pytest.mark.parametrize("taken", ["127.0.0.1", "::1", "192.168.1.7"])
def test_a_port_that_another_program_has_on_one_address_is_in_use(monkeypatch, taken):
    def bind_as_windows_does(address, **_):
        if address == (taken, 8000):
            raise OSError(errno.EADDRINUSE, "in use")
        return SimpleNamespace(close=lambda: None)

    monkeypatch.setattr(socket, "create_server", bind_as_windows_does)
    monkeypatch.setattr("sealed_majority.server.startup.launch.own_addresses", lambda: ["192.168.1.7"])
    assert listen("0.0.0.0", 8001)
    with pytest.raises(InputError, match="port 8000 is in use"):
        listen("0.0.0.0", 8000)


async def test_nginx_redirects_plain_http_and_holds_more_phones_than_the_usual_limit_allows(
    server, wires, cleanup, tmp_path
):
    nginx = Nginx(tmp_path)
    nginx.upstream = server
    cleanup.enter_context(nginx)
    async with httpx.AsyncClient(trust_env=False) as client:
        moved = await client.get(f"http://127.0.0.1:{nginx.plain_port}/majority/?a=b", headers={"Host": "example.edu"})
    assert (moved.status_code, moved.headers["Location"]) == (301, "https://example.edu/majority/?a=b")

    allow_many_sockets()
    tls = ssl.create_default_context(cafile=tmp_path / "certificates" / "fullchain.pem")
    tls.check_hostname = False
    proxy = SimpleNamespace(socket_url=lambda code: f"wss://127.0.0.1:{nginx.port}/majority/ws/{code}")
    code = server.create_room()["code"]
    phones = [await wires.open(proxy, code, ssl=tls) for _ in range(USUAL_OPEN_FILES // 2 + 10)]
    assert (await phones[-1].ask("join"))["type"] == "welcome"
