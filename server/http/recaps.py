"""A lecture to take away: the teacher's file for the class, and each student's own recap."""

from functools import partial
from typing import NamedTuple

from msgspec import json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..archive.records import GameRecord
from ..exports import jobs
from ..exports.handout import Handout, OwnPart, Recap, handout, own_answers, own_result_in, own_results, unfinished_game
from ..exports.offline import before_own_part, own_ending
from ..jobs.job_queue import Priority
from ..refusal import no_room
from .access import caller, require_host, require_room, room_code, seat_in
from .bodies import encoded_json_response, file_response
from .delivery import WithOwnEnding
from .file_names import room_file_name
from .jobs import run_job
from .services import services


class _Found(NamedTuple):
    recap: Recap
    games: list[GameRecord]


async def lecture_file(request: Request) -> Response:
    code, archive = (await require_host(request)).code, services(request).archive
    games = await archive.games(code)
    shown = handout(await archive.state(code), {game.number: game.title for game in games})
    page = await run_job(request, Priority.TEACHER, jobs.lecture, *await _contents(request, shown, games))
    return file_response(page, await _file_name(request, "lecture.html"), "text/html")


async def recap(request: Request) -> Response:
    shared, key, rest = json.encode((await _find(request)).recap).rpartition(b',"own":')
    return WithOwnEnding(encoded_json_response(shared), key + rest)


async def recap_file(request: Request) -> Response:
    """All but the student's own part is made once for the class."""
    (found, games), given = await _find(request), services(request)

    async def make() -> bytes:
        contents = await _contents(request, found.handout, games)
        return before_own_part(await given.jobs.run(Priority.SLOW, caller(request)[0], jobs.lecture, *contents))

    page = await given.cache.share(Priority.SLOW, ("recap", room_code(request), found.handout, found.replays), make)
    shared = file_response(page, await _file_name(request, "recap.html"), "text/html")
    return WithOwnEnding(shared, own_ending(found.own))


async def _file_name(request: Request, ending: str) -> str:
    archive = services(request).archive
    if (room := await archive.room(room_code(request))) is None:
        raise no_room()
    return await room_file_name(archive, room, ending)


async def _find(request: Request) -> _Found:
    await require_room(request)
    code, archive = room_code(request), services(request).archive
    records = await archive.games(code)
    room = await archive.state(code)
    seat, unfinished = seat_in(room, request), unfinished_game(room)
    played = {game.replay_id for game in room.games if game.played and game.number != unfinished}
    games = [game for game in records if game.replay_id in played]
    shown, answers = handout(room, {game.number: game.title for game in games}), own_answers(room, seat)
    results = [await _own_result(request, game, seat) for game in games]
    replays = [game.replay_id for game in games]
    return _Found(Recap(shown, OwnPart(results, answers), replays, unfinished is not None), games)


async def _own_result(request: Request, game: GameRecord, seat: int) -> list[str]:
    make = partial(_own_results, request, game)
    by_seat = await services(request).cache.share(Priority.QUICK, ("own results", game.replay_id), make)
    return own_result_in(by_seat, seat)


async def _own_results(request: Request, game: GameRecord) -> bytes:
    segment = await services(request).archive.segment(room_code(request), game)
    return await services(request).jobs.run(Priority.QUICK, caller(request)[0], own_results, segment)


async def _contents(
    request: Request, shown: Handout, games: list[GameRecord]
) -> tuple[Handout, list[bytes], dict[str, bytes]]:
    code, archive = room_code(request), services(request).archive
    pictures = {name: data for name in sorted(shown.pictures()) if (data := await archive.pictures.get(code, name))}
    return shown, [await archive.transcript(game.replay_id) for game in games], pictures


routes = [
    Route("/api/rooms/{code}/lecture.html", lecture_file),
    Route("/api/rooms/{code}/recap", recap),
    Route("/api/rooms/{code}/recap.html", recap_file),
]
