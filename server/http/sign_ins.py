"""Signing a browser in and out. See `server/archive/sign_ins.py` for its two secrets."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .. import limits
from ..archive.sign_ins import CODE, SignIn, SignIns, signed_out
from ..refusal import Refusal
from ..store.base import StoreAway
from . import tickets
from .access import require_bearer, require_teacher
from .bodies import json_response, read_json
from .services import services


class Start(Struct):
    secret: str  # a key, or a one-time code
    browser: Annotated[str, Meta(max_length=limits.TITLE_CHARACTERS)] = ""
    earlier: str = ""  # the ticket of the sign-in that this browser has


class Remembering(Struct):
    ticket: str
    remember: bool


class Renewal(Struct):
    hidden: bool = False


async def start(request: Request) -> Response:
    asked, sign_ins = await read_json(request, Start), _sign_ins(request)
    bearer = await services(request).archive.keyring.bearer(asked.secret)
    code = "".join(asked.secret.replace("-", " ").upper().split())
    if bearer and not bearer.sign_in:
        sign_in, ticket = await sign_ins.begin(bearer.teacher, asked.browser)
    elif CODE.fullmatch(code):
        sign_in, ticket = await sign_ins.begin_with_code(code, asked.browser)
    else:
        raise Refusal("bad_token", "That is not a key or a code of this server.")
    earlier = await sign_ins.by_ticket(asked.earlier)
    if earlier and earlier.owner == sign_in.owner:
        # Its projector may be in use, as when `serve` is started again in mid-class and opens a link.
        await sign_ins.end(sign_in)
        sign_in, ticket = earlier, asked.earlier
    elif earlier:
        await sign_ins.end(earlier)
    return await _signed_in(request, sign_in, ticket)


async def resume(request: Request) -> Response:
    """It is a POST so that its origin is checked."""
    return await _redeem(request, tickets.offered(request))


async def remember(request: Request) -> Response:
    asked = await read_json(request, Remembering)
    return await _redeem(request, [asked.ticket], asked.remember)


async def renew(request: Request) -> Response:
    await _sign_ins(request).renew(_own(request), (await read_json(request, Renewal)).hidden)
    return Response(status_code=204)


async def check(request: Request) -> Response:
    _own(request)
    return Response(status_code=204)


async def new_code(request: Request) -> Response:
    code = await _sign_ins(request).new_code(require_bearer(request).teacher)
    page = services(request).network.public_url or str(request.base_url).rstrip("/")
    return json_response({"code": code, "link": link(page, code), "seconds": limits.SIGN_IN_CODE_SECONDS}, 201)


async def list_sign_ins(request: Request) -> Response:
    fields = ("id", "browser", "began", "seen", "remembered")
    found = await _sign_ins(request).of(require_bearer(request).teacher)
    return json_response([{name: getattr(one, name) for name in fields} | {"open": one.is_open()} for one in found])


async def sign_out(request: Request) -> Response:
    for sign_in in await _sign_ins(request).of(require_bearer(request).teacher):
        if sign_in.id == request.path_params["id"]:
            await _sign_ins(request).end(sign_in)
    return Response(status_code=204)


async def sign_out_everywhere(request: Request) -> Response:
    await services(request).archive.keyring.teachers.sign_out_everywhere(require_teacher(request))
    return Response(status_code=204)


def link(site: str, code: str) -> str:
    return f"{site}/teach#once={code}"


def _sign_ins(request: Request) -> SignIns:
    return services(request).archive.keyring.sign_ins


def _own(request: Request) -> SignIn:
    if (sign_in := require_bearer(request).sign_in) is None:
        raise signed_out()
    return sign_in


async def _redeem(request: Request, offered: list[str], remembered: bool | None = None) -> Response:
    for ticket in offered:
        if sign_in := await _sign_ins(request).by_ticket(ticket):
            try:
                sign_in = await _sign_ins(request).renew(sign_in, remembered=remembered)
            except StoreAway:
                if remembered is not None:  # otherwise she must get in, as a full store is hers to clear
                    raise
            response = await _signed_in(request, sign_in, ticket)
            tickets.set_cookie(request, response, ticket if sign_in.remembered else None)
            return response
    return json_response(None)


async def _signed_in(request: Request, sign_in: SignIn, ticket: str) -> Response:
    teachers = services(request).archive.keyring.teachers
    if (teacher := await teachers.get(sign_in.owner)) is None:
        raise signed_out()
    own = {"id": sign_in.id, "token": sign_in.token(ticket), "ticket": ticket, "remembered": sign_in.remembered}
    hers = {"teacher": teacher.id, "name": teacher.name, "drafts_key": await teachers.drafts_key(teacher.id)}
    return json_response(own | hers)


routes = [
    Route("/api/browser/start", start, methods=["POST"]),
    Route(f"{tickets.FOLDER}/challenge", tickets.challenge, methods=["POST"]),
    Route(f"{tickets.FOLDER}/resume", resume, methods=["POST"]),
    Route(f"{tickets.FOLDER}/remember", remember, methods=["POST"]),
    Route("/api/browser/check", check),
    Route("/api/browser/renew", renew, methods=["POST"]),
    Route("/api/sign-in-codes", new_code, methods=["POST"]),
    Route("/api/sign-ins", list_sign_ins),
    Route("/api/sign-ins", sign_out_everywhere, methods=["DELETE"]),
    Route("/api/sign-ins/{id}", sign_out, methods=["DELETE"]),
]
