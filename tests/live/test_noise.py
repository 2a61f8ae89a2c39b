"""Whatever a client with no key sends is refused, closed or bounded. `python -m bench noise` has the timings."""

import asyncio
import json

import psutil
import pytest
from websockets.frames import Opcode

from sealed_majority.server import limits
from sealed_majority.server.live.connection import Connection
from sealed_majority.server.live.inbox import REQUESTS_PER_STEP, Inbox
from sealed_majority.server.live.vote_batcher import VoteBatcher
from sealed_majority.server.room.commands import Name, Vote
from tests.support.noisy_student import NOISES, NoisyStudent, frame, long_game, request
from tests.support.waiting import PATIENCE, eventually


async def send_raw(server, data):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(data)
    return reader, writer


async def all_of(reader):
    """What comes before the server hangs up."""
    received = b""
    try:
        while data := await asyncio.wait_for(reader.read(2**20), PATIENCE):
            received += data
    except ConnectionResetError:
        pass
    return received


@pytest.mark.parametrize("seated", [True, False])
@pytest.mark.parametrize(
    "first, again",
    [
        (b"", frame(Opcode.PONG)),
        (b"", frame(Opcode.PING)),
        (frame(Opcode.TEXT, fin=False), frame(Opcode.CONT, fin=False)),
        (b"", frame(Opcode.BINARY)),
    ],
    ids=["pongs", "pings", "fragments", "binary"],
)
async def test_every_kind_of_frame_counts_towards_the_rate_limit(server, wires, seated, first, again):
    room = server.create_room()
    wire = await (wires.phone(server, room) if seated else wires.open(server, room["code"]))
    wire.socket.transport.write(first + again * 5 * limits.SEAT_MESSAGES)
    assert await wire.closed() == 1008


def test_a_classmates_move_overtakes_a_flood_of_moves_which_stay_in_order():
    inbox, flooder, classmate = Inbox(VoteBatcher()), Connection("phone", 1), Connection("phone", 2)
    flood = [Vote(round, "LEFT") for round in range(300)]
    for index, move in enumerate(flood):
        inbox.add_move(flooder, move, sent=index % 200 + 1)  # a new window begins on the way
    inbox.add_move(classmate, Vote(1, "RIGHT"))
    assert len(inbox.commands) == limits.PROMPT_SEAT_MESSAGES + REQUESTS_PER_STEP + 1
    taken = []
    while inbox.commands:
        taken += [move for sender, move in inbox.take(len(inbox.commands)) if sender is flooder]
    assert taken == flood


def test_a_vote_overtakes_a_pile_of_requests_and_none_of_them_is_lost():
    inbox, phone = Inbox(VoteBatcher()), Connection("phone", 1)
    names, vote = [Name(str(number)) for number in range(1000)], Vote(1, "LEFT")
    for name in names:
        inbox.add_request(phone, name)
    inbox.add_move(phone, vote)
    steps = []
    while inbox.commands:
        steps.append([command for _, command in inbox.take(len(inbox.commands))])
    assert steps[0].pop() == vote and max(map(len, steps)) == REQUESTS_PER_STEP
    assert [name for step in steps for name in step] == names


@pytest.mark.parametrize(
    "frames",
    [frame(Opcode.TEXT, b'"\xff"'), frame(Opcode.TEXT, b'"\xe2\x82', fin=False) + frame(Opcode.CONT, b'"')],
    ids=["whole", "in fragments"],
)
async def test_a_text_message_that_is_not_utf_8_closes_with_1007(server, wires, frames):
    phone = await wires.phone(server, server.create_room())
    split = frame(Opcode.TEXT, b'{"type": "ping", "x": "\xe2\x82', fin=False) + frame(Opcode.CONT, b'\xac"}')
    phone.socket.transport.write(split)
    await phone.next("pong")
    phone.socket.transport.write(frames)
    assert await phone.closed() == 1007


