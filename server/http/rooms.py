"""Creating, listing, renaming and deleting rooms and games."""

from typing import Any

import structlog
from msgspec import Struct, structs
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..archive.classes import Class
from ..archive.format_1 import complete_game, complete_room
from ..archive.records import GameRecord, RoomRecord
from ..lessons.shipped import BY_SHOW_OF_HANDS
from ..refusal import Refusal
from .access import caller, host_token_for, require_game, require_host, require_teacher
from .bodies import encoded_json_response, json_response, read_json, read_title
from .lessons import lesson_for_room
from .services import services

log = structlog.get_logger()


class Renaming(Struct, forbid_unknown_fields=True):
    title: str


async def create_room(request: Request) -> Response:
    owner = require_teacher(request)
    fields = await read_json(request, dict[str, Any])
    lesson_id, title = fields.pop("lesson", None), fields.pop("title", None)
    title = None if title in (None, "") else read_title(title)
    if lesson_id == BY_SHOW_OF_HANDS:
        fields.setdefault("no_phones", True)
    reading = None if lesson_id is None else await lesson_for_room(request, owner, lesson_id)
    room = await services(request).archive.create_room(owner, fields, reading, title)
    services(request).throttle.trust(caller(request)[0], room.code)
    log.info("room created", room=room.code)
    return json_response({"code": room.code, "host_token": host_token_for(request, room)}, 201)


async def list_rooms(request: Request) -> Response:
    owner, archive = require_teacher(request), services(request).archive
    rooms = await _listed(request, await archive.rooms(owner))
    imported = await _completed(request, await archive.imports(owner))
    return json_response({"rooms": rooms, "imported": imported})


async def show_room(request: Request) -> Response:
    record = await require_host(request)
    [room] = await _listed(request, [record])
    return json_response(room | {"addresses": services(request).network.addresses(), "scanned": record.scanned})


async def rename_room(request: Request) -> Response:
    room, archive = await require_host(request), services(request).archive
    title = read_title((await read_json(request, Renaming)).title)
    await archive.update_room(structs.replace(room if room.title else await complete_room(archive, room), title=title))
    return Response(status_code=204)


async def delete_room(request: Request) -> Response:
    room = await require_host(request)
    await services(request).archive.delete_room(room.code)
    log.info("room deleted", room=room.code)
    return Response(status_code=204)


async def transcript(request: Request) -> Response:
    return encoded_json_response(await services(request).archive.transcript(request.path_params["id"]))


async def rename_import(request: Request) -> Response:
    game = await require_game(request)
    if game.room:
        raise Refusal("bad_input", "A room's game keeps the title that its class saw. Rename the room instead.")
    title = read_title((await read_json(request, Renaming)).title)
    await services(request).archive.update_game(structs.replace(game, title=title))
    return Response(status_code=204)


async def delete_game(request: Request) -> Response:
    await services(request).archive.delete_game(await require_game(request))
    return Response(status_code=204)


async def _listed(request: Request, rooms: list[RoomRecord]) -> list[dict[str, object]]:
    archive, codes = services(request).archive, [room.code for room in rooms]
    rooms = [room if room.title else await complete_room(archive, room) for room in rooms]
    games_by_room, classes = await archive.games_by_room(codes), await archive.classes.of(codes)
    listed = []
    for room in rooms:
        games, its_class = await _completed(request, games_by_room.get(room.code, [])), classes.get(room.code, Class())
        taught = {
            "taught": its_class.taught(games),
            "students": its_class.students,
            "student_ids": its_class.student_ids,
        }
        listed.append(structs.asdict(room) | taught | {"host_token": host_token_for(request, room), "games": games})
    return listed


async def _completed(request: Request, games: list[GameRecord]) -> list[GameRecord]:
    archive = services(request).archive
    return [await complete_game(archive, game) if game.finished and not game.rules else game for game in games]


routes = [
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms", list_rooms),
    Route("/api/rooms/{code}", show_room),
    Route("/api/rooms/{code}", rename_room, methods=["PATCH"]),
    Route("/api/rooms/{code}", delete_room, methods=["DELETE"]),
    Route("/api/replays/{id}", transcript),
    Route("/api/replays/{id}", rename_import, methods=["PATCH"]),
    Route("/api/replays/{id}", delete_game, methods=["DELETE"]),
]
