"""A person who types or follows a wrong address is led to the page they meant, or to the one for typing a code."""

import html
import re
from unicodedata import normalize

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ..room.codes import read_code
from .assets import ENTRY_PAGE, asset_for

PAGES = {"": "", "join": "", "play": "play"} | dict.fromkeys(("teach", "teacher", "room", "edit"), "teach")
PAGES_OF_A_ROOM = ("join", "room", "remote", "questions")


def redirect_to_meant(request: Request) -> Response | None:
    """Forgives letter case, spaces, punctuation, a last slash and a missing `join/`."""
    path = _path(request)
    parts = [re.sub(r"[\W_]", "", part) for part in normalize("NFKC", path).lower().split("/")]
    match [part for part in parts if part] or [""]:
        case [page] if page in PAGES:
            meant = PAGES[page]
        case [code] if _is_code(code):
            meant = f"join/{code.upper()}"
        case [page, code] if page in PAGES_OF_A_ROOM and _is_code(code):
            meant = f"{page}/{code.upper()}"
        case ["replay", _] if path.endswith("/"):
            meant = path.strip("/")
        case _:
            return None
    return RedirectResponse(_root(request) + meant)


def is_person(request: Request) -> bool:
    """A browser asks for HTML only when it is about to show the answer as a page."""
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")


def problem_page(request: Request, message: str, status: int) -> Response:
    page = re.sub(r'(href|src)="', rf'\1="{_root(request)}', asset_for(request, ENTRY_PAGE).plain.decode())
    return HTMLResponse(page.replace("<!-- problem -->", html.escape(message)), status)


def _is_code(typed: str) -> bool:
    return read_code(typed) == typed.upper()


def _path(request: Request) -> str:
    path: str = request.scope["path"]
    return path.removeprefix(request.scope.get("root_path", ""))


def _root(request: Request) -> str:
    """Relative, so that it is right behind any proxy."""
    if not _path(request):  # the prefix itself, with no slash after it
        return f".{request.scope['root_path'][request.scope['root_path'].rfind('/') :]}/"
    return "./" + "../" * (_path(request).count("/") - 1)
