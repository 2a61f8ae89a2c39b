from playwright.async_api import expect

from tests.support.browser import SMALL_PHONE, assert_accessible
from tests.support.handset import Handset


async def enter(page, typed):
    await page.get_by_label("The code").fill(typed)
    await page.keyboard.press("Enter")


async def test_a_code_works_in_any_case_spaced_out_or_inside_a_pasted_link(server, pages):
    code = server.create_room()["code"]
    page = await pages.phone()
    for typed in (f" {code[:3].lower()} - {code[3:]} ", f"Join at https://example.edu/x/join/{code.lower()}?from=chat"):
        await page.goto(server.url)
        await enter(page, typed)
        await Handset(page).seated()
        assert page.url == f"{server.url}/join/{code}"


async def test_a_wrong_code_is_named_and_can_be_corrected_in_place(server, pages):
    page = await pages.phone(server.url, size=SMALL_PHONE)
    await enter(page, "")
    await expect(page.get_by_role("alert")).to_contain_text("Type the code")
    await enter(page, "aaaaaa")
    await expect(page.get_by_role("alert")).to_contain_text("No room has the code AAAAAA")
    await assert_accessible(page)
    await enter(page, server.create_room()["code"])
    await Handset(page).seated()


async def test_a_link_to_a_room_that_is_gone_leads_back_to_the_entry_page(server, pages):
    page = await pages.phone(f"{server.url}/join/AAAAAA")
    await Handset(page).shows("No such room")
    await assert_accessible(page)
    await page.get_by_role("link", name="Type another code").click()
    await expect(page.get_by_label("The code")).to_be_visible()


async def test_a_code_sent_before_the_script_arrived_joins_and_back_leads_to_the_form(server, pages):
    page = await pages.phone(f"{server.url}/?code={server.create_room()['code']}")
    await Handset(page).seated()
    await page.go_back()
    await expect(page.get_by_label("The code")).to_be_visible()


async def test_a_code_typed_at_a_mistyped_address_leads_to_a_page_that_finds_its_font(server, pages):
    page = await pages.phone(f"{server.url}/no/such/page")
    await enter(page, server.create_room()["code"])
    await Handset(page).seated()
    assert await page.evaluate("document.fonts.load('1em \"Shipped Maths\"').then((faces) => faces.length)") == 1
