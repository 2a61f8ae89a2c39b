import re
from urllib.parse import unquote

from playwright.async_api import expect

from sealed_majority.server.jobs.qr import qr_svg
from tests.support.browser import classroom
from tests.support.five_acts import FIVE_ACTS
from tests.support.projector import Projector, button
from tests.support.questions import add_lesson


async def test_a_reopened_tab_resumes_the_round_and_shows_no_secret(new_class, pages, server):
    lesson = await new_class(show=["experts", "weights", "charts", "bound"])
    voter, _ = await lesson.classmate(), await lesson.classmate()
    await lesson.start()
    await lesson.hands(1, "RIGHT")
    await voter.vote(await lesson.open(2), "LEFT")
    page = (await Projector.open(pages, server, lesson.code)).page
    again = await page.context.new_page()
    await page.close()

    await again.goto(classroom(f"{server.url}/teach"))
    await again.get_by_role("link", name=f"Resume room {lesson.code}").click()
    await Projector(again).shows("Round 2 of 48", "1 of 2 voted", "Paused", lesson.code)
    await expect(again.locator(".tile-value")).to_have_text(["1", "0", "1", "7.23"])
    host_token = server.get(f"/api/rooms/{lesson.code}", token=server.teacher_key).json()["host_token"]
    visible = again.url + await again.content()
    assert server.teacher_key not in visible
    assert host_token not in visible


async def test_a_games_screens_are_fetched_again_after_a_hang_and_a_failure_with_no_reload(new_class, pages, server):
    lesson = await new_class()
    page = (await Projector.open(pages, server, lesson.code)).page
    await page.clock.install()
    hung = []
    await page.route("**/games/duel/projector.js", lambda route: hung.append(route))
    await page.route("**/games/duel/duel.css*", lambda route: route.abort(), times=1)
    await page.evaluate("window.neverReloaded = true")
    async with page.expect_request("**/games/duel/projector.js"):
        await lesson.teacher.send("prepare", settings={"act": "duel"})
    async with page.expect_event("requestfailed"):
        await page.clock.fast_forward(8_000)
    await Projector(page).shows("Can you be unpredictable?")
    assert hung and await page.evaluate("window.neverReloaded")


async def test_a_student_who_opens_the_projector_address_is_pointed_to_the_join_page(pages, server):
    code = server.create_room()["code"]
    page = await pages.phone(f"{server.url}/room/{code}")
    await expect(page.get_by_role("alert")).to_contain_text("is not signed in")
    await page.get_by_role("link", name="I am a student").click()
    await expect(page).to_have_url(re.compile(f"/join/{code}$"))


async def scanned(projector):
    image = projector.page.locator(".scan img[alt*='?s=']")
    assert await image.evaluate("(image) => image.decode().then(() => true)")
    address = (await image.get_attribute("alt")).partition(": ")[2]
    assert unquote((await image.get_attribute("src")).partition(",")[2]) == qr_svg(address).decode()
    return address.partition("?")[0]


async def test_the_qr_code_is_never_loopback_and_the_teacher_can_choose_its_address(pages, server, start_server):
    projector = await Projector.open(pages, server, server.create_room()["code"], origin=server.url)
    await projector.shows("Phones cannot reach this computer")
    await expect(projector.page.locator(".qr")).to_have_count(0)
    await projector.assert_presentable()

    hosted = start_server("--public-url", "https://games.example.edu")
    code = hosted.create_room()["code"]
    projector = await Projector.open(pages, hosted, code, origin=hosted.url)
    assert await scanned(projector) == f"https://games.example.edu/join/{code}"

    projector = await Projector.open(pages, hosted, code)
    assert await scanned(projector) == classroom(f"{hosted.url}/join/{code}")
    await projector.page.get_by_label("Address").select_option(label="games.example.edu")
    await projector.shows("go to games.example.edu")
    assert await scanned(projector) == f"https://games.example.edu/join/{code}"


async def test_the_phone_check_passes_only_once_another_device_has_joined(new_class, pages, server):
    lesson = await new_class()
    await lesson.classmate()
    projector = await Projector.open(pages, server, lesson.code, color_scheme="dark")
    await projector.shows("1 joined", "Self-check passed", "4,096 sequences", "RRRLLRLRLLRL", "54.4%", "Phone check")
    await projector.page.get_by_text("It does not load?").click()
    await expect(projector.page.get_by_text("this computer's firewall")).to_be_visible()
    await projector.assert_presentable()
    hello = {"hello": {"type": "join", "nonce": "n" * 32}}
    server.request("POST", f"/poll/{lesson.code}", json=hello, headers={"X-Forwarded-For": "192.0.2.7"})
    await projector.shows("Phones can get in")