async def test_of_pipelined_requests_only_the_first_is_answered(server):
    reader, writer = await send_raw(server, request("/livez") * 20)
    answers = await all_of(reader)
    writer.close()
    assert answers.count(b"HTTP/1.1 200") == 1 and b"connection: close" in answers


async def test_a_request_with_too_many_headers_is_refused(server):
    reader, writer = await send_raw(server, request("/livez", headers="\r\n".join(["a:b"] * limits.REQUEST_HEADERS)))
    assert (await all_of(reader)).startswith(b"HTTP/1.1 400")
    writer.close()


async def test_the_largest_unfinished_request_is_dropped_when_memory_is_short_and_seats_stay(
    start_altered_server, wires
):
    server = start_altered_server("limits.HELD_INPUT_BYTES = 90_000")
    room = server.create_room()
    phones = [await wires.phone(server, room) for _ in range(20)]
    small, finish = await send_raw(server, (question := request("/api/solo", {}, "Connection: close"))[:-1])
    large, writer = await send_raw(server, request("/api/solo", "x" * 60_000, "Pad: " + "x" * 40_000)[:-1])
    assert await all_of(large) == b""
    finish.write(question[-1:])
    assert (await all_of(small)).startswith(b"HTTP/1.1 200")
    assert [(await phone.ask("ping"))["type"] for phone in phones] == ["pong"] * 20
    writer.close()
    finish.close()


async def test_behind_a_proxy_the_greediest_caller_is_dropped_and_not_the_largest_request(start_altered_server):
    server = start_altered_server("limits.HELD_INPUT_BYTES = 200_000")
    question = request("/api/solo", {}, "Connection: close\r\nX-Forwarded-For: 192.0.2.1\r\nPad: " + "x" * 30_000)
    student, finish = await send_raw(server, question[:-1])
    unfinished = request("/api/solo", "x" * 10_000, "X-Forwarded-For: 192.0.2.2")[:-1]
    flood = []
    for _ in range(20):
        flood.append(await send_raw(server, unfinished))
        assert server.is_ready()  # by now it has read that request's head
    finish.write(question[-1:])
    assert (await all_of(student)).startswith(b"HTTP/1.1 200")
    assert any(reader.at_eof() or reader.exception() for reader, _ in flood)
    for _, writer in [*flood, (student, finish)]:
        writer.close()


async def test_an_unread_answer_makes_way_for_the_next_but_a_hall_shares_one(start_altered_server):
    server = start_altered_server("limits.UNREAD_ANSWER_BYTES = 1")

    async def ask(question):
        reader, writer = await send_raw(server, request("/api/maths/play", question, "Connection: close"))
        await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE)
        return reader, writer

    question = long_game()
    stalled, *hall = [await ask(asked) for asked in (long_game(), question, question, question)]
    answers = [await all_of(reader) for reader, _ in hall]
    assert [len(json.loads(answer)["steps"]) for answer in answers] == [1000] * 3
    assert len(await all_of(stalled[0])) < len(answers[0]) / 2
    for _, writer in (stalled, *hall):
        writer.close()


async def test_a_client_that_never_reads_its_answer_is_dropped(start_altered_server):
    server = start_altered_server("limits.UNREAD_ANSWER_SECONDS = 0.1")
    reader, writer = await send_raw(server, request("/api/maths/play", long_game(), "Accept: */*"))
    head = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE)
    own_port = writer.get_extra_info("sockname")[1]
    sockets = psutil.Process(server.process.pid).net_connections
    await eventually(lambda: not any(held.raddr and held.raddr.port == own_port for held in sockets()))
    assert len(await all_of(reader)) < int(head.partition(b"content-length:")[2].split()[0])
    writer.close()


