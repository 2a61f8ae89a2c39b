"""Reading a request's body within its limits, and answering in JSON."""

import asyncio
import unicodedata
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from .. import limits
from ..refusal import Refusal
from ..room.faults import plain_fault

Body = TypeVar("Body")


def json_response(content: object, status: int = 200) -> Response:
    return encoded_json_response(msgspec.json.encode(content), status)


def encoded_json_response(json: bytes, status: int = 200) -> Response:
    return Response(json, status, media_type="application/json")


async def read_body(request: Request, limit: int) -> bytes:
    refusal = Refusal("too_big", f"That is too big: the limit is {limit:,} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise refusal
    body = bytearray()
    try:
        async with asyncio.timeout(limits.REQUEST_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise refusal
    except TimeoutError:
        raise Refusal("too_slow", f"The request did not arrive in {limits.REQUEST_BODY_SECONDS} seconds.") from None
    return bytes(body)


async def read_json(request: Request, kind: type[Body], limit: int = limits.MESSAGE_BYTES) -> Body:
    return decode_json(await read_body(request, limit), kind)


def decode_json(body: bytes, kind: type[Body]) -> Body:
    """An empty body counts as an empty object."""
    try:
        return msgspec.json.decode(body or b"{}", type=kind)
    except msgspec.ValidationError as fault:
        raise Refusal("bad_message", f"That cannot be used: {plain_fault(fault)}") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as fault:
        raise Refusal("bad_message", f"That request was not understood: {fault!s:.200}") from None
    except RecursionError:
        raise Refusal("bad_message", "That request is nested too deeply.") from None


def read_title(typed: object, what: str = "title") -> str:
    title = " ".join(typed.split()) if isinstance(typed, str) else ""
    if not 0 < len(title) <= limits.TITLE_CHARACTERS or any(unicodedata.category(letter) == "Cc" for letter in title):
        raise Refusal("bad_input", f"A {what} is text of 1 to {limits.TITLE_CHARACTERS} characters.")
    return title


async def until_hung_up(request: Request) -> None:
    """Read the request's body first."""
    while (await request.receive())["type"] != "http.disconnect":
        pass


def file_response(content: bytes, name: str, media_type: str) -> Response:
    """The name is never text as it was typed: see `file_names.py`."""
    return Response(content, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=media_type)