async def test_a_held_key_a_double_press_and_a_stray_mouse_focus_each_do_one_thing(new_class, pages, server):
    lesson = await new_class(act="practice")
    projector = await Projector.open(pages, server, lesson.code)
    page = projector.page
    await projector.offers("Start: Practice")
    await page.keyboard.down("Space")
    await projector.offers("Open round 1")
    await page.keyboard.down("Space")  # the same press, repeating
    await page.keyboard.up("Space")
    # The server answers in order, so by now it would have opened the round.
    await page.get_by_role("button", name="Controls").click()
    await button(page, "Pause").click()
    await projector.press("Resume")
    await projector.offers("Open round 1")

    # The second press lands in the instant that the label changes.
    await page.evaluate("""() => new Promise((done) => {
        const press = () => document.body.dispatchEvent(new KeyboardEvent("keydown", {key: " ", bubbles: true}));
        new MutationObserver((_, observer) => done(press(), observer.disconnect()))
            .observe(document.querySelector("#next span"), {characterData: true, subtree: true});
        press();
    })""")
    await page.keyboard.press("p")
    await projector.shows("Round 1 of 3", "Paused")  # a refused close would have taken the notice's place
    await projector.press("Resume")
    await projector.press("Close round 1")
    await projector.shows("Nobody has voted", "Wait, or take a show of hands")
    await page.keyboard.press("Escape")
    await projector.assert_presentable()
    await projector.hands("r")
    await projector.shows("A show of hands chose RIGHT")


async def test_a_clicker_with_only_arrows_runs_a_room_with_no_phones(new_class, pages, server):
    lesson = await new_class(act="practice", no_phones=True)
    projector = await Projector.open(pages, server, lesson.code)
    await projector.press("Start: Practice", "ArrowRight")
    for round, side in enumerate(["Right", "Left"], 1):
        await projector.press(f"Open round {round}", "ArrowRight")
        await projector.voting(round)
        await projector.hands(f"Arrow{side}")
        await projector.shows(f"A show of hands chose {side.upper()}")


async def test_the_screen_says_when_nobody_votes_when_the_store_is_away_and_when_the_server_is(
    new_class, pages, start_server, redis_server
):
    private = start_server(redis=redis_server)
    lesson = await new_class(private, seconds=0.5)
    projector = await Projector.open(pages, private, lesson.code)
    await lesson.command("start", "prediction")
    await projector.shows("Nobody has voted, so the round stays open")
    await expect(projector.page.get_by_role("timer")).to_be_visible()
    redis_server.kill()
    await projector.shows("The server cannot save just now")
    private.kill()
    await projector.shows("Lost touch with the server", "Round 1 of 48")


def on_each_step(**changes):
    """A sound server never reports these endings on demand, so its messages are altered on the way."""

    def tamper(message):
        for result in [message, *message.get("history", [])]:
            if isinstance(step := result.get("step"), dict):
                step.update({field: change(step) for field, change in changes.items()})

    return tamper


async def test_a_violation_turns_the_screen_red(new_class, pages, server):
    lesson = await new_class()
    projector = await Projector.open(pages, server, lesson.code, tamper=on_each_step(status=lambda _: "violated"))
    await lesson.start()
    await lesson.hands(1, "RIGHT")
    await expect(projector.page.get_by_role("alert")).to_contain_text("The promise was broken")
    await expect(projector.page.locator(".projector")).to_have_css("background-color", "rgb(184, 15, 10)")
    await projector.assert_presentable()


async def test_acts_that_go_otherwise_get_other_words(new_class, pages, server):
    lesson = await new_class(lesson=add_lesson(server, FIVE_ACTS))
    await lesson.command("prepare", "view", settings={"act": "dice", "rounds": 24, "pause": 0})
    always_wrong = on_each_step(mistakes=lambda step: step["round"])
    projector = await Projector.open(pages, server, lesson.code, tamper=always_wrong, color_scheme="dark")
    await lesson.command("start", "prediction")
    await lesson.teacher.send("adversary")
    await projector.shows("Unlucky dice", "That is bad luck and no breach", "on these outcomes")
    await projector.assert_presentable()

    # The wordiest plain ending: wrong every time, an empty promise, and cut short.
    await lesson.teacher.send("prepare", settings={"rounds": 24, "pause": 600})
    await lesson.start()
    await lesson.hands(1, "RIGHT")
    await lesson.open(2)
    await lesson.hands(2, "RIGHT")
    await lesson.teacher.send("end")
    await projector.shows("Wrong every time", "an empty promise", "Ended early", "True worst case", "Back to the")
    await projector.assert_presentable()

    await lesson.teacher.send("prepare", settings={"act": "secret-rule"})
    await lesson.command("start", "sealed")
    await lesson.teacher.send("end")
    await projector.shows("No rounds were played", "Next: The proof")  # on an earlier game

    await lesson.command("start", "sealed")
    await lesson.hands(1, "RIGHT")
    await lesson.teacher.send("end")
    await projector.shows("The promise held", "you never slipped", "which any machine would keep")
    await projector.press("Next: The proof", "2")
    await projector.shows("The two controls")
    await projector.press("Next step", "s")
    await projector.shows("you never slipped")
