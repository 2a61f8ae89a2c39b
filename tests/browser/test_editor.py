import base64
import re

from playwright.async_api import expect

from tests.support.browser import assert_accessible, classroom
from tests.support.projector import button, teacher_link
from tests.support.questions import add_lesson

DOT = base64.b64decode("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=")


async def test_a_lecturer_with_no_markdown_makes_a_lesson_and_no_tab_loses_work(pages, server):
    page = await pages.projector(teacher_link(server))
    await page.get_by_role("link", name="Write a new lesson").click()
    await button(page, "Question").click()
    await button(page, "Change the question").click()
    await page.get_by_role("textbox", name="Question", exact=True).fill("Is <b> text?")
    await page.get_by_role("textbox", name="Choice 3").fill("$\\sqrt 2$")
    await page.get_by_label("Choice 3 is right").check()
    await assert_accessible(page)
    await button(page, "Use these changes").click()
    await expect(page.locator(".step li.good math")).to_be_visible()
    await page.get_by_text("Game…", exact=True).click()
    await button(page, "A plain class vote").click()
    await button(page, "Change its settings").click()
    await page.get_by_label("Rounds").first.fill("7")
    await button(page, "Use these changes").click()
    await button(page, "Move up").click()
    await expect(page.locator(".step > .eyebrow")).to_contain_text(["Slide", "Game", "Question"])

    await page.locator("#text").press("Control+End")
    await page.keyboard.type("\n---\n$\\frac{1$")
    await expect(page.locator(".at-fault")).to_have_text("$\\frac{1$")
    context, address = page.context, page.url
    await page.close()
    page = await context.new_page()
    await page.goto(address)
    await expect(page.get_by_text("Your unsaved changes were kept")).to_be_visible()
    await page.locator("#text").fill((await page.locator("#text").input_value()).replace("{1$", "{1}{2}$"))
    await page.locator("[type=file]").set_input_files({"name": "dot.gif", "mimeType": "image/gif", "buffer": DOT})
    await expect(page.locator(".step img")).to_have_js_property("naturalWidth", 1)
    await button(page, "Save").click()
    await expect(page.locator(".status")).to_have_text("Saved")
    file = server.get(f"/api/lessons/{page.url.rpartition('/')[2]}.md", token=server.teacher_key).text
    assert "```game\nrounds = 7\n```" in file and "- [x] $\\sqrt 2$" in file and "data:image/gif" in file

    other = await context.new_page()
    await other.goto(classroom(page.url))
    await expect(other.locator(".status")).to_have_text("Saved")
    for tab, words in ((other, "\nTheirs"), (page, "\nMine")):
        await tab.locator("#text").press("Control+End")
        await tab.keyboard.type(words)
        await button(tab, "Save").click()
        await expect(other.locator(".status")).to_have_text("Saved")
    await button(page, "Keep both: save mine as a copy").click()
    await expect(page.locator(".status")).to_have_text("Saved")
    assert page.url != other.url

    await page.locator(".step").nth(1).click()
    await button(page, "Rehearse from here").click()
    await expect(page.locator(".projector").get_by_text("7 rounds")).to_be_visible()


async def test_each_kind_of_game_has_its_own_form_in_the_lessons_notation(pages, server):
    games = "\n---\n".join(f'```game\nact = "{act}"\n```' for act in ("duel", "tipsters", "dice", "insiders"))
    lesson = add_lesson(server, f"---\nnotation: epsilon\n---\n{games}")
    page = await pages.projector(teacher_link(server))
    await page.get_by_role("link", name="Write a new lesson").wait_for()
    await page.goto(classroom(f"{server.url}/edit/{lesson}"))
    changes = [
        ("Taps each", "60", "rounds = 60", "60 taps each"),
        ("ε", "1/4", 'beta = "3/4"', "10 s a round"),
        ("before the red button", "5", "voted_rounds = 5", "red button after 5"),
    ]
    for index, (label, typed, _, fact) in enumerate(changes):
        await page.locator(".step > .eyebrow").nth(index).click()
        await button(page, "Change its settings").click()
        await page.get_by_label(label).fill(typed)
        await button(page, "Use these changes").click()
        await expect(page.locator(".step").nth(index)).to_contain_text(fact)
    added = re.findall(r'act = "\w+"\n([^`]*)\n```', await page.locator("#text").input_value())
    assert added == [line for _, _, line, _ in changes]

    await page.locator(".step > .eyebrow").nth(1).click()
    await button(page, "Change its settings").click()
    await page.get_by_label("Learner").select_option("follow-the-leader")
    await button(page, "Use these changes").click()
    await expect(page.locator(".step").nth(1)).to_contain_text("Follow the Leader")
    assert 'act = "tipsters"\nlearner = "follow-the-leader"\n```' in await page.locator("#text").input_value()
    await page.locator(".step > .eyebrow").nth(3).click()
    await button(page, "Change its settings").click()
    await expect(page.get_by_label("Learner").locator("option")).to_have_count(3)
