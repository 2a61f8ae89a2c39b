"""Where a browser keeps its sign-in's ticket between pages.

Browsers write cookies and every kind of storage to disk, and restore them after a restart. The passwords of HTTP
authentication they keep only in memory, and send unasked to the folder that asked for them (RFC 7617, 2.2). So the
ticket is such a password. It is a cookie only for a teacher who asked to be remembered.

In that folder only `challenge` may answer 401, as a browser forgets a password that is met with one.
"""

from base64 import b64decode

from starlette.requests import Request
from starlette.responses import Response

from ...engine.hashes import hash_text
from .. import limits

FOLDER = "/api/browser/ticket"


async def challenge(request: Request) -> Response:
    """Asks for the password that the page has given its request. Any will do, as a refusal would open a dialog."""
    if _user_and_password(request)[0] == request.query_params.get("user", ""):
        return Response(status_code=204)
    return Response(status_code=401, headers={"WWW-Authenticate": 'Basic realm="Sealed Majority"'})


def offered(request: Request) -> list[str]:
    return [_user_and_password(request)[1], request.cookies.get(_cookie_name(request), "")]


def set_cookie(request: Request, response: Response, ticket: str | None) -> None:
    """None deletes it. With no path, it goes only to the folder, under whatever prefix (RFC 6265, 5.1.4)."""
    response.set_cookie(
        _cookie_name(request),
        ticket or "",
        max_age=limits.REMEMBERED_SECONDS if ticket else 0,
        path=None,
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )


def _cookie_name(request: Request) -> str:
    """Browsers share a host's cookies between its ports, where other servers may be running."""
    return f"sign-in-{hash_text(request.headers.get('origin', ''))[:8]}"


def _user_and_password(request: Request) -> tuple[str, str]:
    try:
        pair = b64decode(request.headers.get("authorization", "").removeprefix("Basic "), validate=True).decode()
    except ValueError:
        return "", ""
    user, _, password = pair.partition(":")
    return user, password
