"""The README's picture: screens from the built-in 50-minute lesson, played by the server's simulated students."""

import asyncio
import sys
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from sealed_majority.engine.side import opposite
from tests.support.browser import Pages, chromium
from tests.support.browser_classroom import browser_classrooms
from tests.support.projector import Projector, button
from tests.support.server import Server

LESSON = "50-minutes"
CLASS_SIZE = 120
PICTURE = (1712, 1090)
FRAMES = """<style>
body { margin: 0; height: 100vh; display: flex; flex-wrap: wrap; gap: 24px; place-content: center }
img { border: 10px solid #3a3850; border-radius: 18px }
img:nth-of-type(2) { border-radius: 40px }
img:nth-of-type(n + 3) { width: 540px; border-width: 6px; border-radius: 12px }
</style>"""


class Lecture:
    """Beside the simulated students there is a real phone, and a classmate who votes last and so holds a round open."""

    def __init__(self, room, projector, phone, classmate):
        self.teacher, self.projector, self.phone, self.classmate = room.teacher, projector, phone, classmate

    async def go(self, title):
        titles = [step["title"] for step in self.teacher.welcome["outline"]]
        await self.teacher.send("go", step=next(number for number, each in enumerate(titles, 1) if title in each))

    async def play(self, title, until_round, choose):
        """Stops with that round open. `choose` makes a vote from a prediction."""
        await self.go(title)
        await self.teacher.send("start")
        await self.teacher.send("timer", seconds=0, pause=0)
        async for prediction in self.classmate.predictions():
            round = prediction["round"]
            await self.phone.shows(f"Round {round} of")
            await self.phone.vote(await choose(prediction))
            await self.projector.voting(round)
            await self.projector.shows(f"{CLASS_SIZE - 1} of {CLASS_SIZE} voted")
            if round == until_round:
                return
            await self.classmate.vote(prediction, await choose(prediction))
            await self.teacher.send("open", round=round + 1)

    async def end_game(self):
        await self.teacher.send("end")
        await self.classmate.game_over()

    async def follow_the_tip(self, _):
        return (await self.phone.page.locator(".insider-tip .huge").inner_text()).strip()

    async def fool_the_machine(self, prediction):
        return opposite(prediction["prediction"])


async def screens(lecture):
    projector, phone = lecture.projector, lecture.phone

    await lecture.play("You are the experts", 9, lecture.follow_the_tip)
    await lecture.teacher.send("options", brisk=False)  # so that the result stays up
    await lecture.teacher.send("timer", pause=30)
    await lecture.teacher.send("close", round=9)
    await projector.offers("Open round 10")
    insiders = await projector.page.screenshot()
    await lecture.teacher.send("options", brisk=True)
    await lecture.end_game()

    await lecture.go("Of 1,024 experts")
    await projector.shows(f"{CLASS_SIZE - 2} of {CLASS_SIZE}")
    await lecture.teacher.send("next")
    await projector.offers("answer")
    await lecture.teacher.send("next")
    await projector.offers("Next")
    question = await projector.page.screenshot()

    await lecture.play("Break the promise", 8, lecture.fool_the_machine)
    await projector.page.keyboard.press("m")
    await projector.shows("Keep left")
    class_vote = [await projector.page.screenshot(), await phone.page.screenshot()]

    await projector.page.goto(projector.page.url.replace(f"room/{lecture.teacher.welcome['code']}", f"edit/{LESSON}"))
    await projector.page.get_by_role("heading", name="The promise, with").first.click()
    await button(projector.page, "Move up").wait_for()
    return [*class_vote, insiders, question, await projector.page.screenshot()]


async def photograph(server, pages, path):
    async with browser_classrooms(server, pages) as new_class:
        room = await new_class(lesson=LESSON, brisk=True)
        phone, classmate = await room.phone(size=(360, 720)), await room.classmate()
        await room.teacher.send("rehearse", students=CLASS_SIZE - 2)
        projector = await Projector.open(pages, server, room.code, origin=server.url)
        shots = await screens(Lecture(room, projector, phone, classmate))
    images = (f'<img src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots)
    framed = await pages.projector(size=PICTURE)
    await framed.set_content(FRAMES + "".join(images))
    await framed.screenshot(path=path, omit_background=True)


async def main(path):
    with TemporaryDirectory() as folder, Server(Path(folder), "--public-url", "https://games.example.edu") as server:
        async with chromium() as browser, asyncio.timeout(120):
            await photograph(server, Pages(browser), path)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
