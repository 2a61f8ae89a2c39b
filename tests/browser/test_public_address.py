"""The two recipes of docs/https.md, with the real Caddy, sshd and ssh."""

import re
import stat
import subprocess
from contextlib import ExitStack
from pathlib import Path
from random import Random
from types import SimpleNamespace

import httpx
import psutil
import pytest
from playwright.async_api import expect

from sealed_majority.server import limits
from sealed_majority.server.http.network import is_loopback, own_addresses
from sealed_majority.server.room.codes import new_code
from tests.support.browser import HOST
from tests.support.caddy import Caddy
from tests.support.projector import Projector
from tests.support.server import PROGRAM, Server
from tests.support.ssh import SOCKET, Sshd, Tunnel
from tests.support.waiting import PATIENCE, eventually

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/https.md").read_text(encoding="utf-8")


def elsewhere():
    """A connection to loopback that is made from this address looks as if another device had made it."""
    found = [address for address in own_addresses() if not is_loopback(address)]
    assert found, "These tests need a network adapter with an IPv4 address. They send nothing through it."
    return found[0]


def serve(start, folder, *options, **details):
    """With no key given, so that it prints a link."""
    server = start(Server(folder / "server", *options, teacher_key="", **details))
    server.teacher_key = subprocess.check_output(
        [*PROGRAM, "teachers", "--data", server.data, "key"], text=True
    ).strip()
    return server


def composed(folder, caddy, start):
    """Each program gets the variables that Compose would give it."""
    text = (ROOT / re.search(r"COMPOSE_FILE=docker-compose.yml:(\S+)", MANUAL)[1]).read_text(encoding="utf-8")
    text = re.sub(r"\$\{SEALED_MAJORITY_DOMAIN.*\}", caddy.domain, text)
    for_server, for_caddy = (dict(re.findall(r"(SEALED_\w+): (.*)", part)) for part in text.split("\n  caddy:"))
    server = serve(start, folder, env=for_server)
    caddy.env |= {name: value.replace("server:8000", f"127.0.0.1:{server.port}") for name, value in for_caddy.items()}
    return SimpleNamespace(server=server, caddy=start(caddy))


def tunnelled(folder, caddy, start):
    options = re.search(r"(?m)^scripts/serve (.*)", MANUAL)[1].replace("majority.example.edu", caddy.domain)
    server = serve(start, folder, *options.split())
    tunnel = start(Tunnel(folder / "tunnel", start(Sshd(folder / "sshd")), server))
    placeholder = re.search(r"sed s/(.*?)/", MANUAL)[1]
    caddy.text = caddy.text.replace(placeholder, caddy.domain).replace(SOCKET, str(tunnel.socket))
    return SimpleNamespace(server=server, caddy=start(caddy), tunnel=tunnel)


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    with ExitStack() as stack:
        folders = {recipe: tmp_path_factory.mktemp("https") for recipe in (composed, tunnelled)}
        yield {recipe: recipe(at, Caddy(at / "caddy"), stack.enter_context) for recipe, at in folders.items()}


@pytest.fixture(params=[composed, tunnelled])
def site(sites, request):
    return sites[request.param]


async def join(wires, caddy, code, address="127.0.0.1", headers=None, **fields):
    wire = await wires.open(caddy, code, origin=caddy.url, additional_headers=headers, **caddy.socket_from(address))
    wire.welcome = await wire.ask("join", **fields)
    return wire


