"""Plain HTTP as a browser uses it: one request after another, on connections that are kept alive."""

import asyncio
from functools import partial

import pytest

from sealed_majority.server.http import backlog
from tests.support.noisy_student import request
from tests.support.poll_line import PollLine
from tests.support.questions import add_lesson

VOTE = {"type": "vote", "round": 1, "choice": "LEFT"}


@pytest.fixture
async def seat():
    """Opens a connection, and takes a seat on it. With `like`, it is another connection of that phone."""
    lines = []

    async def open_line(server, room, like=None):
        lines.append(line := await PollLine.open(server.port, room["code"]))
        if like:
            line.hello, line.mark = like.hello, like.mark
        else:
            assert await line.ask() == ["welcome"]
            line.hello = {"type": "join", "token": line.messages[0]["token"]}
        return line

    yield open_line
    for line in lines:
        line.writer.close()


async def voting(server, wires):
    """A room whose first round stays open, as one of its seats never votes."""
    room = server.create_room(seconds=0)
    teacher = await wires.teacher(server, room)
    await wires.phone(server, room)
    await teacher.send("start")
    await teacher.next("prediction")
    return room, teacher


async def test_a_held_poll_brings_the_news_and_news_between_polls_brings_a_welcome(server, wires, seat):
    room, teacher = await voting(server, wires)
    listener = await seat(server, room)
    voter = await seat(server, room, like=listener)
    assert await listener.ask(wait=0.05) == []
    listener.writer.write(listener.request())
    assert (await voter.ask(message=VOTE))[0] == "ack"
    await teacher.send("close", round=1)
    assert (await listener.hear())[:2] == ["your_vote", "result"]
    await teacher.send("end")
    await teacher.next("finished")
    assert (await listener.ask())[0] == "welcome" and listener.messages[0]["phase"] == "finished"


async def test_any_server_takes_the_next_poll_and_a_vote_outlasts_the_one_that_took_it(
    start_server, server_on_redis, wires, seat
):
    first, second = server_on_redis, start_server(redis=server_on_redis.redis)
    room, _ = await voting(first, wires)
    here = await seat(first, room)
    there = await seat(second, room, like=here)
    assert await there.ask(wait=0) == []
    assert await there.ask(message=VOTE) == ["ack"]
    second.kill()
    assert await here.ask(mark=None) == ["welcome"] and here.messages[0]["you"]["vote"] == "LEFT"


async def test_a_connection_that_was_a_seats_gives_the_next_request_no_rights(server, wires, seat):
    room, teacher = await voting(server, wires)
    line = await seat(server, room)
    line.writer.write(line.request("Origin: https://elsewhere.example", message=VOTE))
    assert (await line.read())["code"] == "foreign_origin"
    own = line.hello
    for hello, outcome in ((own, "ack"), (own | {"token": own["token"][:-1] + "x"}, "bad_token"), (own, "ack")):
        line.hello = hello
        await line.ask(message=VOTE)
        assert line.messages[0].get("code", line.messages[0]["type"]) == outcome
    await teacher.send("remove", seat=2)
    while (await teacher.ask("roster"))["total"] > 1:
        pass
    assert await line.ask(message=VOTE) == ["error"] and line.messages[0]["code"] == "removed"


async def test_a_poll_is_understood_wherever_it_is_split_and_whatever_came_before_it(server, wires, seat):
    line = await seat(server, (await voting(server, wires))[0])
    whole = line.request(message={"type": "ping"})
    body = whole.index(b"{")
    for cuts in ([5], [body - 1], [body], [body + 1], [body, body + 1], []):
        for before, answer in ((whole, "messages"), (request(line.path, "no object"), "code")):
            line.writer.write(before)
            assert answer in await line.read()
            for start, end in zip([0, *cuts], [*cuts, None], strict=True):
                line.writer.write(whole[start:end])
                await asyncio.sleep(0.005)
            assert await line.hear() == ["pong"]


async def test_a_poll_inside_another_requests_body_is_only_a_body(server, wires, seat):
    line = await seat(server, (await voting(server, wires))[0])
    inner = line.request(message=VOTE)
    line.writer.write(b"POST /nowhere HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n" % len(inner))
    assert (await line.read())["code"] == "not_found"
    line.writer.write(inner)
    await asyncio.sleep(0.02)
    assert await line.ask(wait=0) == []


async def test_a_request_sent_behind_a_held_poll_is_ignored_and_the_connection_closed(server, wires, seat):
    line = await seat(server, (await voting(server, wires))[0])
    line.writer.write(line.request(wait=1))
    await asyncio.sleep(0.05)
    line.writer.write(line.request(message=VOTE))
    assert await line.hear() == [] and b"connection: close" in line.head and await line.is_closed()


async def test_an_idle_connection_is_closed_and_a_body_that_never_comes_is_refused(start_altered_server, seat):
    server = start_altered_server("limits.KEEP_ALIVE_SECONDS = 0.5; limits.REQUEST_BODY_SECONDS = 0.1")
    room = server.create_room()
    idle, slow = await seat(server, room), await seat(server, room)
    slow.writer.write(slow.request().partition(b"{")[0])
    assert (await slow.read())["code"] == "too_slow" and await idle.is_closed()


async def test_a_long_slide_is_compressed_for_those_who_accept_it(server, wires, seat):
    lesson = "# Long\n\n" + r"$\frac{a^2 + b}{c + d}$ " * 300
    room = server.create_room(lesson=add_lesson(server, lesson))
    teacher = await wires.teacher(server, room)
    await teacher.send("next")
    await teacher.next("view")
    line = await seat(server, room)
    compressed, line.mark = line.messages, None
    assert b"gzip" in line.head and b"nosniff" in line.head and b"no-store" in line.head
    await line.ask(headers="Accept: */*")
    assert b"gzip" not in line.head and line.messages == compressed


async def test_a_backlog_of_long_answers_keeps_its_order_and_lets_the_event_loop_run(monkeypatch):
    done, waiting = [], backlog.Backlog()
    monkeypatch.setattr(backlog, "perf_counter", lambda: len(done) * backlog.SECONDS_PER_PASS * 0.6)
    for number in range(5):
        waiting.add(partial(done.append, number))
    for expected in ([0, 1], [0, 1, 2, 3], [0, 1, 2, 3, 4]):
        await asyncio.sleep(0)
        assert done == expected


async def test_a_vote_that_waits_out_an_outage_is_taken_when_that_ends(start_altered_server, redis_server, wires, seat):
    patient = "from sealed_majority.server.http import polling; polling.AWAY_SECONDS = 1000"
    server = start_altered_server(patient, redis=redis_server)
    room, _ = await voting(server, wires)
    first, second = await seat(server, room), await seat(server, room)
    redis_server.call("CONFIG", "SET", "maxmemory", 1)
    assert await first.ask(message=VOTE) == ["store"]
    second.writer.write(second.request(message=VOTE))
    await asyncio.sleep(0.1)
    redis_server.call("CONFIG", "SET", "maxmemory", 0)
    assert (await second.hear())[0] == "ack"
