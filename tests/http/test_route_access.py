"""Every route says here who may use it, and is tried with everyone who may not."""

import re

import httpx
import pytest

from sealed_majority.server.http.app import ROUTES
from tests.support.teachers import SignedIn, add_teacher, create_room
from tests.support.waiting import PATIENCE
from tests.support.wire import Wires

# A route that is in none of these is taken to be about one teacher's room, game or lesson, and must refuse the rest.
PUBLIC = re.compile(
    r"""GET\ /(?!api/|metrics).*
    | POST\ /poll/.* | GET\ /api/(site|qr.svg|codes/.*) | \w+\ /api/(maths|solo)\b.*
    | GET\ /api/replays/\{id\}(/(analysis|proof|rounds.csv|offline.html))? | POST\ /api/replays/\{id\}/what-if
    | GET\ /api/rooms/\{code\}/pictures/.* | POST\ /api/browser/(start|ticket/.*)""",
    re.VERBOSE,
)
ANY_TEACHER = re.compile(
    r"(GET|POST) /api/(rooms|lessons)|POST /api/(lessons/preview|imports|browser/renew|sign-in-codes)"
    r"|\w+ /api/sign-ins.*|GET /api/browser/check"
)
SERVER_ONLY = re.compile(r"\w+ /(metrics|api/key|api/teachers.*)")
GUARDED = [
    name
    for route in ROUTES
    for method in sorted(route.methods - {"HEAD"})
    if not PUBLIC.fullmatch(name := f"{method} {route.path}")
]
LESSON = b"# Hers\n\nSome words.\n"


@pytest.fixture(scope="module")
async def hers(server):
    teacher = add_teacher(server)
    key, wires = teacher["key"], Wires()
    room = create_room(server, key)
    projector = await wires.teacher(server, room)
    await projector.send("start")
    await projector.next("sealed")
    await wires.close()
    return teacher | {
        "code": room["code"],
        "game": server.get(f"/api/rooms/{room['code']}", token=key).json()["games"][0]["replay_id"],
        "import": server.request("POST", "/api/imports", key, content=b"L R R L").json()["replay_id"],
        "lesson": server.request("POST", "/api/lessons", key, content=LESSON).json()["id"],
    }


def paths(template, hers):
    names = ["game", "import"] if "/replays/" in template else ["lesson"] if "/lessons/" in template else ["id"]
    filled = [template.replace("{code}", hers["code"]).replace("{id}", hers[name]) for name in names]
    return [re.sub(r"\{.*?\}", "1", path) for path in filled]


def test_every_route_refuses_all_who_may_not_use_it(server, hers):
    colleague, revoked = add_teacher(server)["key"], add_teacher(server)
    strangers = [None, "wrong", create_room(server, colleague)["host_token"], revoked["key"]]
    strangers.append(SignedIn(server, hers["key"]).ticket)
    server.request("DELETE", f"/api/teachers/{revoked['id']}", server.teacher_key)
    colleagues = [colleague, SignedIn(server, colleague).token]
    assert len(GUARDED) > 25
    with httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as client:
        for route in GUARDED:
            method, template = route.split()
            refusals = dict.fromkeys(strangers, (401,))
            if SERVER_ONLY.fullmatch(route):
                refusals |= dict.fromkeys([*colleagues, hers["key"]], (403,))
            elif not ANY_TEACHER.fullmatch(route):
                assert "{" in template, f"Say above who may use {route}"
                refusals |= dict.fromkeys([*colleagues, server.teacher_key], (401, 404))
            for path in paths(template, hers):
                for token, expected in refusals.items():
                    headers = {"Authorization": f"Bearer {token}"} if token else {}
                    answer = client.request(method, path, headers=headers, content=LESSON if method == "PUT" else b"")
                    assert answer.status_code in expected, (route, token, answer.text)
                    assert answer.json()["code"] != "not_found", f"{path} does not reach {route}"
    assert server.get(f"/api/rooms/{hers['code']}", token=hers["key"]).json()["games"]


def test_lists_hold_only_ones_own_and_a_colleagues_lesson_cannot_be_taught(server, hers):
    def listed(key):
        return server.get("/api/rooms", token=key).text + server.get("/api/lessons", token=key).text

    things = [hers[name] for name in ("code", "game", "import", "lesson")]
    assert all(thing in listed(hers["key"]) for thing in things)
    for key in (add_teacher(server)["key"], server.teacher_key):
        assert not [thing for thing in things if thing in listed(key)]
        assert create_room(server, key, lesson=hers["lesson"])["code"] == "bad_settings"
