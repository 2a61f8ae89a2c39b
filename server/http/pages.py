"""The pages' addresses."""

from collections.abc import Awaitable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..refusal import Refusal
from ..store.base import StoreAway
from .access import require_room, room_code
from .assets import ENTRY_PAGE, serve
from .errors import STATUSES
from .services import services
from .typed_addresses import redirect_to_meant


def _page(path: str, folder: str) -> Route:
    async def page(request: Request) -> Response:
        return serve(request, f"pages/{folder}/index.html")

    return Route(path, page)


async def static(request: Request) -> Response:
    return serve(request, request.path_params["name"], version=request.query_params.get("v"))


async def entry(request: Request) -> Response:
    return serve(request, ENTRY_PAGE)


async def phone(request: Request) -> Response:
    if room_code(request) != request.path_params["code"].upper() and (redirect := redirect_to_meant(request)):
        return redirect
    return serve(request, "built/phone.html", await _status_of(require_room(request)))


async def replay(request: Request) -> Response:
    found = services(request).archive.game(request.path_params["id"])
    status = await _status_of(found)
    if status == 200:  # the page will ask for the game's analysis as soon as it has loaded
        services(request).jobs.warm()
    return serve(request, "pages/replay/index.html", status)


async def _status_of(lookup: Awaitable[object]) -> int:
    """The page is sent whatever the status, since it is the page that explains."""
    try:
        await lookup
    except Refusal as refusal:
        return STATUSES[refusal.code]
    except StoreAway:
        return STATUSES["store_away"]
    return 200


routes = [
    Route("/static/{name:path}", static),
    Route("/join/{code}", phone),
    Route("/replay/{id}", replay),
    Route("/", entry),
    _page("/teach", "teach"),
    _page("/edit/{id}", "editor"),
    _page("/room/{code}", "projector"),
    _page("/remote/{code}", "remote"),
    _page("/questions/{code}", "questions"),
    _page("/credit/{code}", "credit"),
    _page("/play", "play"),
]
