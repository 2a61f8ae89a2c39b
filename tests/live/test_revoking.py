"""Teachers, sign-ins and keys: what each lets in, and that revoking it shuts all of that out."""

import re

import pytest
from click.testing import CliRunner

from sealed_majority.server.cli import main
from tests.support.server import Server
from tests.support.teachers import SignedIn, add_teacher, create_room, status
from tests.support.waiting import eventually

NONCE = "a-remote-of-the-teachers-own"


@pytest.fixture(scope="module")
def second(server_on_redis, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), redis=server_on_redis.redis) as beside:
        yield beside


async def remote_of(wires, server, room, projector):
    remote = await wires.open(server, room["code"])
    await projector.send("approve", pin=(await remote.ask("remote", nonce=NONCE))["pin"])
    while not (await projector.next("view"))["remotes"]:
        pass
    remote = await wires.open(server, room["code"])
    assert (await remote.ask("remote", nonce=NONCE))["role"] == "remote"
    return remote


async def assert_shut_out(wires, server, room):
    assert status(server, room["host_token"], f"/api/rooms/{room['code']}/votes.xlsx") == 401
    assert (await (await wires.open(server, room["code"])).ask("host", token=room["host_token"]))["code"] == "bad_token"
    assert (await (await wires.open(server, room["code"])).ask("remote", nonce=NONCE))["type"] == "pending"


@pytest.mark.parametrize("how", ["revoke", "new key", "sign out", "sign out everywhere"])
async def test_revoking_cuts_off_projectors_and_remotes_on_another_server(server_on_redis, second, wires, how):
    server, teacher = server_on_redis, add_teacher(server_on_redis)
    browser = SignedIn(server, teacher["key"])
    room = create_room(server, browser.token if how == "sign out" else teacher["key"])
    projector = await wires.teacher(second, room)
    remote, phone = await remote_of(wires, second, room, projector), await wires.phone(second, room)
    code = server.sign_in_code(teacher["key"])
    request = {
        "revoke": ("DELETE", f"/api/teachers/{teacher['id']}", server.teacher_key),
        "new key": ("POST", f"/api/teachers/{teacher['id']}/key", server.teacher_key),
        "sign out": ("DELETE", f"/api/sign-ins/{browser.id}", browser.token),
        "sign out everywhere": ("DELETE", "/api/sign-ins", browser.token),
    }[how]
    assert server.request(*request).is_success
    for connection in (projector, remote):
        assert (await connection.next("error"))["code"] == "bad_token"
    await assert_shut_out(wires, second, room)
    assert (status(second, browser.token), browser.reopen(), browser.renew()) == (401, None, 401)
    assert status(second, teacher["key"]) == (200 if "sign out" in how else 401)
    assert second.request("POST", "/api/browser/start", json={"secret": code}).is_success == (how == "sign out")
    await phone.send("ping")
    await phone.next("pong")


async def test_a_projector_is_cut_off_even_if_the_server_that_revoked_it_died_before_saying_so(
    start_altered_server, wires
):
    server = start_altered_server(
        "import asyncio; from sealed_majority.server.archive.teachers import Teachers\n"
        "from sealed_majority.server.live import host_check\n"
        "Teachers.note_revocation = lambda _: asyncio.sleep(0); host_check.REREAD_SECONDS = 0"
    )
    teacher = add_teacher(server)
    room = create_room(server, teacher["key"])
    projector = await wires.teacher(server, room)
    assert server.request("DELETE", f"/api/teachers/{teacher['id']}", server.teacher_key).is_success
    await wires.phone(server, room)
    assert (await projector.next("error"))["code"] == "bad_token"


async def test_a_signed_in_remote_needs_no_pin_and_ends_only_with_its_sign_in(server, wires):
    key = add_teacher(server)["key"]
    room, browser, colleague = create_room(server, key), SignedIn(server, key), SignedIn(server, server.teacher_key)
    projector, remote = await wires.teacher(server, room), await wires.open(server, room["code"])
    refused = await (await wires.open(server, room["code"])).ask("host", token=colleague.token, remote=True)
    assert refused["code"] == "bad_token"
    assert (await remote.ask("host", token=browser.token, remote=True))["role"] == "remote"
    by_pin = await remote_of(wires, server, room, projector)
    await projector.send("revoke")
    assert (await by_pin.next("error"))["code"] == "bad_token"
    await remote.send("revoke")
    assert (await remote.next("error"))["code"] == "forbidden"
    server.request("DELETE", f"/api/sign-ins/{browser.id}", browser.token)
    assert (await remote.next("error"))["code"] == "bad_token"


