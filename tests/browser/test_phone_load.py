"""How the phone page arrives, on a slow network and across an update."""

import re

import pytest

from tests.support.browser import classroom
from tests.support.first_load import MOST_BYTES, MOST_REQUESTS, first_load
from tests.support.handset import Handset
from tests.support.questions import PICTURED_LESSON, add_lesson
from tests.support.waiting import eventually

LATER = re.compile("/phone-later")
OUTDATE_THE_FIRST_PAGE = """addEventListener("DOMContentLoaded", () => {
    if (!sessionStorage.outdated) document.querySelector("meta[name=later]").dataset.script += "0";
    sessionStorage.outdated = true;
})"""


@pytest.mark.parametrize("typed", [False, True])
async def test_a_cold_phone_can_vote_in_mid_game_within_4_requests_and_40_kb(new_class, server, pages, typed):
    room = await new_class(act="tipsters")
    await room.start()
    load = await first_load(await pages.phone(), server, room.code, typed=typed, shown="button.left")
    assert load.paths[-1] == f"/ws/{room.code}" and len(load.paths) <= MOST_REQUESTS
    assert 20_000 < load.received <= MOST_BYTES


async def test_a_phone_answers_while_its_later_part_hangs_and_then_asks_for_it_again(new_class, server):
    room = await new_class(lesson=add_lesson(server, PICTURED_LESSON))
    phone, hung = Handset(await room.pages.phone()), []
    await phone.page.clock.install()
    await phone.page.route(LATER, lambda route: hung.append(route), times=2)
    await phone.page.goto(classroom(f"{server.url}/join/{room.code}"))
    await eventually(lambda: len(hung) == 2)
    await room.command("go", "question", step=2)
    await phone.page.locator("label.choice").first.click()
    await phone.shows("A counted")
    await room.command("go", "view", step=1)
    await phone.page.clock.fast_forward(8_000)
    await phone.shows("Roots", "1 of 4")


async def test_a_page_from_before_an_update_reloads_and_runs_none_of_the_new_code(new_class, server):
    room = await new_class(lesson=add_lesson(server, PICTURED_LESSON))
    await room.command("go", "view", step=1)
    phone = await room.phone(script=OUTDATE_THE_FIRST_PAGE, seated=False)
    await phone.shows("Roots")
    assert await phone.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
    assert (await room.command("roster", "roster"))["total"] == 1
