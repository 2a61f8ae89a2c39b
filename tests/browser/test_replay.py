import json
from xml.etree import ElementTree

import pytest
from playwright.async_api import expect

from sealed_majority.engine.transcript import read_transcript
from sealed_majority.engine.verify import verify
from tests.support.browser import SMALL_PHONE, assert_accessible
from tests.support.past_games import AWKWARD_NAMES, SECRET_RULE, classroom_of, imported, transcript_of
from tests.support.projector import button, teacher_link

EXTRAS = [{"name": name, "cycle": "RL"} for name in AWKWARD_NAMES]


@pytest.fixture(scope="module")
def address(server):
    return f"{server.url}/replay/{imported(server, transcript_of(SECRET_RULE, {'act': 'secret-rule'}))}"


async def at_round(page, number):
    await expect(page.locator(".round h2")).to_have_text(f"Round {number}")


async def saved(page, control):
    async with page.expect_download() as download:
        await control.click()
    return await download.value


def what_if_mistakes(page):
    return page.locator(".compare-score").last


async def test_a_reader_steps_scrubs_plays_and_links_to_a_round(pages, address):
    page = await pages.projector(f"{address}#round=9")
    await at_round(page, 9)
    await expect(page.locator(".round")).to_contain_text("The machine was wrong")
    await expect(page.get_by_role("img", name="19 votes for LEFT, 9 for RIGHT")).to_be_visible()
    await expect(page.locator(".proof-step")).to_contain_text("Round 9.")
    await expect(page.locator(".opening")).to_contain_text("Seal and chain check out")
    await assert_accessible(page)

    await page.keyboard.press("ArrowRight")
    await at_round(page, 10)
    await button(page, "Previous round").click()
    await at_round(page, 9)
    await page.get_by_role("slider", name="Round").click(position={"x": 2, "y": 15})
    await at_round(page, 1)
    await page.keyboard.press("ArrowRight")
    await page.wait_for_url("**#round=2")

    await button(page, "Speed: 1×").click()
    await button(page, "Speed: 4×").click()
    await button(page, "Play").click()
    await at_round(page, 16)
    await expect(button(page, "Play")).to_be_visible()
    await expect(page.locator(".tile-value")).to_have_text(["4", "2", "2", "12.05"])

    chart = await saved(page, button(page, "Save SVG: Mistakes"))
    drawing = ElementTree.parse(await chart.path()).getroot()
    assert (chart.suggested_filename, drawing.tag) == ("mistakes-round-16.svg", "{http://www.w3.org/2000/svg}svg")
    assert "Best expert" in "".join(drawing.itertext())


async def test_on_a_small_phone_a_student_tries_another_beta_learner_pool_and_expert(pages, address):
    page = await pages.phone(address, size=SMALL_PHONE, color_scheme="dark")
    await button(page, "Next round").tap()
    await at_round(page, 2)
    await expect(page.get_by_text("the class would have voted differently")).to_be_visible()
    await expect(what_if_mistakes(page)).to_have_text("4")
    await page.get_by_role("slider", name="Penalty").press("End")
    await expect(page.get_by_role("row", name="Ceiling").locator("td")).to_have_text(["12.05", "86.19"])

    await page.get_by_role("combobox", name="Learner").select_option("consistent")
    await expect(what_if_mistakes(page)).to_have_text("10")
    await page.get_by_text("Invent an expert").tap()
    await page.get_by_label("Its cycle").fill("up")
    await button(page, "Add it to the pool").tap()
    await expect(page.get_by_role("alert")).to_contain_text("each L or R")

    await page.get_by_label("Its cycle").fill(SECRET_RULE)
    await page.get_by_label("Its name").fill("<script>李")
    await button(page, "Add it to the pool").tap()
    await expect(page.locator(".hindsight")).to_contain_text("<script>李 makes 0 mistakes")
    await expect(page.locator(".hindsight")).to_contain_text("the seal never covered it")

    await page.get_by_role("combobox", name="How it votes").select_option("1")
    await page.get_by_role("button", name="After R").tap()
    await page.get_by_label("Its name").fill("Echo")
    await button(page, "Add it to the pool").tap()
    await expect(page.locator(".hindsight")).to_contain_text("Echo makes 8 mistakes")
    await page.get_by_role("combobox", name="Pool").select_option("2")
    await expect(page.get_by_role("row", name="Experts 8 4")).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
    await assert_accessible(page)


