"""A term's rooms can be told apart."""

import re

from sealed_majority.server.archive.classes import Class
from tests.support.teachers import add_teacher, create_room
from tests.support.waiting import eventually


async def test_a_room_is_listed_with_its_title_class_rules_and_the_time_it_was_taught(each_server, wires):
    server, key = each_server, add_teacher(each_server)["key"]
    assert server.get("/api/rooms", token=key).json() == {"rooms": [], "imported": []}
    room = create_room(server, key, title=' Wéek  3 "; <b>', beta="3/4", experts=5)
    path = f"/api/rooms/{room['code']}"

    def listed():
        return server.get("/api/rooms", token=key).json()["rooms"][0]

    assert (listed()["title"], listed()["taught"], listed()["students"]) == ('Wéek 3 "; <b>', None, 0)
    for simulated in (False, False, True):
        await wires.phone(server, room, simulated=simulated)
    await eventually(lambda: listed()["students"] == 2)
    assert listed()["taught"] > listed()["created"]
    teacher = await wires.teacher(server, room)
    assert not listed()["student_ids"]
    await teacher.send("options", student_ids=True)
    await eventually(lambda: listed()["student_ids"])
    await teacher.send("start")
    await teacher.next("sealed")
    [game] = listed()["games"]
    assert game["rules"] == {"beta": "3/4", "experts": 5, "hidden": False} and listed()["taught"] == game["started"]

    name = server.get(f"{path}/votes.xlsx", token=key).headers["content-disposition"]
    assert re.fullmatch(rf'attachment; filename="[\d-]{{11}}week-3-b-\w{{4}}-votes-{room["code"]}.xlsx"', name)
    for title, status in ("Week 4", 204), (" ", 400), ("x" * 81, 400), (4, 400), ("a\0", 400):
        assert server.request("PATCH", path, key, json={"title": title}).status_code == status
    assert listed()["title"] == "Week 4"


def test_a_room_with_no_title_takes_its_lessons(server):
    room = server.create_room(lesson="50-minutes")
    assert server.get(f"/api/rooms/{room['code']}", token=room["host_token"]).json()["title"] == "Learning from experts"


def test_a_rehearsal_does_not_count_as_teaching():
    class Game:
        def __init__(self, started, simulated):
            self.started, self.simulated = started, simulated

    assert Class().taught([Game(1, simulated=True)]) is None
    assert Class(30, arrived=2).taught([Game(1, simulated=False), Game(3, simulated=True)]) == 2


def test_a_repeated_import_adds_no_row_but_a_colleague_gets_her_own(server):
    first, second = (add_teacher(server)["key"] for _ in range(2))
    ids = [server.request("POST", "/api/imports", key, content=b"L R L").json()["replay_id"] for key in (first, second)]
    assert server.request("PATCH", f"/api/replays/{ids[0]}", first, json={"title": "Coins"}).status_code == 204
    assert server.request("POST", "/api/imports", first, content=b"L R L\n").json()["replay_id"] == ids[0] != ids[1]
    assert [game["title"] for game in server.get("/api/rooms", token=first).json()["imported"]] == ["Coins"]
