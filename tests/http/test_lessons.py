import base64
import re

import pytest

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
FILE = b"\xef\xbb\xbf# Mine\r\n\r\n![](data:image/svg+xml;base64," + base64.b64encode(SVG) + b")\r\n"


def upload(server, file):
    return server.request("POST", "/api/lessons", token=server.teacher_key, content=file)


def test_a_lesson_is_listed_and_comes_back_as_it_came_but_only_with_the_key(server):
    added = upload(server, FILE)
    path = f"/api/lessons/{added.json()['id']}.md"
    assert added.status_code == 201 and server.get(path, token=server.teacher_key).content == FILE
    listed = server.get("/api/lessons", token=server.teacher_key).json()
    assert {lesson["id"]: lesson["title"] for lesson in listed["lessons"]}[added.json()["id"]].startswith("Mine")
    refused = [server.get(path), server.get("/api/lessons"), server.request("POST", "/api/lessons", content=FILE)]
    assert [answer.status_code for answer in refused] == [401] * 3


def test_a_copy_is_numbered_in_the_list_until_it_gets_a_heading_of_its_own(server):
    ids = [upload(server, b"# Twice").json()["id"] for _ in range(3)]
    for lesson, file in zip(ids, (b"# Twice\n\nEdited", b"# Twice\n\nEdited", b"# Other"), strict=True):
        server.request("PUT", f"/api/lessons/{lesson}", token=server.teacher_key, content=file)
    listed = server.get("/api/lessons", token=server.teacher_key).json()["lessons"]
    titles = {lesson["id"]: lesson["title"] for lesson in listed}
    assert [titles[lesson] for lesson in ids] == ["Twice", "Twice (2)", "Other"]


def test_a_fault_is_answered_with_its_line(server):
    answer = upload(server, b"# Mine\n---\n- [x] One")
    assert (answer.status_code, answer.json()["line"]) == (400, 3) and "line 3" in answer.json()["message"]


@pytest.mark.parametrize("lesson", ["nope", [], ""])
def test_a_room_needs_a_lesson_that_exists(server, lesson):
    answer = server.request("POST", "/api/rooms", token=server.teacher_key, json={"lesson": lesson})
    assert answer.status_code == 400 and "50-minutes" in answer.json()["message"]


async def test_a_rooms_picture_is_served_in_a_sandbox_and_goes_with_the_room(server, wires):
    room = server.create_room(lesson=upload(server, FILE).json()["id"])
    teacher, phone = await wires.teacher(server, room), await wires.phone(server, room)
    await teacher.send("next")
    [name] = re.findall(r'data-picture="(.*?)"', (await phone.next("view"))["page"])
    path = f"/api/rooms/{room['code']}"
    picture = server.get(f"{path}/pictures/{name}")
    assert picture.content == SVG and "sandbox" in picture.headers["content-security-policy"]
    server.request("DELETE", path, token=server.teacher_key)
    assert server.get(f"{path}/pictures/{name}").status_code == 404


@pytest.mark.parametrize(
    "fields, no_phones",
    [
        ({"lesson": "no-phones"}, True),
        ({"lesson": "no-phones", "no_phones": False}, False),
        ({"lesson": "20-minutes"}, False),
    ],
)
async def test_the_lesson_by_show_of_hands_has_no_phones_unless_told_otherwise(server, wires, fields, no_phones):
    teacher = await wires.teacher(server, server.create_room(**fields))
    assert teacher.welcome["options"]["no_phones"] is no_phones