async def test_the_browser_notices_an_altered_round(pages, address):
    async def alter(route):
        analysis = await (await route.fetch(url=address.replace("/replay/", "/api/replays/") + "/analysis")).json()
        analysis["transcript"]["rounds"][4]["left"] += 1
        await route.fulfill(json=analysis)

    page = await pages.projector()
    await page.route("**/analysis", alter)
    await page.goto(address)
    await expect(page.get_by_role("alert")).to_have_text("Altered: Round 5 does not match the chain.")
    await expect(page.get_by_text("Seal checked")).to_have_count(0)


async def test_a_hidden_rehearsal_is_labelled_before_during_and_after_play(pages, server):
    async with classroom_of(server, ["Ana", "Li"], simulated=True) as room:
        replay = await room.start(hidden=True, rounds=8)
        page = await pages.phone(f"{server.url}/replay/{replay}")
        await expect(page.get_by_role("heading", name="Nothing to replay yet")).to_be_visible()
        await room.play("LR")
        await button(page, "Try again").tap()
        await expect(page.locator(".opening")).to_contain_text("Still in play: 1 of 8 rounds closed")
        await expect(page.locator(".opening")).to_contain_text("2 simulated students")
        await expect(page.locator(".round")).to_contain_text("the sealed coin chose")
        await expect(page.locator(".weight-text")).to_have_count(0)
        await room.play("RR")
        await room.end()
    await button(page, "Fetch new rounds").tap()
    await expect(page.locator(".opening")).to_contain_text("Ended early: 2 of 8 rounds")
    await expect(page.locator(".weight-text")).to_have_count(8)

    server.request("DELETE", f"/api/replays/{replay}", token=server.teacher_key)
    await page.reload()
    await expect(page.get_by_role("heading", name="There is no replay here")).to_be_visible()


async def test_the_worksheet_prints_on_one_page_and_its_key_on_another(pages, address):
    page = await pages.projector(address)
    await page.get_by_role("link", name="Worksheet").click()
    await expect(page.get_by_role("article")).to_contain_text("Be the machine: Weighted Majority")
    await expect(page.locator(".answer")).to_have_count(0)
    await page.get_by_label("With the answer key").check()
    await expect(page.get_by_role("article", name="Answer key")).to_contain_text("m* = 0: Pairs.")
    await assert_accessible(page)
    for paper in ("A4", "Letter"):
        assert (await page.pdf(format=paper)).count(b"/Type /Page\n") == 2


async def test_a_worksheet_for_64_experts_begins_its_table_on_the_first_page(pages, server):
    replay = imported(server, transcript_of(SECRET_RULE, extra_experts=["RL"] * 56))
    page = await pages.projector(f"{server.url}/replay/{replay}#worksheet")
    await expect(page.get_by_role("row")).to_have_count(69)
    assert (await page.pdf(format="A4")).count(b"/Type /Page\n") == 3  # and 4 if the table waits for a new page