async def test_a_command_sent_just_after_a_revocation_is_not_obeyed(server, wires):
    teacher = add_teacher(server)
    room = create_room(server, teacher["key"])
    projector = await wires.teacher(server, room)
    lesson = server.request("POST", "/api/lessons", teacher["key"], content=b"# Hers\n\nWords.").json()["id"]
    imported = server.request("POST", "/api/imports", teacher["key"], content=b"L L R").json()["replay_id"]
    revoke = ("DELETE", f"/api/teachers/{teacher['id']}", server.teacher_key)
    assert server.request(*revoke).status_code == 204
    await projector.send("start")
    assert (await projector.next("error"))["code"] == "bad_token"

    inherited = server.get(f"/api/rooms/{room['code']}", token=server.teacher_key).json()
    assert (await wires.teacher(server, inherited)).welcome["phase"] == "lobby"
    assert room["code"] in server.get("/api/rooms", token=server.teacher_key).text
    for path in (f"/api/lessons/{lesson}", f"/api/replays/{imported}"):
        assert server.request("DELETE", path, server.teacher_key).status_code == 204
    assert server.request(*revoke).status_code == 404
    assert server.request("DELETE", "/api/teachers/server", server.teacher_key).status_code == 404


async def test_a_restart_keeps_tokens_and_a_changed_key_revokes_them(start_server, wires):
    server = start_server()
    room, browser, old_key = server.create_room(), SignedIn(server, server.teacher_key), server.teacher_key
    colleague = add_teacher(server)["key"]
    server.restart()
    await remote_of(wires, server, room, await wires.teacher(server, room))
    assert status(server, browser.token) == 200
    server.teacher_key = "another"
    server.restart()
    await assert_shut_out(wires, server, room)
    assert [status(server, token) for token in (old_key, browser.token, "another", colleague)] == [401, 401, 200, 200]
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    secrets = (old_key, colleague, browser.token, browser.ticket)
    assert not [secret for secret in secrets if secret.encode() in stored or secret in server.output]


async def test_a_ticket_is_useless_once_its_pages_have_closed_unless_remembered(start_altered_server):
    server = start_altered_server(
        "limits.SILENT_PAGE_SECONDS, limits.HIDDEN_PAGE_SECONDS, limits.SIGN_IN_CODE_SECONDS = 0, 1, 0"
    )
    closed, crashed, own = (SignedIn(server, server.teacher_key) for _ in range(3))
    assert own.renew(hidden=True) == 204
    cookie = own.remember()
    assert own.ticket in cookie and "HttpOnly" in cookie and "Max-Age=7776000" in cookie
    assert own.drafts_key == closed.drafts_key != SignedIn(server, add_teacher(server)["key"]).drafts_key
    assert crashed.renew(hidden=True) == 204
    assert closed.reopen() is None and own.reopen()["token"] == own.token

    def is_open(browser):
        return {one["id"]: one["open"] for one in server.get("/api/sign-ins", token=own.token).json()}[browser.id]

    await eventually(lambda: not is_open(crashed))
    assert crashed.reopen() is None
    # A page that was only asleep or offline still has its token.
    assert crashed.renew(hidden=True) == 204 and crashed.reopen()["token"] == crashed.token
    assert "Max-Age=0" in own.remember(False) and own.reopen() is None
    assert server.request("POST", "/api/browser/start", json={"secret": server.sign_in_code()}).status_code == 401


def test_the_printed_link_works_once_and_the_command_line_does_the_rest(start_server):
    server = start_server(teacher_key="")

    proxied = {"http_proxy": "unknown://127.0.0.1", "no_proxy": "", "NO_PROXY": ""}  # the key must not go to it

    def teachers(*arguments, fails=False):
        where = ["--url", server.url, "--data", str(server.data)]
        result = CliRunner().invoke(main, ["teachers", *where, *arguments], env=proxied)
        assert result.exit_code == 2 * fails, result.output
        return result.output.strip()

    [code], key = re.findall(r"/teach#once=(\w+)", server.output), teachers("key")
    assert key not in server.output and status(server, code) == 401
    browser = SignedIn(server, f" {code[:4]} {code[4:]}".lower())
    assert server.request("POST", "/api/browser/start", json={"secret": code}).status_code == 401
    assert server.request("POST", "/api/key", browser.token).status_code == 403
    SignedIn(server, teachers("link").partition("#once=")[2])

    _, teacher_id, _, her_key = teachers("add", "  Zoë  <b> ").split()
    assert teachers("list") == f"{teacher_id}  Zoë <b>" and status(server, her_key) == 200
    assert "1 to 80 characters" in teachers("add", " ", fails=True)
    teachers("revoke", teacher_id)
    assert "no such teacher" in teachers("revoke", teacher_id, fails=True) and status(server, her_key) == 401

    new_key = teachers("new-key")
    assert [status(server, token) for token in (key, browser.token, new_key)] == [401, 401, 200]
    assert teachers("key") == new_key and status(server.restart(), new_key) == 200
