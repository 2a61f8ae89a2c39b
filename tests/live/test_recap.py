"""A student's recap and the lecture's file, from a real server."""

import base64
import json
import random
import re
from contextlib import AsyncExitStack

import httpx

from tests.support.classroom import Classroom
from tests.support.questions import PICTURED_LESSON, add_lesson


def embedded(page, name):
    return json.loads(re.search(f'id="{name}">(.*?)</script>', page)[1])


async def test_a_recap_holds_what_was_shown_and_the_seats_own_part_and_nothing_else(server):
    async with AsyncExitStack() as stack:
        room = await Classroom.create(server, stack, lesson=add_lesson(server, PICTURED_LESSON))
        students = [await room.seat(), await room.seat()]

        def fetch(student, name="recap"):
            return server.get(f"/api/rooms/{room.code}/{name}", token=student.welcome["token"])

        def everything():
            return fetch(students[0]).text + fetch(students[0], "recap.html").text + room.download("lecture.html").text

        await room.command("go", "view", step=1)
        await room.command("go", "question", step=2)
        for choice, student in enumerate(students):
            assert await student.answer(await student.expect("question"), choice)
        assert fetch(students[0]).json()["handout"]["questions"][0]["counts"] == []
        await room.command("next", "answers")
        (question,) = fetch(students[0]).json()["handout"]["questions"]
        assert (question["counts"], question["right"]) == ([[1, 1]], None) and "Both did badly" not in everything()
        await room.command("next", "answers")

        await room.command("go", "view", step=3)
        await room.seal()
        for student, side in zip(students, ("LEFT", "RIGHT"), strict=True):
            prediction = await student.expect("prediction")
            assert fetch(student).json()["more_to_come"] and fetch(student).json()["replays"] == []
            assert await student.vote(prediction, side)
        await room.teacher.expect("finished")
        await room.command("go", "view", step=5)
        await room.command("prepare", "view", settings={"rounds": 2})
        first_game = room.replay_id
        await room.seal()  # so that the first game is in an earlier segment of the log
        latecomer = await room.seat()

        recaps = [fetch(student).json() for student in (*students, latecomer)]
        assert [recap["own"]["answers"] for recap in recaps] == [[[0]], [[1]], [[None]]]
        headlines = [recap["own"]["results"][0][:1] for recap in recaps]
        assert headlines == [*([f"You went against the machine in {n} of your 1 vote."] for n in (0, 1)), []]
        shown = recaps[0]["handout"]
        assert recaps[0]["replays"] == [first_game] and shown["games"] == [{"number": 1, "title": "One round"}]
        assert shown["questions"][0]["right"] == 1 and len(shown["slides"]) == 1
        for student, recap in zip(students, recaps, strict=False):
            page = fetch(student, "recap.html").text
            assert embedded(page, "own") == recap["own"] and embedded(page, "handout")["handout"] == shown
            assert not [text for text in (student.welcome["token"], room.code, first_game) if text in page]
        page = room.download("lecture.html").text
        assert embedded(page, "own") is None and len(embedded(page, "handout")["pictures"]) == 1
        assert not re.search("Wait for silence|Never reached", everything())

        server.request("DELETE", f"/api/replays/{first_game}", token=server.teacher_key)
        assert embedded(fetch(students[0], "recap.html").text, "games") == []

        forged = f"2.{students[0].welcome['token'].partition('.')[2]}"
        for token in (None, room.host_token, forged, "9" * 5000):
            assert server.get(f"/api/rooms/{room.code}/recap", token=token).status_code == 401


async def test_students_who_save_their_recaps_at_once_share_one_copy_so_none_is_cut_off(start_altered_server):
    server = start_altered_server("limits.UNREAD_ANSWER_BYTES = 1")
    picture = base64.b64encode(b"GIF89a" + random.Random(0).randbytes(1_000_000)).decode()
    lesson = f"![Noise](data:image/gif;base64,{picture})\n\n---\n\nWhich?\n\n- [ ] A\n- [ ] B\n- [ ] C"
    async with AsyncExitStack() as stack:
        room = await Classroom.create(server, stack, lesson=add_lesson(server, lesson))
        students = [await room.seat() for _ in range(3)]
        await room.command("go", "view", step=1)
        await room.command("go", "question", step=2)
        for choice, student in enumerate(students):
            assert await student.answer(await student.expect("question"), choice)
        http = stack.enter_context(httpx.Client(base_url=server.url, trust_env=False))
        path, unread = f"/api/rooms/{room.code}/recap.html", []
        for student, encoding in zip(students, ("gzip", "identity", "gzip"), strict=True):
            headers = {"Authorization": f"Bearer {student.welcome['token']}", "Accept-Encoding": encoding}
            unread.append(stack.enter_context(http.stream("GET", path, headers=headers)))
        pages = [answer.read().decode() for answer in unread]
    assert [embedded(page, "own")["answers"] for page in pages] == [[[0]], [[1]], [[2]]]
    assert all(picture in page and page.endswith("</html>\n") for page in pages)