async def test_the_offline_lecture_works_from_a_disk_and_a_website_with_the_server_stopped(
    pages, start_server, tmp_path
):
    server = start_server()
    async with classroom_of(server, ["Ana"]) as room:
        await room.start(rounds=2, learner="hedge-tuned", extra_experts=EXTRAS)
        await room.play("L", "R")
        await room.teacher.expect("finished")
        await room.start(act="secret-rule")
        await room.play(*SECRET_RULE)
        await room.teacher.expect("finished")
        file = tmp_path / "lecture.html"
        file.write_bytes(room.download("lecture.html").content)
    server.stop()

    page, requests = await pages.projector(), []
    page.on("request", lambda request: requests.append(request.url))
    await page.goto(file.as_uri())
    await expect(page.locator(".expert-name")).to_contain_text(AWKWARD_NAMES)
    await page.get_by_role("link", name="2. The secret rule").click()
    await expect(page.locator(".opening")).to_contain_text("Halving, 8 experts, 16 rounds")
    await expect(page.locator(".opening")).to_contain_text("Seal and chain check out")
    await expect(what_if_mistakes(page)).to_have_text("6")
    await page.get_by_role("combobox", name="Learner").select_option("weighted-majority")
    await expect(what_if_mistakes(page)).to_have_text("4")
    await page.get_by_role("slider", name="Penalty").press("End")
    await expect(page.get_by_role("row", name="Ceiling").locator("td")).to_have_text(["none", "86.19"])
    await assert_accessible(page)
    transcript = await saved(page, page.get_by_role("link", name="Transcript"))
    assert len(verify(read_transcript((await transcript.path()).read_bytes())).rounds) == 16
    table = await saved(page, page.get_by_role("link", name="Rounds, as CSV"))
    assert (await table.path()).read_bytes().startswith(b"\xef\xbb\xbfround,")
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == [file.as_uri()]

    await page.route("**/course/week-3.html", lambda route: route.fulfill(path=file))
    await page.goto("http://classroom.test/course/week-3.html#worksheet")
    await expect(page.get_by_role("rowheader")).to_contain_text(AWKWARD_NAMES)


async def test_the_teacher_brings_back_a_transcript_and_a_pasted_sequence(pages, server):
    page = await pages.projector(teacher_link(server))
    form = page.locator(".import-form")
    await form.wait_for(state="attached")
    await form.evaluate("(form) => form.closest('details')?.setAttribute('open', '')")

    async def choose(transcript):
        await form.get_by_label("A transcript").set_input_files(
            {"name": "<b>Zoë.json", "mimeType": "application/json", "buffer": json.dumps(transcript).encode()}
        )

    transcript = json.loads(transcript_of("LRL"))
    await choose(transcript | {"rounds": transcript["rounds"][::-1]})
    await expect(form.get_by_role("status")).to_contain_text("does not verify, at round 1")
    await choose(transcript)
    await expect(form.get_by_role("status")).to_contain_text("Verified: a sealed game of 3 rounds")
    await expect(page.get_by_text("<b>Zoë.json").first).to_be_visible()

    await form.get_by_label("Or paste").fill("0 1, 1 1")
    await button(page, "Make a replay").click()
    await expect(form.get_by_role("status")).to_contain_text("an unsealed sequence of 4 rounds")
    await form.get_by_role("link", name="Open the replay").click()
    await expect(page.locator(".opening")).to_contain_text("Unsealed")
    await expect(page.get_by_role("link", name="Transcript")).to_have_count(0)


async def test_a_copied_link_keeps_the_round_and_the_what_if_and_a_german_reader_gets_commas(pages, address):
    page = await pages.projector(f"{address}#round=9", locale="de-DE")
    await page.get_by_role("textbox", name="Penalty").fill("0,37")
    await button(page, "Try it").click()
    await page.get_by_label("Flip the outcome").fill("9")
    await button(page, "Flip it").click()
    await expect(page.get_by_role("row", name="Best expert").locator("td")).to_have_text(["2", "1"])
    await button(page, "Copy link").click()
    await page.get_by_role("textbox", name="Penalty").fill("")
    await page.keyboard.press("ControlOrMeta+v")
    link = await page.get_by_role("textbox", name="Penalty").input_value()
    await page.goto("about:blank")
    await page.goto(link)
    await at_round(page, 9)
    await expect(page.get_by_role("row", name="Penalty").locator("td")).to_have_text(["0.5", "0.37"])
    await expect(button(page, "Round 9 goes RIGHT. Undo")).to_be_visible()
    table = await saved(page, page.get_by_role("link", name="Rounds, as CSV"))
    assert ";12,047104;" in (await table.path()).read_text()
