"""Locust runs in a process of its own, since importing it patches the standard library for gevent."""

import asyncio
import csv
import json
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from websockets.frames import Frame, Opcode
from websockets.utils import apply_mask

from tests.support.waiting import PATIENCE

LOCUSTFILE = Path(__file__).parents[2] / "bench" / "locustfile.py"


async def run_locust(folder, url, key):
    """Its exit status and output, for a teacher and 20 students."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "locust", "-f", LOCUSTFILE, "--headless", "--only-summary", "--csv", "run"),
        *("--host", url, f"--teacher-key={key}", "--users", "21", "--spawn-rate", "100"),
        *("--rounds", "2", "--seconds", "0.3", "--pause", "0.02", "--run-time", str(PATIENCE)),
        cwd=folder,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()


def rooms_and_lessons(server):
    rooms, lessons = (
        server.get(f"/api/{kind}", token=server.teacher_key).json()[kind] for kind in ("rooms", "lessons")
    )
    return {room["code"] for room in rooms}, lessons


@asynccontextmanager
async def losing_a_vote_and_an_answer(server):
    """The URL of a proxy that acknowledges the first vote and the first answer itself, and never passes them on."""
    lost = set()

    def swallows(chunk, phone):
        text = apply_mask(chunk[6:], chunk[2:6]) if chunk.startswith(b"\x81") else b""
        move = json.JSONDecoder().raw_decode(text.decode("latin-1"))[0] if b'"choice"' in text else None
        if not move or move["type"] in lost:
            return False
        lost.add(move["type"])
        phone.write(Frame(Opcode.TEXT, json.dumps(move | {"type": "ack"}).encode()).serialize(mask=False))
        return True

    async def pump(reader, writer, phone=None):
        with closing(writer), suppress(ConnectionError):
            while chunk := await reader.read(65536):
                if not (phone and swallows(chunk, phone)):
                    writer.write(chunk)

    async def relay(from_phone, phone):
        from_server, upstream = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(pump(from_phone, upstream, phone), pump(from_server, phone))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
        yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"


async def test_a_lesson_passes_reports_its_latencies_and_leaves_nothing_behind(server, tmp_path):
    before = rooms_and_lessons(server)
    status, output = await run_locust(tmp_path, server.url, server.teacher_key)
    assert status == 0, output
    assert "in 5 turns" in output
    assert "ERROR" not in output
    rows = csv.DictReader((tmp_path / "run_stats.csv").read_text().splitlines())
    counts = {row["Name"]: int(row["Request Count"]) for row in rows}
    assert counts["join"] == 21
    assert all(counts[name] for name in ("reconnect", "acknowledgement", "result", "slide", "split"))
    assert counts["recap"] == 20
    assert rooms_and_lessons(server) == before


async def test_a_vote_or_an_answer_that_is_acknowledged_but_not_counted_fails_the_run(server, tmp_path):
    async with losing_a_vote_and_an_answer(server) as url:
        status, output = await run_locust(tmp_path, url, server.teacher_key)
    assert status == 1, output
    assert "Lost vote in game 1, round 1" in output and "Lost answer in step 4" in output


async def test_a_wrong_key_stops_the_run_and_says_so(server, tmp_path):
    status, output = await run_locust(tmp_path, server.url, "not-the-key")
    assert status != 0
    assert "--teacher-key" in output


def test_locust_stays_out_of_the_test_process():
    assert not {"locust", "gevent"} & sys.modules.keys()
