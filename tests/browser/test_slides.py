"""The slides, on a real projector page."""

import pytest
from playwright.async_api import expect

from tests.support.browser import assert_accessible, classroom
from tests.support.past_games import SECRET_RULE, classroom_of
from tests.support.projector import teacher_link

SPILLS = """(slide) => {
    const box = slide.querySelector(".slide-parts").getBoundingClientRect();
    return [...slide.querySelectorAll(".slide-parts :is(p, li, math, table, .card)")].filter((part) => {
        const { top, bottom, right } = part.getBoundingClientRect();
        return top < box.top - 1 || bottom > box.bottom + 1 || right > box.right + 1;
    }).map((part) => part.textContent);
}"""


class Show:
    def __init__(self, room, page):
        self.room, self.page = room, page
        self.text = ""  # of the step that is up, which may belong to the slide before

    async def steps(self, name):
        """Puts up each step in turn and yields its text. Every one must be new, whole and within the screen."""
        slide = self.page.locator(".slide")
        await self.room.teacher.send("show", slide=name)
        while (shown := (await self.room.teacher.expect("view"))["slide"]) is None or shown["slide"] != name:
            pass
        for step in range(shown["steps"]):
            if step:
                await self.room.teacher.send("show", slide=name, step=step)
            await expect(slide).not_to_have_text(self.text)
            await expect(slide).not_to_contain_text("Working it out")
            for chart in await slide.locator(".chart").all():
                await expect(chart.locator(".chart-title")).to_be_visible()
            self.text = await slide.text_content()
            assert not [word for word in ("undefined", "NaN", "[object", "\\") if word in self.text], self.text
            assert await slide.evaluate(SPILLS) == [], f"{name}, step {step}"
            yield self.text


@pytest.fixture
async def after_game(server, pages):
    async with classroom_of(server, ["Ada"]) as room:

        async def after_game(outcomes, scheme="light", **settings):
            await room.start(**settings)
            await room.play(*outcomes)
            if len(outcomes) < settings["rounds"]:
                await room.end()
            page = await pages.projector(color_scheme=scheme, reduced_motion="reduce")
            await page.goto(classroom(teacher_link(server)))
            await expect(page.get_by_text(room.code).first).to_be_visible()
            await page.goto(classroom(f"{server.url}/room/{room.code}"))
            return Show(room, page)

        yield after_game


async def test_the_proof_runs_on_the_secret_rule_games_own_outcomes(after_game):
    show = await after_game(SECRET_RULE, learner="halving", rounds=16)
    texts = []
    async for text in show.steps("proof"):
        texts.append(text)
        if "Weighted Majority" in text and "Round 16." in text:
            roof, _, floor = await show.page.locator(".chain-value").all_text_contents()
            assert (roof, floor) == ("2.531", "0.25")
            await assert_accessible(show.page)
    assert sum("log scale" in text for text in texts) == 3
    assert any("The last perfect expert fell in round 9" in text for text in texts)
    assert len(texts) == 10 and all("your rounds of “Halving”" in text for text in texts)
    for row in ("Halving6nonevoid from round 9", "Weighted Majority412.05holds, and bites"):
        assert row in texts[-1]

    await show.room.start(learner="hedge-tuned", rounds=2)
    await show.room.play("L", "R")
    assert any(["Telescoped sum" in text async for text in show.steps("proof")])
    await show.page.keyboard.press("c")
    await show.page.get_by_label("The game for the proof").select_option(index=1)
    await expect(show.page.locator(".slide")).to_contain_text("your rounds of “Halving”")


async def test_the_controls_the_broken_machine_and_the_results_show_computed_figures(after_game):
    show = await after_game("LR", "dark", rounds=48)
    controls = [text async for text in show.steps("controls")]
    assert "of 4,096" in controls[1]
    assert "98.57% to 100%" in controls[2]
    await assert_accessible(show.page)

    red = []
    async for text in show.steps("broken"):
        assert "Demonstration" in text
        alarmed = "Caught in round 10: 8 mistakes, above a ceiling of 7.23" in text
        await expect(show.page.locator("body.violated")).to_have_count(int(alarmed))
        red.append(alarmed)
        if alarmed:
            await assert_accessible(show.page)
    assert red == [False, False, True, False]

    results = " ".join([text async for text in show.steps("results")])
    figures = ["48 misses in 48", "41.05", "13.43", "7.06", "2.005", "69.5%", "87.1%", "95.6%", "Theorem 3.7"]
    assert [figure for figure in figures if figure not in results] == []
