"""Students with the developer tools open get a quick, clear refusal, and the room plays on."""

import asyncio
import json
import random
import socket
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sealed_majority.server import limits
from sealed_majority.server.live.wire import read_command
from sealed_majority.server.refusal import Refusal
from sealed_majority.server.room import commands as c
from sealed_majority.server.room.codec import WIRE_COMMANDS
from sealed_majority.server.room.codes import new_code
from tests.support.poll_line import PollLine
from tests.support.tabletop import TEACHER, Speaker, Tabletop
from tests.support.waiting import PATIENCE, eventually


@pytest.fixture
async def game(server, wires):
    room = server.create_room(seconds=0)
    teacher = await wires.teacher(server, room)
    phone, other = await wires.phone(server, room), await wires.phone(server, room)
    await teacher.send("start")
    await phone.next("prediction")
    yield room, phone
    assert (await other.ask("vote", round=1, choice="LEFT"))["type"] == "ack"
    assert "Traceback" not in server.output


@pytest.mark.parametrize("code", ["BBBBBB", "nope", "%7Bx%7D"])
async def test_a_wrong_code_is_named(server, wires, code):
    wire = await wires.open(server, code)
    assert (await wire.ask("join"))["code"] == "no_room" and await wire.closed() == 4000
    assert server.get(f"/join/{code}").status_code == server.get(f"/api/codes/{code}").status_code == 404


async def test_a_seat_cannot_act_as_the_teacher(game):
    _, phone = game
    fields = {"round": 1, "outcome": "LEFT", "seat": 2, "count": 1, "students": 1, "pin": "1", "step": 1}
    fields |= {"show": [], "source": "x", "first": 1, "last": 1, "choice": 0, "hands": 1}
    for kind in WIRE_COMMANDS:
        if issubclass(kind, c.TeacherCommand):
            assert (await phone.ask(kind.__struct_config__.tag, **fields))["code"] == "forbidden"
    assert (await phone.ask("host", token="x"))["code"] == "forbidden"


async def test_a_seat_cannot_vote_for_another(game, server, wires):
    room, phone = game
    await phone.ask("vote", round=1, choice="RIGHT", seat=2)
    again = await wires.phone(server, room, token=phone.welcome["token"])
    assert again.welcome["you"] == phone.welcome["you"] | {"vote": "RIGHT"}


async def test_tokens_open_no_other_room(game, server, wires):
    room, phone = game
    other = server.create_room()
    await wires.phone(server, other)
    for hello, token in (("join", phone.welcome["token"]), ("host", room["host_token"]), ("host", "")):
        wire = await wires.open(server, other["code"])
        assert (await wire.ask(hello, token=token))["code"] == "bad_token"
    for token in (room["host_token"], phone.welcome["token"], None):
        for method, path in (("GET", f"/{other['code']}"), ("DELETE", f"/{other['code']}"), ("GET", ""), ("POST", "")):
            assert server.request(method, f"/api/rooms{path}", token=token).status_code == 401
    assert server.get("/api/rooms/BBBBBB").status_code == 401


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("not json", "bad_message"),
        ("[]", "bad_message"),
        (b"\xff\xfe", "bad_message"),
        ('{"type": "catch_up"}', "bad_message"),
        ('{"type": "vote", "round": 1, "choice": "UP"}', "bad_message"),
        ('{"type": "vote", "round": true, "choice": "LEFT"}', "bad_message"),
        ('{"type": "ping", "x": ' + "[" * 1000 + "]" * 1000 + "}", "too_big"),
        ('{"type": "ping", "x": "' + "x" * limits.PHONE_MESSAGE_BYTES + '"}', "too_big"),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_a_malformed_message_is_named_and_the_connection_goes_on(game, message, code):
    _, phone = game
    await phone.socket.send(message)
    assert (await phone.next("error"))["code"] == code
    assert (await phone.ask("vote", round=1, choice="LEFT"))["type"] == "ack"


async def test_a_huge_message_is_refused_without_being_read(game):
    _, phone = game
    with suppress(ConnectionClosed):
        await phone.socket.send("x" * 2_000_000)
    assert (await phone.next("error"))["code"] == "too_big" and await phone.closed() == 1009


async def test_a_flood_is_refused_and_then_cut_off(game):
    _, phone = game
    with suppress(ConnectionClosed):
        for _ in range(5 * limits.SEAT_MESSAGES):
            await phone.send("ping")
    assert (await phone.next("error"))["code"] == "too_fast" and await phone.closed() == 1008


async def test_a_seat_keeps_only_its_newest_connections(game, server, wires):
    room, phone = game
    for _ in range(limits.CONNECTIONS_PER_SEAT):
        await wires.phone(server, room, token=phone.welcome["token"])
    assert await phone.closed() == 1012


async def test_a_page_on_another_site_cannot_connect_or_post(game, server, wires):
    room, _ = game
    with pytest.raises(InvalidStatus, match="403"):
        await wires.open(server, room["code"], origin="http://elsewhere.test")
    await wires.open(server, room["code"], origin=server.url)
    posted = server.request("POST", f"/poll/{room['code']}", headers={"Origin": "null"}, json={"hello": {}})
    assert posted.json()["code"] == "foreign_origin"


def test_every_answer_carries_a_strict_policy(server):
    for path in ("/", "/teach", "/api/site", "/nowhere"):
        headers = server.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["content-security-policy"] and headers["referrer-policy"] == "same-origin"


