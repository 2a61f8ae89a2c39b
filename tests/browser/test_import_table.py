from playwright.async_api import expect

from tests.support.projector import teacher_link

TABLE = (
    "day,weather,Ana,<b>Li,windy\n1,dry,dry,rain,rain\n2,rain,rain,,dry\n3,rain,rain,dry,drizzle\n4,dry,rain,dry,dry\n"
)


async def test_the_teacher_picks_the_outcomes_and_ticks_the_forecasters_of_a_table(pages, server):
    page = await pages.projector(teacher_link(server))
    await page.get_by_text("Open a saved game or a sequence").click()
    form = page.locator(".import-form")
    await form.get_by_label("A transcript").set_input_files(
        {"name": "rain.csv", "mimeType": "text/csv", "buffer": TABLE.encode()}
    )
    await form.get_by_role("radio", name="weather: dry, rain, rain, dry").check()
    await form.get_by_role("button", name="Continue").click()
    await expect(form.get_by_role("checkbox")).to_have_count(3)
    await form.get_by_role("button", name="Make a replay").click()
    await expect(form.get_by_role("status")).to_contain_text("line 4: 'windy' says 'drizzle'")
    await form.get_by_role("checkbox", name="windy").uncheck()
    await form.get_by_role("button", name="Make a replay").click()
    await expect(form.get_by_role("status")).to_contain_text("4 rounds, with 2 forecasters. Here, dry is LEFT")
    await form.get_by_role("link", name="Open the replay").click()
    await expect(page.locator(".experts .expert-name")).to_have_text(["Ana", "<b>Li"])
    await expect(page.get_by_text("This machine makes")).to_be_visible()
    await expect(page.get_by_role("combobox", name="Pool")).to_have_count(0)
