"""Replays, downloads and credit, for the room that `class_time` taught. Each is timed for the first who asks."""

from bench.features.timing import Timer, shown
from sealed_majority.engine.transcript import read_transcript
from sealed_majority.engine.verify import verify
from tests.support.gradebooks import large_canvas


async def after_class(timer: Timer, room: dict) -> None:
    vote, duel, _ = (game["replay_id"] for game in sorted(room["games"], key=lambda game: game["number"]))
    timer.http("class vote: replay", f"/api/replays/{vote}/analysis")
    timer.http("class vote: what-if", f"/api/replays/{vote}/what-if", b'{"extra_experts": [{"cycle": "LRR"}]}')

    transcript = timer.http("duel: transcript", f"/api/replays/{duel}").content
    timer.library("duel: verify", lambda: verify(read_transcript(transcript)))
    timer.command("duel: verify", "verify", transcript)
    timer.http("duel: replay", f"/api/replays/{duel}/analysis")
    await timer.load("duel: replay", f"/replay/{duel}", ".player")
    timer.http("duel: CSV", f"/api/replays/{duel}/rounds.csv")

    code, gradebook = room["code"], large_canvas(room["students"]).encode()
    timer.http("results of the questions", f"/api/rooms/{code}/questions")
    timer.http("workbook", f"/api/rooms/{code}/votes.xlsx")
    timer.http("credit: the first report", f"/api/rooms/{code}/credit", gradebook)
    timer.http("credit: the file", f"/api/rooms/{code}/credit.csv", gradebook)
    async with timer.visitor.open(f"/credit/{code}", ".picker") as (page, _), timer.in_page("credit: a report", page):
        await page.set_input_files("[type=file]", {"name": "grades.csv", "mimeType": "text/csv", "buffer": gradebook})
        await shown(page, "[role=status] h2", "Points for")
