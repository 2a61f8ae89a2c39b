"""Credit for taking part. The gradebook passes through a worker process, and is neither stored nor cached."""

from collections.abc import Callable
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .. import limits
from ..exports.credit.marking import credit_csv
from ..exports.credit.participation import games_played, register
from ..exports.credit.report import credit_report
from ..exports.credit.terms import read_terms
from ..jobs.job_queue import Priority
from .access import require_host
from .bodies import file_response, json_response, read_body
from .file_names import room_file_name
from .jobs import run_job
from .services import services

Result = TypeVar("Result")


async def gradebook(request: Request) -> Response:
    room = await require_host(request)
    name = await room_file_name(services(request).archive, room, f"credit-{room.code}.csv")
    return file_response(await _mark(request, room.code, credit_csv), name, "text/csv")


async def report(request: Request) -> Response:
    room = await require_host(request)
    return json_response(await _mark(request, room.code, credit_report))


async def _mark(request: Request, code: str, job: Callable[..., Result]) -> Result:
    archive = services(request).archive
    upload = await read_body(request, limits.GRADEBOOK_BYTES)
    terms, segments = read_terms(request.query_params, code), await archive.segments(code)
    seats = register(await archive.state(code))
    games = await run_job(request, Priority.TEACHER, games_played, segments, list(seats.names), cached=True)
    return await run_job(request, Priority.TEACHER, job, upload, terms, seats, games)


routes = [
    Route("/api/rooms/{code}/credit.csv", gradebook, methods=["POST"]),
    Route("/api/rooms/{code}/credit", report, methods=["POST"]),
]
