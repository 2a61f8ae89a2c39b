"""A lesson with every student on a socket: the end of a duel, slides, questions, rounds, and then their recaps."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

from bench.features.editor import QUESTION, SLIDE, lesson_of, numbered
from bench.features.taught import GAMES, nonce_of, teach_until_the_duel_ends
from bench.features.timing import Size, Timer, shown
from bench.servers import Ours
from bench.sockets import PATIENCE_SECONDS, Socket
from tests.support.questions import add_lesson

REPEATS = 2
SHORT_GAME = f"```game\nrounds = {REPEATS}\nseconds = 0\nclicker_rounds = {REPEATS}\n```"
CONNECTIONS = 20
SAVERS = 100  # students who save their recap as a file


async def class_time(timer: Timer, size: Size) -> dict:
    """Returns the room, as the teacher's list has it."""
    server, slides = timer.server, numbered(SLIDE, size.slides)
    text = lesson_of(*slides[REPEATS:], *GAMES, *slides[:REPEATS], *numbered(QUESTION, REPEATS), SHORT_GAME)
    room = server.create_room(lesson=add_lesson(server, text), student_ids=True)
    code = room["code"]
    with timer.server_stopped():
        await teach_until_the_duel_ends(server, code, size.students)
    with ExitStack() as stack:

        def connect(**hello: object) -> Socket:
            stack.enter_context((opened := Socket(server, code, **hello)).socket)
            return opened

        with timer.on_server("duel: reload after a restart", "socket"):
            teacher = connect(type="host", token=room["host_token"])
        phones = [connect(type="join", nonce=nonce_of(student)) for student in range(size.students)]
        _play(timer, teacher, phones)
    await _recaps(timer, code, [phone.welcome["token"] for phone in phones])
    return timer.client.get(f"/api/rooms/{code}").json()


def _play(timer: Timer, teacher: Socket, phones: list[Socket]) -> None:
    def press(heard: str) -> list[dict]:
        teacher.send(type="next")
        return [phone.expect(heard) for phone in phones]

    def everyone(heard: str, **move: object) -> None:
        for phone in phones:
            phone.send(**move)
        for phone in phones:
            phone.expect(heard)

    with timer.on_server("duel: its end, to every phone", "socket"):
        press("your_duel")
    press("view")  # the reveal
    with timer.on_server("a slide to every phone", "socket", REPEATS):
        for _ in range(REPEATS):
            press("view")
    with timer.on_server("a question: ask, answer, split, explain", "socket", REPEATS):
        for _ in range(REPEATS):
            everyone("ack", type="answer", step=press("question")[0]["step"], choice=1)
            press("answers")
            press("answers")
    press("view")  # the game's title card
    press("sealed")
    with timer.on_server("a round, for comparison", "socket", REPEATS):
        for round in range(1, REPEATS + 1):
            press("prediction")
            everyone("result", type="vote", round=round, choice="LEFT")
    teacher.expect("finished")
    press("view")


async def _recaps(timer: Timer, code: str, tokens: list[str]) -> None:
    path = f"/api/rooms/{code}/recap"
    for name, address, askers, times in (
        ("recap: the first", path, tokens[:1], 1),
        ("recap: the whole class's", path, tokens, 1),
        ("recap: the first saved file", f"{path}.html", tokens[:1], 1),
        ("recap: each later file", f"{path}.html", tokens[:SAVERS], SAVERS),
    ):
        with timer.on_server(name, "HTTP", times), ThreadPoolExecutor(CONNECTIONS) as threads:
            shares = [askers[first::CONNECTIONS] for first in range(CONNECTIONS)]
            for fetched in [threads.submit(_fetch, timer.server, address, share) for share in shares]:
                fetched.result()
    async with timer.page("recap: a phone joins and shows it", f"/join/{code}", "input, .handout") as page:
        await shown(page, ".handout")


def _fetch(server: Ours, path: str, tokens: list[str]) -> None:
    """Not with httpx, which takes more processor time for a request than the server does."""
    with closing(HTTPConnection("127.0.0.1", server.port, PATIENCE_SECONDS)) as connection:
        for token in tokens:
            connection.request("GET", path, headers={"Authorization": f"Bearer {token}"})
            answer = connection.getresponse()
            body = answer.read()
            if answer.status != 200:
                raise SystemExit(f"{path} answered {answer.status}: {body[:200]!r}")