async def test_a_host_token_puts_a_slide_ahead_of_the_class(start_altered_server):
    server = start_altered_server("limits.JOBS_PER_CALLER = 1")
    room, other = server.create_room(), server.create_room()
    noise = asyncio.create_task(NoisyStudent(server, room["code"]).make("calculations", PATIENCE, connections=8))

    async def status(token, code=room["code"]):
        path = f"/api/maths/play?room={code}"
        fresh = {"outcomes": long_game()["outcomes"][:48]}  # so that no kept answer will do
        return (await asyncio.to_thread(server.request, "POST", path, token=token, json=fresh)).status_code

    async with asyncio.timeout(PATIENCE):
        while await status(other["host_token"]) != 503:
            pass
    assert [await status(room["host_token"]) for _ in range(3)] == [200] * 3
    noise.cancel()


async def test_a_round_is_played_beside_every_noise_and_the_log_stays_quiet(start_server, wires):
    server = start_server()
    room = server.create_room(seconds=0, typed_names=True)
    teacher, phone = await wires.teacher(server, room), await wires.phone(server, room)
    await teacher.send("start")
    student = NoisyStudent(server, room["code"], (await teacher.next("sealed"))["replay_id"])
    printed = server.output
    noise = asyncio.gather(*(student.make(name, seconds=1, connections=2) for name in NOISES))
    await asyncio.sleep(0.5)
    assert (await phone.ask("vote", round=1, choice="LEFT"))["type"] == "ack"
    await noise
    server.stop()
    assert server.output == printed


async def test_stopping_with_requests_open_prints_no_traceback(start_server):
    server = start_server()
    path, hello = f"/poll/{server.create_room()['code']}", {"type": "join", "nonce": "a phone"}
    poll = request(path, {"hello": hello, "mark": server.request("POST", path, json={"hello": hello}).json()["mark"]})
    _, left = await send_raw(server, poll)
    await asyncio.sleep(0.1)
    left.close()
    await asyncio.sleep(0.1)
    printed = server.output
    server.stop()
    assert server.output == printed

    server.start()
    open_ones = [await send_raw(server, data) for data in (poll, poll[:-1])]
    await asyncio.sleep(0.1)
    printed = server.output
    server.stop()
    assert server.output == printed
    for _, writer in open_ones:
        writer.close()


async def test_a_hall_on_one_address_gets_in_and_opens_the_replay_together(server, wires):
    room = server.create_room(seconds=0, rounds=1)
    teacher = await wires.teacher(server, room)
    hall = await asyncio.gather(*(wires.phone(server, room) for _ in range(300)))
    await teacher.send("start")
    replay = f"/api/replays/{(await teacher.next('sealed'))['replay_id']}"
    await asyncio.gather(*(phone.ask("vote", round=1, choice="LEFT") for phone in hall))
    await teacher.next("finished")

    async def status(path):
        reader, writer = await send_raw(server, request(path, headers="Accept-Encoding: gzip\r\nConnection: close"))
        answer = await all_of(reader)
        writer.close()
        return answer.split()[1]

    paths = [f"{replay}/analysis", f"{replay}/offline.html"] * 300
    assert set(await asyncio.gather(*map(status, paths))) == {b"200"}


async def test_idle_connections_cannot_use_up_the_open_files(start_altered_server, wires):
    server = start_altered_server("import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (400, 400))")
    room, idle = server.create_room(), []
    for _ in range(450):
        idle.append(await send_raw(server, request("/livez")))
        assert await asyncio.wait_for(idle[-1][0].read(12), PATIENCE) == b"HTTP/1.1 200"
    await wires.phone(server, room)
    for _, writer in idle:
        writer.close()


async def test_a_message_of_any_length_is_read_the_same_whole_or_in_pieces(server, wires):
    room = server.create_room()
    whole, in_pieces = await wires.phone(server, room), await wires.phone(server, room)
    for length in (15, 16, 124, 125, 126, 127, 300):
        data = frame(Opcode.TEXT, b'{"type":"ping"}'.ljust(length))
        whole.socket.transport.write(data)
        in_pieces.socket.transport.write(data[:7])
        await whole.next("pong")
        in_pieces.socket.transport.write(data[7:])
        await in_pieces.next("pong")