async def test_a_hall_of_600_on_one_address_gets_in_while_its_guesses_are_slowed(start_server, wires):
    server = start_server()
    room = server.create_room()

    luck = random.Random(1)

    async def mistype_then_join():
        typo = await wires.open(server, new_code(luck))
        answer = await typo.ask("join")
        return answer["code"], (await wires.phone(server, room)).welcome["you"]["seat"]

    students = []
    for _ in range(6):
        students += await asyncio.gather(*(mistype_then_join() for _ in range(100)))
    assert len({seat for _, seat in students}) == 600
    assert {code for code, _ in students} == {"no_room", "slow_down"}


async def test_a_guesser_learns_nothing_past_its_burst_and_the_teachers_hall_still_gets_in(start_altered_server, wires):
    server = start_altered_server("limits.NEW_CODES_AT_ONCE = 1; limits.NEW_CODES_PER_SECOND = 1e-6")
    elsewhere = {"X-Forwarded-For": "127.0.0.9"}
    room = server.request("POST", "/api/rooms", token=server.teacher_key, headers=elsewhere).json()
    assert server.get("/api/codes/BBBBBB").status_code == server.get("/api/codes/BBBBBB").status_code == 404
    for code in (room["code"], "CCCCCC"):
        assert server.get(f"/api/codes/{code}").status_code == 429
        for hello in ({}, {"token": "1.guess"}):
            assert (await (await wires.open(server, code)).ask("join", **hello))["code"] == "slow_down"
    await wires.teacher(server, room)
    await wires.phone(server, room)

    # The teacher is not on the hall's address, and one student there scans the QR code.
    code = server.request("POST", "/api/rooms", token=server.teacher_key, headers=elsewhere).json()["code"]
    scanned = server.get(f"/api/rooms/{code}", token=server.teacher_key).json()["scanned"]
    for path in (f"{code}?s=é", f"{code}?s=00000000", f"DDDDDD?s={scanned}"):
        assert server.get(f"/api/codes/{path}").status_code == 429
    assert server.get(f"/join/{code}?s={scanned}").status_code == 200
    await wires.phone(server, {"code": code})


async def test_idle_handshakes_and_silent_sockets_are_closed(start_altered_server, wires):
    server = start_altered_server("limits.HELLO_SECONDS = limits.RATE_WINDOW_SECONDS = 1; limits.SILENT_SECONDS = 2")
    room = server.create_room()
    speechless, asleep = await wires.open(server, room["code"]), await wires.phone(server, room)
    asleep.socket.transport.pause_reading()
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"GET / HTTP/1.1\r\nHost: x")
    answered = await PollLine.open(server.port, "nowhere/else")
    answered.writer.write(answered.request())
    await answered.read()
    answered.writer.write(b"\r\n")  # which begins no request
    assert await asyncio.wait_for(reader.read(), PATIENCE) == b"" and await answered.is_closed()
    writer.close()
    answered.writer.close()
    assert (await speechless.next("error"))["code"] == "hello_first"
    await eventually(lambda: "sealed_majority_sockets 0.0" in server.get("/metrics", token=server.teacher_key).text)


def test_an_endless_request_head_is_refused(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
        client.sendall(b"GET / HTTP/1.1\r\nX: " + b"x" * limits.REQUEST_HEAD_BYTES)
        assert client.recv(1000).startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize("role", ["teacher", "phone"])
async def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(start_altered_server, wires, role):
    server = start_altered_server("limits.TEACHER_BACKLOG_BYTES = 100_000; limits.SEAT_MESSAGES = 10**6")
    room = server.create_room(seconds=0, typed_names=True)
    stalled, teacher = await getattr(wires, role)(server, room), await wires.teacher(server, room)
    draws_a_long_answer = partial(stalled.send, "roster" if role == "teacher" else "name", name="Li")
    stalled.socket.transport.pause_reading()
    await teacher.send("rehearse", students=200)

    async def dropped():
        for _ in range(100):
            with suppress(ConnectionClosed):
                await draws_a_long_answer()
        assert (await teacher.ask("roster"))["total"] >= 200
        return "sealed_majority_sockets 1.0" in server.get("/metrics", token=server.teacher_key).text

    await eventually(dropped)


async def test_one_room_too_many_is_refused_while_the_others_play_on(start_altered_server, wires):
    server = start_altered_server("limits.ROOMS_IN_USE = 2")
    *rooms, extra = [server.create_room() for _ in range(3)]
    teachers = [await wires.teacher(server, room) for room in rooms]
    assert (await (await wires.open(server, extra["code"])).ask("join"))["code"] == "busy"
    await teachers[0].send("start")
    await teachers[0].next("prediction")


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.integers(0, 3)
JSON = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner))
SETTINGS = st.dictionaries(st.sampled_from(["rounds", "beta", "act", "learner", "extra_experts", "seconds"]), JSON)
MESSAGES = st.sampled_from(WIRE_COMMANDS).flatmap(
    lambda kind: st.fixed_dictionaries(
        {"type": st.just(kind.__struct_config__.tag)},
        optional=dict.fromkeys(kind.__struct_fields__, st.integers(0, 3) | st.just("LEFT") | SETTINGS | JSON),
    )
)


@given(st.lists(MESSAGES.map(lambda message: json.dumps(message).encode()) | st.binary(max_size=20), max_size=8))
def test_any_message_is_obeyed_or_refused_by_name(messages):
    table = Tabletop(students=2, typed_names=True, rounds=3)
    for data in messages:
        try:
            command = read_command(data, from_teacher=True)
        except Refusal as refusal:
            assert refusal.code in ("bad_message", "too_big")
            continue
        if not isinstance(command, c.Join):
            assert len(table.send((Speaker("phone", 1), command), (TEACHER, command))) == 2
    table.restart()
