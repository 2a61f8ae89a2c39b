"""Getting a seat, and keeping it."""

import json
import re

from playwright.async_api import expect

from tests.support.handset import Handset
from tests.support.waiting import eventually

NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"


async def seats_taken(lesson):
    return (await lesson.command("roster", "roster"))["total"]


async def test_a_reload_restores_the_seat_the_round_and_the_vote_even_in_a_locked_room(new_class):
    lesson = await new_class()
    phone = await lesson.phone()
    name = await phone.name.inner_text()
    await lesson.start()
    await phone.vote("RIGHT")
    await lesson.close(1)
    await lesson.open(2)
    await phone.vote("LEFT")
    await lesson.command("options", "view", locked=True)

    await phone.page.reload()
    await phone.shows(name, "Round 2 of 48", "You fooled it 1 time of 1")
    await phone.counted("LEFT")
    await phone.vote("RIGHT")
    result = await lesson.close(2)
    assert (result["left"], result["right"], await seats_taken(lesson)) == (0, 1, 1)


async def test_scanning_the_code_again_opens_a_second_tab_on_the_same_seat_and_vote(new_class):
    lesson = await new_class()
    first = await lesson.phone()
    await lesson.command("options", "view", locked=True)
    second = Handset(await first.page.context.new_page())
    await second.page.goto(first.page.url.lower())
    await expect(second.name).to_have_text(await first.name.inner_text())
    await lesson.start()
    for tab, other, side in [(first, second, "LEFT"), (second, first, "RIGHT"), (first, second, "LEFT")]:
        await tab.vote(side)
        await other.counted(side)
    result = await lesson.close(1)
    assert (result["left"], result["right"], await seats_taken(lesson)) == (1, 0, 1)


async def test_a_lost_welcome_leaves_no_ghost(new_class):
    lost = []

    def lose_the_first(message):
        if message["type"] == "welcome" and not lost:
            lost.append(message["you"]["name"])
            message.clear()

    lesson = await new_class()
    phone = await lesson.phone(tamper=lose_the_first, seated=False)
    await eventually(lambda: lost)
    await phone.page.reload()
    await expect(phone.name).to_have_text(lost[0])
    assert await seats_taken(lesson) == 1


async def test_a_phone_told_to_slow_down_tries_again_by_itself(new_class, pages, server):
    lesson = await new_class()
    page = await pages.phone(server.url)
    refusal = {"type": "error", "code": "slow_down", "message": "Too many wrong codes."}
    sockets = []

    def refuse_the_first(socket):
        async def refuse(_):
            socket.send(json.dumps(refusal))
            await socket.close(code=4000)

        sockets.append(socket)
        if len(sockets) == 1:
            socket.on_message(refuse)
        else:
            socket.connect_to_server()

    await page.route(re.compile("/api/codes/|/poll/"), lambda route: route.fulfill(status=429, json=refusal))
    await page.route_web_socket(re.compile("/ws/"), refuse_the_first)
    await page.get_by_role("textbox").fill(lesson.code)
    await page.keyboard.press("Enter")
    await Handset(page).seated()
    assert len(sockets) > 1


async def test_a_phone_can_join_in_every_phase(new_class):
    lesson = await new_class(rounds=2, clicker_rounds=2)
    phone = await lesson.phone()

    async def arrive(*texts):
        await phone.page.evaluate("localStorage.clear()")
        await phone.page.reload()
        await phone.shows(*texts)

    await lesson.command("start", "sealed", hold=True)
    await phone.shows("The promise is sealed")
    await arrive("The promise is sealed")
    await lesson.open(1)
    await lesson.hands(1, "RIGHT")
    await phone.shows("A show of hands chose")
    await arrive("A show of hands chose", "Seal checked", "You arrived after it was opened")
    await lesson.open(2)
    await phone.shows("Round 2")
    await arrive("Round 2 of 2")
    await phone.vote("RIGHT")
    assert (await lesson.close(2))["right"] == 1
    await phone.shows("Watch the replay")
    await arrive("Watch the replay")
    assert await seats_taken(lesson) == 5


async def test_a_phone_that_may_store_nothing_keeps_one_seat_and_still_checks(new_class):
    lesson = await new_class(hidden=True)
    phone = await lesson.phone(script=NO_STORAGE)
    await lesson.start()
    for side in ("LEFT", "RIGHT"):
        await phone.page.reload()
        await phone.vote(side)
    result = await lesson.close(1)
    assert (result["left"], result["right"], await seats_taken(lesson)) == (0, 1, 1)
    await phone.shows("Seal checked · 1 prediction")


async def test_a_phone_is_told_why_it_is_turned_away_and_gets_in_by_itself_when_it_can(new_class):
    lesson = await new_class(max_seats=1)
    await lesson.classmate()
    phone = await lesson.phone(seated=False)
    await phone.shows("The room is full")
    await lesson.command("options", "view", locked=True)
    await phone.page.reload()
    await phone.shows("The room is locked", "Ask your teacher")
    await lesson.command("options", "view", locked=False, max_seats=9)
    await phone.seated()

    await lesson.teacher.send("remove_latest", count=1)
    await phone.shows("You were removed")
    await phone.page.reload()
    await phone.shows("You were removed")
    assert await seats_taken(lesson) == 1
    await phone.page.get_by_role("button", name="Ask for a new seat").evaluate("(b) => [b.click(), b.click()]")
    await phone.seated()
    assert await seats_taken(lesson) == 2


async def test_short_and_non_latin_names_are_fine_and_markup_stays_text(new_class):
    lesson = await new_class()
    phone = await lesson.phone()
    rename = phone.page.get_by_role("button", name="Rename")
    await expect(rename).to_have_count(0)
    await lesson.command("options", "view", typed_names=True)

    async def type_name(name):
        await rename.click()
        await phone.page.get_by_label("Your name").fill(name)
        await phone.page.keyboard.press("Enter")

    for name in ("Li", "李", "<img src=x onerror=alert(1)>"):
        await type_name(name)
        await expect(phone.name).to_have_text(name)
        assert await phone.name.evaluate("(name) => name.scrollWidth <= name.clientWidth"), "The name is cut short."
    await type_name("x" * 100)
    await expect(phone.page.get_by_role("alert")).to_contain_text("A name can have up to")
    await phone.button("Cancel").click()
    await phone.seated()