async def test_a_class_scans_the_public_address_and_votes_by_socket_and_by_plain_http(site, new_class, pages, wires):
    caddy, lesson = site.caddy, await new_class(site.server)
    printed = re.search(rf"Teacher: +({caddy.url}/teach#\S+)", site.server.output)[1]
    projector = Projector(await pages.projector(printed, ignore_https_errors=True))
    await projector.page.get_by_text("Teach a lecture").first.wait_for()
    await projector.page.goto(f"{caddy.url}/room/{lesson.code}")
    await expect(projector.page.locator("img.qr")).to_have_attribute(
        "alt", re.compile(rf"QR code to join: {caddy.url}/join/{lesson.code}\?s=\w{{8}}$")
    )
    phone = await lesson.phone(caddy.url, ignore_https_errors=True)
    await projector.shows("1 joined", "Phone check", "proxy or tunnel")  # that phone is on the server's own loopback
    with caddy.client_from(elsewhere()) as polling:

        def poll(**body):
            return polling.post(f"/poll/{lesson.code}", json=body).json()["messages"][0]

        hello = {"type": "join", "token": poll(hello={"type": "join"})["token"]}
        await projector.shows("Phones can get in", "1 device joined")
        wire = await join(wires, caddy, lesson.code, elsewhere())
        await projector.shows("2 devices joined")
        await lesson.start()
        await phone.vote("RIGHT")
        vote = {"round": 1, "choice": "RIGHT"}
        assert (await wire.ask("vote", **vote))["type"] == "ack"
        assert poll(hello=hello, message={"type": "vote", **vote})["type"] == "ack"
    assert (await lesson.close(1))["right"] == 3


def test_a_projector_on_the_servers_own_machine_is_offered_only_the_public_address(site):
    room = site.server.create_room()
    assert site.server.get(f"/api/rooms/{room['code']}", token=room["host_token"]).json()["addresses"] == [
        site.caddy.url
    ]


def test_an_address_typed_without_https_is_redirected_and_nothing_listens_beyond_loopback(site):
    with site.caddy.client_from("127.0.0.1") as client:
        moved = client.get(f"http://127.0.0.1:{site.caddy.plain_port}/join/ABCD", headers={"Host": HOST})
    assert moved.is_redirect and re.fullmatch(rf"https://{HOST}(:\d+)?/join/ABCD", moved.headers["Location"])
    assert {found.laddr.ip for found in psutil.Process(site.caddy.process.pid).net_connections()} == {"127.0.0.1"}


def test_a_guesser_is_slowed_whatever_address_it_claims_and_nobody_else_is(site):
    codes = Random(1)

    def guess(client, number):
        forged = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        return client.get(f"/api/codes/{new_code(codes)}", headers=forged).status_code

    with site.caddy.client_from("127.0.0.1") as guesser, site.caddy.client_from(elsewhere()) as other:
        assert any(guess(guesser, number) == 429 for number in range(3 * limits.NEW_CODES_AT_ONCE))
        assert {guess(other, number) for number in range(20)} == {404}


async def test_seats_are_grouped_by_their_real_address_whatever_they_claim(site, wires):
    room = site.server.create_room()
    teacher = await wires.teacher(site.server, room)
    for number in range(12):
        await join(wires, site.caddy, room["code"], elsewhere(), {"X-Forwarded-For": f"10.0.0.{number}"})
    site.server.request("POST", f"/poll/{room['code']}", json={"hello": {"type": "join"}})
    while (counts := await teacher.next("counts"))["joined"] < 13 or not counts.get("crowds"):
        pass
    assert [crowd["seats"] for crowd in counts["crowds"]] == [12]


async def test_a_tunnel_that_is_cut_comes_back_and_so_does_the_seat(sites, wires):
    site = sites[tunnelled]
    code = site.server.create_room()["code"]
    phone = await join(wires, site.caddy, code, elsewhere())
    [ssh] = psutil.Process(site.tunnel.process.pid).children()
    opened = site.tunnel.opened()
    ssh.kill()
    await phone.closed()
    await eventually(lambda: site.tunnel.opened() not in (None, opened))
    again = await join(wires, site.caddy, code, token=phone.welcome["token"])
    assert again.welcome["you"] == phone.welcome["you"]


def test_a_new_tunnel_takes_over_from_one_that_has_gone_silent(sites, cleanup, tmp_path):
    site = sites[tunnelled]
    [ssh] = psutil.Process(site.tunnel.process.pid).children()
    ssh.suspend()
    cleanup.callback(ssh.kill)
    cleanup.enter_context(Tunnel(tmp_path, site.tunnel.sshd, site.server))
    with httpx.Client(transport=httpx.HTTPTransport(uds=str(site.tunnel.socket)), timeout=PATIENCE) as proxy:
        assert proxy.get("http://localhost/livez").status_code == 200
    assert stat.S_IMODE(site.tunnel.socket.stat().st_mode) == 0o660
