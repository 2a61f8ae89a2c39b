"""A lecture hall's computer, and whoever uses it next."""

import re
from pathlib import Path

from playwright.async_api import expect

from tests.support.browser import assert_accessible, classroom, launch_options
from tests.support.projector import Projector, button, teacher_link
from tests.support.teachers import add_teacher, create_room
from tests.support.waiting import eventually

STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie])"


async def test_after_signing_out_no_tab_link_or_back_button_lets_anyone_in(pages, server):
    key = add_teacher(server)["key"]
    link = classroom(f"{server.url}/teach#once={server.sign_in_code(key)}")
    page = await pages.projector(link)
    await page.get_by_role("button", name="Play one game").click()
    await Projector(page).shows("Start the game")
    projector, editor = await page.context.new_page(), await page.context.new_page()
    await projector.goto(page.url)
    await Projector(projector).shows("Start the game")
    await editor.goto(classroom(f"{server.url}/edit/new"))
    await editor.locator("textarea").first.fill("# The answers")
    assert "drafts:new" in await page.evaluate(STORED)

    await page.goto(classroom(f"{server.url}/teach"))
    await page.get_by_role("button", name="Account").click()
    await expect(page.get_by_text("this one")).to_be_visible()
    await assert_accessible(page)
    await button(page, "Sign out").click()
    await button(page, "Yes, sign out").click()
    await expect(page.get_by_role("heading", name="Sign in to teach")).to_be_visible()
    await page.go_back()
    for tab in (page, projector, editor):
        await expect(tab.get_by_role("alert")).to_contain_text("not signed in")
    assert "drafts:new" not in await page.evaluate(STORED)
    await page.goto(link)
    await expect(page.get_by_role("alert")).to_contain_text("works only once")


async def test_a_remote_on_a_shared_computer_uses_the_sign_in_and_saves_nothing(pages, server):
    key, site = add_teacher(server)["key"], classroom(server.url)
    code = create_room(server, key)["code"]
    remote = await pages.projector(f"{site}/remote/{code}")
    await expect(remote.locator(".pin")).to_be_visible()
    assert "remote:" not in await remote.evaluate(STORED)

    await remote.evaluate("localStorage['sealed-majority:remote:BBBBBB'] = '1'")  # as a touch screen would have
    page = await remote.context.new_page()
    await page.goto(f"{site}/teach#once={server.sign_in_code(key)}")
    await expect(button(page, "Sign out")).to_be_visible()
    await remote.reload()
    await expect(button(remote, "Start the game")).to_be_visible()
    assert not re.search("remote:|sign-in-", await remote.evaluate(STORED))

    async with remote.expect_request("**/browser/renew", timeout=10_000):  # well before its turn
        await page.goto("about:blank")


async def test_a_page_that_is_slow_to_load_keeps_the_ticket_from_lapsing(pages, server):
    page = await pages.projector(teacher_link(server))
    await expect(button(page, "Sign out")).to_be_visible()
    await page.route("**/pages/projector/main.js", lambda _: None)
    async with page.expect_response("**/ticket/resume") as renewal:
        await page.goto(classroom(f"{server.url}/room/BBBBBB"), wait_until="commit")
    assert (await (await renewal.value).json())["token"]


async def test_a_browser_that_is_quit_and_restored_at_once_lets_nobody_in_and_holds_no_draft(browser, server, tmp_path):
    key, site = add_teacher(server)["key"], classroom(server.url)

    def launch():
        return browser.browser_type.launch_persistent_context(tmp_path, **launch_options("--restore-last-session"))

    async with await launch() as hall:
        page = await hall.new_page()
        await page.goto(f"{site}/teach#once={server.sign_in_code(key)}")
        await page.get_by_role("link", name="Write a new lesson").click()
        await page.locator("textarea").first.fill("# Exam\n\nThe answers")
        await page.reload()
        await expect(page.locator("textarea").first).to_have_value("# Exam\n\nThe answers")
        await page.locator("textarea").first.press("End")
        await page.keyboard.type("!")
        tab = await hall.new_page()
        await tab.goto(f"{site}/teach")
        await expect(button(tab, "Sign out")).to_be_visible()
        await tab.evaluate("document.cookie = 'restored=yes'")

    for path in filter(Path.is_file, tmp_path.rglob("*")):
        assert not re.search(rb"The answers|sign-in-[0-9a-f]{16}-", path.read_bytes().replace(b"\0", b"")), path

    async with await launch() as hall:
        page = await hall.new_page()
        await page.goto(f"{site}/teach")
        await expect(page.get_by_role("heading", name="Sign in to teach")).to_be_visible()
        assert await page.evaluate("document.cookie") == "restored=yes"
        assert server.get("/api/sign-ins", token=key).json()[0]["open"], "Time alone must not be what keeps them out"

        await page.get_by_label("Your key").fill(key)
        await button(page, "Sign in").click()
        await page.get_by_role("link", name="Go on with your new lesson").click()
        await expect(page.locator("textarea").first).to_have_value(re.compile("The answers"))


async def test_a_browser_that_keeps_no_password_asks_its_other_tabs_and_what_the_released_version_saved_is_erased(
    pages, server
):
    room, site = create_room(server, server.teacher_key), classroom(server.url)
    saved = {"teacher-key": server.teacher_key, f"host:{room['code']}": room["host_token"]}
    items = [{"name": f"sealed-majority:{name}", "value": f'"{value}"'} for name, value in saved.items()]
    old = {"origins": [{"origin": site, "localStorage": items}]}
    page = await pages.projector(f"{server.url}/teach#key={server.teacher_key}", storage_state=old)
    await expect(page.get_by_role("alert")).to_contain_text("no longer signs in")
    assert await page.evaluate(STORED) == '[{},{},""]'

    teacher = add_teacher(server)
    await page.route("**/ticket/challenge?*", lambda route: route.fulfill(status=401))
    await page.get_by_label("Your key").fill(teacher["key"])
    await button(page, "Sign in").click()
    async with page.expect_popup() as opened:
        await page.get_by_role("link", name="Go on in a new tab").click()
    tab = await opened.value
    await expect(button(tab, "Sign out")).to_be_visible()
    assert not await page.context.cookies() and "sign-in-" not in await page.evaluate(STORED)
    await page.reload()
    await page.get_by_label("Remember me here").check()
    await eventually(page.context.cookies)
    await tab.close()
    await page.reload()
    await expect(button(page, "Sign out")).to_be_visible()

    server.request("DELETE", f"/api/teachers/{teacher['id']}", server.teacher_key)
    await expect(page.get_by_role("heading", name="Sign in to teach")).to_be_visible(timeout=15_000)  # before it renews
