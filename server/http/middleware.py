"""For every request: check its origin, allow for the URL prefix, and put the security headers on its answer."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .errors import refusal_response

POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; media-src data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; "
    b"frame-ancestors 'none'; connect-src 'self' ws://%(host)s wss://%(host)s"  # older Safari leaves ws: out of 'self'
)
HEADERS = {b"x-content-type-options": b"nosniff", b"cache-control": b"no-store"}
HOST_CHARACTERS = b"abcdefghijklmnopqrstuvwxyz0123456789.-:"


class SecurityMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        network, headers = scope["state"]["services"].network, Headers(scope=scope)
        host = headers.get("host", "")
        # A proxy may strip the prefix or pass it on. Pages use relative links, so both work.
        if network.prefix and f"{scope['path']}/".startswith(f"{network.prefix}/"):
            scope["root_path"] = network.prefix
        plain_host = host.encode().lower()
        policy = POLICY % {b"host": b"invalid" if plain_host.translate(None, HOST_CHARACTERS) else plain_host}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(message["headers"])
                # Browsers apply these only to documents, so on a script or a style sheet they would be wasted bytes.
                if not given.get(b"content-type", b"").startswith((b"text/javascript", b"text/css")):
                    whole = policy + scope.get("style_policy", b"")  # see assets.py
                    given = {b"content-security-policy": whole, b"referrer-policy": b"same-origin"} | given
                message["headers"] = list((HEADERS | given).items())
            await send(message)

        refusal = scope["method"] not in ("GET", "HEAD") and network.foreign_origin(headers.get("origin", ""), host)
        await (refusal_response(refusal) if refusal else self._app)(scope, receive, send_with_headers)
