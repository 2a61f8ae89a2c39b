import re

import pytest
from playwright.async_api import expect

from sealed_majority.server.client import Refused, Student
from tests.support.browser import SMALL_PHONE, assert_accessible
from tests.support.projector import Projector, button


async def test_a_phone_runs_the_room_only_between_approval_and_revocation(new_class, pages, server):
    lesson = await new_class(act="break-the-promise")
    student, _ = await lesson.classmate(), await lesson.classmate()
    projector = await Projector.open(pages, server, lesson.code)
    drawer = await projector.controls("Remote")
    await expect(drawer.get_by_role("img")).to_have_attribute("alt", re.compile(f"/remote/{lesson.code}$"))
    remote = await pages.phone(f"{server.url}/remote/BBBBBB", size=SMALL_PHONE)
    await remote.get_by_label("The room's code").fill(f" {lesson.code.lower()}")
    await button(remote, "Control that room").tap()
    pin = await remote.locator(".pin").inner_text()
    await expect(remote.get_by_role("button")).to_have_count(0)
    await assert_accessible(remote)

    for typed, answer in [(f"{pin}0", "No phone is showing that pin"), (pin, "1 phone in control")]:
        await drawer.get_by_label("The pin on your phone").fill(typed)
        await button(drawer, "Approve").click()
        await projector.shows(answer)
    await assert_accessible(projector.page)

    await remote.reload()
    await button(remote, "Start: Break the promise").tap()
    await projector.shows("B = 41.054363")
    await button(remote, "Open round 1").tap()
    await student.vote(await student.expect("prediction"), "RIGHT")
    await button(remote, "Close now").tap()
    await projector.shows("The class chose RIGHT")
    await button(remote, "Open round 2").tap()
    await button(remote, "LEFT").tap()
    await projector.shows("A show of hands chose LEFT")
    await button(remote, "Pause").tap()
    await projector.shows("Paused")
    await assert_accessible(remote)
    await remote.get_by_label("Seconds to vote").fill("25")
    await button(remote, "Set the timer").tap()
    await expect((await projector.controls("Play")).get_by_label("Seconds to vote")).to_have_value("25")
    await button(remote, "End early").tap()
    await button(remote, "Yes, end early").tap()
    await projector.shows("Ended early, after 2 of 48 rounds")

    await button(remote, "The proof, on your rounds").tap()
    await projector.offers("Next step (2 of")
    await button(remote, "A single game").tap()
    await projector.offers("Start the game")
    await remote.get_by_text("Change the settings").tap()
    await remote.get_by_label("Rounds (T)").fill("96")
    await remote.get_by_label("Extra experts").fill("Mine: r r l\n\nL = R, R = L")
    await button(remote, "Use these settings").tap()
    await projector.shows("96 rounds · 10 experts")
    await expect(remote.get_by_label("Extra experts")).to_have_value("Mine: RRL\nL=R R=L")
    await assert_accessible(remote)
    assert await remote.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]

    await button(await projector.controls("Remote"), "Revoke").click()
    await button(remote, "Ask again").tap()
    await expect(remote.locator(".pin")).not_to_have_text(pin)


async def test_the_teacher_finds_renames_and_removes_seats_among_five_thousand(new_class, pages, server):
    lesson = await new_class(typed_names=True)
    student = await lesson.classmate()
    await student.send("name", name="<img src=x>李")
    projector = await Projector.open(pages, server, lesson.code)
    await projector.shows("<img src=x>李")
    drawer = await projector.controls("Class")
    await assert_accessible(projector.page)
    await drawer.get_by_label("Simulated students").fill("5000")
    await button(drawer, "Rehearse").click()
    await projector.shows("5,001 joined", "The latest 200 of 5,001 seats")

    await drawer.get_by_label("Find a student").fill("李")
    await expect(drawer.get_by_role("listitem")).to_have_count(1)
    await button(drawer, "Rename <img src=x>李").click()
    await projector.page.keyboard.type("Zoë C 李\n")  # with a space and a C, which must not act as shortcuts here
    await button(drawer, "Remove Zoë C 李").click()
    with pytest.raises(Refused, match="removed"):
        await student.expect("sealed")

    await drawer.get_by_label("Latest joiners").fill("4990")
    await button(drawer, "Remove them").click()
    await drawer.get_by_label("Lock the room").click()
    await projector.shows("10 seated; the room is locked")
    with pytest.raises(Refused, match="locked"):
        await Student(server.url, lesson.code).__aenter__()
