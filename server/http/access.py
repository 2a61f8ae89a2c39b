"""Who is asking, and whether they may."""

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ..archive.archive import no_replay
from ..archive.keyring import Bearer, host_token
from ..archive.records import GameRecord, RoomRecord
from ..archive.teachers import SERVER_OWNER
from ..live.code_throttle import slow_down
from ..refusal import Refusal, no_room
from ..room.admission import judge_token
from ..room.codes import read_code
from ..room.state import Room
from ..room.tokens import same_token
from ..store.base import StoreAway
from .services import services


def caller(request: Request) -> tuple[str, bool]:
    scope = request.scope
    return services(request).network.caller(scope["client"], scope["server"], forwarded_for(request.headers))


def forwarded_for(headers: Headers) -> str:
    return ",".join(headers.getlist("x-forwarded-for"))


def room_code(request: Request) -> str:
    return read_code(request.path_params["code"])


async def require_room(request: Request) -> None:
    code, (address, _) = room_code(request), caller(request)
    throttle, scanned = services(request).throttle, request.query_params.get("s", "")
    allowed = throttle.allows(address, code)
    room = await services(request).archive.room(code) if allowed or scanned else None
    if room and same_token(scanned, room.scanned):
        throttle.trust(address, code)
    elif not allowed:
        raise slow_down()
    elif room is None:
        raise no_room()


class BearerMiddleware:
    """Looks up a request's token before its route runs, so that `require_teacher` cannot be left unawaited."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (token := bearer_token(request := Request(scope))):
            try:
                scope["bearer"] = await services(request).archive.keyring.bearer(token)
            except (StoreAway, Refusal) as failure:
                scope["bearer"] = failure  # it matters only to a route that needs a teacher
        await self._app(scope, receive, send)


def require_bearer(request: Request) -> Bearer:
    found: Bearer | Exception | None = request.scope.get("bearer")
    if isinstance(found, Exception):
        raise found
    if found is None:
        raise Refusal("bad_token", "This needs a teacher's key, or a browser that is signed in.")
    return found


def require_teacher(request: Request) -> str:
    """Returns the id under which this teacher owns rooms, lessons and imports. It says nothing of whose a thing is."""
    return require_bearer(request).teacher.id


def require_server_key(request: Request) -> None:
    if require_teacher(request) != SERVER_OWNER:
        raise Refusal("forbidden", "Only the server's own key can do that.")


async def require_host(request: Request) -> RoomRecord:
    """The room in the path, for its host token or its owner."""
    room = await services(request).archive.room(room_code(request))
    if room and await _runs(request, room):
        return room
    # Only a room's own teacher learns that it exists, or this would be a way to guess codes.
    require_teacher(request)
    raise no_room()


async def require_game(request: Request) -> GameRecord:
    """The game or import in the path, for its owner."""
    require_teacher(request)
    archive = services(request).archive
    game = await archive.game(request.path_params["id"])
    room = await archive.room(game.room) if game.room else None
    if not await _owns(request, room.owner if room else game.owner):
        raise no_replay()
    return game


def host_token_for(request: Request, room: RoomRecord) -> str:
    """A browser is given back its own token, as a room's would outlast its signing out."""
    found = request.scope.get("bearer")
    if isinstance(found, Bearer) and found.sign_in is None:
        return host_token(found.teacher, room.host_token)
    return bearer_token(request)


async def holds_key(request: Request) -> bool:
    """Whether to serve a request ahead of the class: it is a teacher's, or has the host token of a room it names."""
    if "keyed" not in request.scope:
        is_teacher = isinstance(request.scope.get("bearer"), Bearer)
        request.scope["keyed"] = is_teacher or ("authorization" in request.headers and await _is_host(request))
    return bool(request.scope["keyed"])


async def _is_host(request: Request) -> bool:
    code = read_code(request.path_params.get("code") or request.query_params.get("room", ""))
    try:
        room = await services(request).archive.room(code)
        return room is not None and await _runs(request, room)
    except (StoreAway, Refusal):
        return False


async def _runs(request: Request, room: RoomRecord) -> bool:
    if isinstance(request.scope.get("bearer"), Bearer):
        return await _owns(request, room.owner)
    teacher = await services(request).archive.keyring.teachers.in_charge_of(room.owner)
    return teacher is not None and same_token(bearer_token(request), host_token(teacher, room.host_token))


async def _owns(request: Request, owner: str) -> bool:
    teacher = require_teacher(request)
    return owner == teacher or owner in await services(request).archive.keyring.teachers.owned_by(teacher)


def seat_in(room: Room, request: Request) -> int:
    admitted = judge_token(room, bearer_token(request))
    if isinstance(admitted, Refusal):
        raise admitted
    return admitted.seat


def bearer_token(request: Request) -> str:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    return given.strip() if scheme.lower() == "bearer" else ""
