import asyncio
import resource
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from sealed_majority.server.client import Teacher
from tests.support.ports import free_port
from tests.support.server import PROGRAM
from tests.support.waiting import PATIENCE


def refusal(*arguments, **details):
    done = subprocess.run([*PROGRAM, *map(str, arguments)], capture_output=True, text=True, timeout=PATIENCE, **details)
    assert done.returncode == 2 and len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--redis", "redis://:hunter2@127.0.0.1:{free}"], "Redis"),
        (["--port", "{taken}"], "is in use"),
        (["--workers", "2"], "--redis"),
        (["--public-url", "school.test"], "--public-url"),
        (["--trusted-proxies", "nginx"], "--trusted-proxies"),
    ],
)
def test_serve_refuses_in_one_line(server, tmp_path, options, named):
    options = [option.format(free=free_port(), taken=server.port) for option in options]
    line = refusal("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path, "--no-browser", *options)
    assert named in line and "hunter2" not in line


def test_options_come_from_the_environment_too(start_server):
    server = start_server(teacher_key="", env={"SEALED_MAJORITY_TEACHER_KEY": "from-the-environment"})
    assert server.get("/api/rooms", token="from-the-environment").status_code == 200


def test_the_command_that_serve_prints_for_another_link_works_as_it_stands(start_server):
    server = start_server(teacher_key="", program=(Path(sys.executable).with_name("sealed-majority"),))
    [printed] = [line for line in server.output.splitlines() if line.endswith(" link")]
    done = subprocess.run(shlex.split(printed), capture_output=True, text=True, timeout=PATIENCE, env={"PATH": ""})
    assert f"{server.url}/teach#once=" in done.stdout, done.stderr


def test_the_limit_on_open_files_is_raised(start_server):
    program = (
        "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, r.getrlimit(r.RLIMIT_NOFILE)[1]));"
        "from sealed_majority.server import cli; cli.main()"
    )
    server = start_server(program=(sys.executable, "-c", program))
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)[0] > 1024


async def test_simulated_students_play_a_game_and_are_marked_in_its_replay(server):
    room = server.create_room(rounds=4, seconds=0, pause=0)
    async with Teacher(server.url, room["code"], room["host_token"]) as teacher:
        command = [*PROGRAM, "simulate", server.url, room["code"], "--students", "12", "--think", "0"]
        simulate = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
        assert b"12 simulated students" in await simulate.stdout.readline()
        await teacher.send("start")
        replay_id = (await teacher.expect("sealed"))["replay_id"]
        assert b"48 votes were counted" in (await asyncio.wait_for(simulate.communicate(), PATIENCE))[0]
    assert server.get(f"/api/replays/{replay_id}").json()["notes"] == {"simulated": 12}
    assert server.get(f"/api/rooms/{room['code']}", token=room["host_token"]).json()["games"][0]["simulated"]


def test_simulate_names_a_wrong_code_and_a_missing_server(server):
    assert "No room has that code" in refusal("simulate", server.url, "BBBBBB", "--students", 2)
    assert "cannot reach" in refusal("simulate", "http://127.0.0.1:99999", "BBBBBB")
    assert "cannot reach" in refusal("simulate", f"http://127.0.0.1:{free_port()}", "BBBBBB")


def test_a_laptop_with_a_public_address_opens_its_page_at_its_own(start_altered_server):
    spy = "import sys, webbrowser; sys.argv.remove('--no-browser'); webbrowser.open = lambda url: print('Opened', url)"
    server = start_altered_server(spy, "--public-url", "https://majority.example.edu")
    assert f"Opened {server.url}/teach#once=" in server.output
