"""Any process on the one Redis serves any room."""

import psutil
import pytest
from websockets.asyncio.client import connect

from sealed_majority.server.archive.teachers import GENERATED_KEY
from sealed_majority.server.store import read_setting
from tests.faults.bent_server import lose_wake_ups, program
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def pair(server_on_redis, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("second"), redis=server_on_redis.redis) as second:
        yield server_on_redis, second


@pytest.fixture
def start_beside(start_server, server_on_redis):
    """Starts another server on the shared server's Redis."""
    return lambda *options, **details: start_server(*options, redis=server_on_redis.redis, **details)


async def counts_reach(teacher, **expected):
    while not expected.items() <= (await teacher.expect("counts")).items():
        pass


async def test_a_class_split_over_two_servers_is_counted_as_one(pair, classroom):
    room = await classroom(pair[0], rounds=1)
    students = [await room.seat(pair[number % 2]) for number in range(5)]
    prediction = await room.start()
    for student in students[:4]:
        assert await student.vote(prediction, "LEFT")
    await counts_reach(room.teacher, joined=5, connected=5, voted=4)
    assert await students[4].vote(prediction, "RIGHT")
    for student in students:
        result = await student.expect("result")
        assert (result["left"], result["right"]) == (4, 1)
    assert room.tallies(pair[0]) == room.tallies(pair[1]) == [(4, 1)]


async def test_a_timer_that_runs_on_two_servers_fires_once(pair, classroom):
    room = await classroom(pair[0], rounds=2, seconds=1, pause=0.1)
    voter, silent = await room.seat(pair[0]), await room.seat(pair[1])
    await room.start()
    async for prediction in voter.predictions():
        assert await voter.vote(prediction, "LEFT")
    told = [await silent.expect("prediction", "result", "finished") for _ in range(5)]
    assert [news.get("round") for news in told] == [1, 1, 2, 2, None]
    assert room.tallies() == [(1, 0), (1, 0)]


async def test_an_old_vote_at_a_server_that_is_behind_cannot_undo_a_newer_one(server_on_redis, start_beside, classroom):
    behind = start_beside(program=program(lose_wake_ups))
    room = await classroom(server_on_redis, rounds=1)
    student, _silent = await room.seat(), await room.seat()
    await room.start()
    old_socket = await room.reopen(student, behind)

    # The first is news to that server. The second repeats what it last heard, and needs no append to acknowledge.
    for old, new in [({"choice": "LEFT", "seq": 1}, {"choice": "RIGHT", "seq": 2}),
                     ({"choice": "RIGHT", "seq": 2}, {"choice": "LEFT", "seq": 3})]:  # fmt: skip
        await student.send("vote", round=1, **new)
        await student.expect("ack")
        await old_socket.send("vote", round=1, **old)
        assert (await old_socket.expect("ack", "error")).get("code") == "stale"
    await room.teacher.send("close", round=1)
    await old_socket.expect("finished")  # with no wake-up, it reads the log by itself
    assert room.tallies() == [(1, 0)]


async def test_a_server_that_stops_sends_its_phones_to_another(server_on_redis, start_beside, classroom):
    leaving = start_beside()
    room = await classroom(server_on_redis)
    student, _silent = await room.seat(leaving), await room.seat()
    assert await student.vote(await room.start(), "RIGHT")
    async with connect(leaving.socket_url(room.code), proxy=None) as socket:
        leaving.process.terminate()
        await socket.wait_closed()
    assert socket.close_code == 1012
    await eventually(lambda: not leaving.running)
    assert "Traceback" not in leaving.output
    assert (await room.reopen(student, server_on_redis)).welcome["you"]["vote"] == "RIGHT"


async def test_servers_on_one_redis_make_one_teacher_key(start_server, redis_server):
    servers = [start_server(redis=redis_server, teacher_key="") for _ in range(2)]
    key = (await read_setting(None, redis_server.url, GENERATED_KEY)).decode()
    assert [server.get("/api/rooms", token=key).status_code for server in servers] == [200, 200]


async def both_workers(server):
    """Until a worker listens for connections from the other, that one serves its rooms."""
    children = psutil.Process(server.process.pid).children
    await eventually(lambda: sum(any(c.laddr for c in child.net_connections("unix")) for child in children()) == 2)


def sockets_by_worker(server):
    """For each worker that has any, the ports of its clients."""
    found = {
        worker: {c.raddr.port for c in worker.net_connections("tcp") if c.raddr and c.laddr.port == server.port}
        for worker in psutil.Process(server.process.pid).children()
    }
    return {worker: ports for worker, ports in found.items() if ports}


async def test_each_room_gathers_in_one_worker_and_all_hear_when_the_server_stops(start_beside, wires):
    server = start_beside("--workers", 2)
    rooms, phones = [server.create_room() for _ in range(24)], []

    async def workers_of(room):
        phones.extend(seated := [await wires.phone(server, room) for _ in range(4)])
        ports = {phone.socket.local_address[1] for phone in seated}
        return {worker.pid for worker, held in sockets_by_worker(server).items() if held & ports}

    await both_workers(server)
    homes = [await workers_of(room) for room in rooms]
    assert {len(home) for home in homes} == {1} and len(set.union(*homes)) == 2
    server.process.terminate()
    assert {await phone.closed() for phone in phones} == {1012}


async def test_another_worker_serves_a_room_whose_own_is_stuck_or_killed(start_beside, classroom):
    server = start_beside("--workers", 2)
    await both_workers(server)
    room = await classroom(server, rounds=1)
    students = [await room.seat()]
    [own] = await eventually(lambda: len(found := sockets_by_worker(server)) == 1 and found)
    own.suspend()
    students.append(await room.seat())
    own.resume()
    students.append(await room.seat())
    assert len(sockets_by_worker(server)) == 2

    prediction = await room.start()
    assert await students[0].vote(prediction, "LEFT")
    own.kill()
    assert await students[1].vote(prediction, "LEFT")
    assert await students[2].vote(prediction, "RIGHT")
    assert room.tallies() == [(2, 1)]


def test_sqlite_refuses_a_second_worker_and_a_second_server(server, tmp_path):
    for options, reason in [(("--workers", 2), "needs --redis"), (("--data", server.data), "Another server is using")]:
        second = Server(tmp_path, *options)
        second.launch()
        assert second.process.wait() == 2
        [line] = second.output.splitlines()
        assert reason in line
