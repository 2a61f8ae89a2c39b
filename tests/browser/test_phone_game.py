"""What a student sees in each kind of game."""

import re

from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE, assert_accessible


async def assert_fits_and_is_accessible(phone):
    await assert_accessible(phone.page)
    overflow = "[document.documentElement.scrollWidth - 320, document.documentElement.scrollHeight - 568]"
    assert await phone.page.evaluate(overflow) == [0, 0]


async def test_a_student_plays_a_whole_game_on_plain_http_by_thumb_and_by_keyboard(new_class):
    lesson = await new_class(rounds=3)
    phone = await lesson.phone(size=SMALL_PHONE)
    assert await phone.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    await expect(phone.button("LEFT")).to_have_count(0)
    await assert_fits_and_is_accessible(phone)

    await lesson.start()
    await phone.shows("The machine predicts LEFT", "Round 1 of 3", "Seal noted")
    await phone.vote("LEFT")
    await phone.page.wait_for_function("() => document.querySelector('video')?.paused === false")  # so it stays awake
    await phone.button("Experts").click()
    await phone.shows("Keep left")
    await phone.vote("RIGHT")
    await assert_fits_and_is_accessible(phone)
    await phone.button("Experts").click()
    result = await lesson.close(1)
    assert (result["left"], result["right"]) == (0, 1)
    await phone.shows("The class chose", "You fooled it!", "Seal checked")
    await assert_fits_and_is_accessible(phone)

    await lesson.open(2)
    await lesson.hands(2, "RIGHT")
    third = (await lesson.open(3))["prediction"]
    await phone.shows("Round 3 of 3")
    await phone.page.keyboard.press(f"Arrow{third.title()}")
    await phone.counted(third)
    await lesson.close(3)
    await phone.shows("You fooled it 1 time of 2", "The promise held", "any machine", "3 predictions")
    await phone.shows(f"Round 3 went {third}: the machine was correct.")
    await assert_fits_and_is_accessible(phone)
    link = await phone.page.get_by_role("link", name="Watch the replay").get_attribute("href")
    transcript = lesson.server.get(f"/api/replays/{link.rpartition('/replay/')[2]}").json()
    assert [closed["outcome"] for closed in transcript["rounds"]] == ["RIGHT", "RIGHT", third]


async def test_word_arrow_and_position_tell_the_sides_apart_without_colour(new_class):
    lesson = await new_class(typed_names=True)
    phone = await lesson.phone(size=SMALL_PHONE, color_scheme="dark")
    await lesson.teacher.send("rename", seat=1, name="Cleft Wright")
    await lesson.start()
    await phone.shows("Cleft Wright", "Round 1")
    left, right = [await phone.button(side).bounding_box() for side in ("LEFT", "RIGHT")]
    assert left["x"] + left["width"] < 160 < right["x"]
    assert min(left["width"], left["height"], right["width"], right["height"]) > 110
    await expect(phone.button("LEFT").locator(".arrow")).to_have_css("transform", "none")
    await expect(phone.button("RIGHT").locator(".arrow")).to_have_css("transform", "matrix(-1, 0, 0, 1, 0, 0)")
    await phone.vote("RIGHT")
    await lesson.close(1)
    await phone.shows("The machine said LEFT: wrong.")
    await assert_fits_and_is_accessible(phone)


async def test_the_secret_rule_gives_each_rounds_instruction_and_goes_void_in_round_nine(new_class):
    lesson = await new_class(act="secret-rule")
    phone = await lesson.phone(size=SMALL_PHONE)
    await lesson.start()
    for round, letter in enumerate("RRLLRRLLL", 1):
        side = {"L": "LEFT", "R": "RIGHT"}[letter]
        await phone.shows(f"Round {round} of 16", f"The rule says vote{' ' * (letter == 'L')}{side}")
        assert "void" not in await phone.page.inner_text("main")
        await lesson.hands(round, side)
        await lesson.open(round + 1)
    await phone.shows("Round 10", "the promise is void")
    await assert_fits_and_is_accessible(phone)
    await lesson.command("end", "finished")
    await phone.shows("Ended early", "The promise went void")


async def test_after_be_unpredictable_each_student_sees_only_their_own_report(new_class):
    lesson = await new_class(act="unpredictable", rounds=2)
    steady, absent = await lesson.phone(size=SMALL_PHONE), await lesson.phone()
    await lesson.start()
    await steady.shows("Its prediction is hidden")
    await steady.vote("LEFT")
    await lesson.close(1)
    await lesson.open(2)
    await steady.vote("LEFT")
    await lesson.close(2)
    await steady.shows("guessed 2 of your 2 votes", "Too few votes to read you", "2 predictions")
    await assert_fits_and_is_accessible(steady)
    await steady.page.reload()
    await steady.shows("guessed 2 of your 2 votes")
    await absent.shows("The promise held")
    assert "guessed" not in await absent.page.inner_text("main")


async def test_the_dice_show_their_odds_and_the_adversary_takes_the_buttons_away(new_class):
    lesson = await new_class(act="dice")
    phone = await lesson.phone(size=SMALL_PHONE)
    await lesson.start()
    for closed in (1, 2, 3):
        await lesson.hands(closed, "RIGHT")
        right = round(100 * (await lesson.open(closed + 1))["right_share"])
    assert right != 50
    await phone.shows(f"LEFT {100 - right}%", f"RIGHT {right}%")
    await assert_fits_and_is_accessible(phone)
    await lesson.teacher.send("adversary")
    await phone.shows("The adversary is playing")
    await expect(phone.button("LEFT")).to_be_disabled()


async def test_a_violation_turns_the_phone_red(new_class):
    def violate(message):
        if message["type"] == "result":
            message["status"] = "violated"

    lesson = await new_class()
    phone = await lesson.phone(tamper=violate)
    await lesson.start()
    await lesson.hands(1, "LEFT")
    await expect(phone.page.get_by_role("alert")).to_contain_text("The promise was broken")
    await expect(phone.page.locator("body")).to_have_class("violated")
    await assert_accessible(phone.page)


async def test_a_round_with_no_votes_waits_and_says_why(new_class):
    lesson = await new_class(seconds=1, rounds=1)
    phone = await lesson.phone()
    await lesson.command("start", "prediction")
    await expect(phone.news).to_contain_text("Nobody has voted yet")
    await phone.tap("RIGHT")
    await phone.shows("You fooled it 1 time of 1")


async def test_the_countdown_ignores_a_device_clock_that_is_wrong_or_jumps(new_class, wifi):
    lesson = await new_class(seconds=120)
    phone = await lesson.phone(wifi.url, script="{ let now = 0; Date.now = () => (now += 3_600_000); }")
    await lesson.command("start", "prediction")
    timer = phone.page.get_by_role("timer")
    await expect(timer).to_have_text(re.compile(r"^(11[0-8]|10\d|9\d) s$"))
    wifi.switch_off()
    await expect(phone.news).to_contain_text("No connection")
    assert await timer.count() == 0  # the round may be starting again
    await phone.tap("LEFT")
    wifi.switch_on()
    assert (await lesson.teacher.expect("result"))["left"] == 1
