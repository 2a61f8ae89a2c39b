"""What pages ask before a game, with no key: what is on offer, a QR code, and whether a code is a room's."""

from urllib.parse import urlsplit

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ...engine.learners import LEARNERS
from ...engine.learners.weighing import Weighing
from ...engine.self_check import SelfCheck
from .. import limits
from ..jobs.job_queue import Priority
from ..jobs.qr import qr_svg
from ..refusal import Refusal
from ..room.acts import ACTS, game_from
from ..room.messages import ActCard
from ..room.settings import Settings
from ..room.slides import SLIDES, SlideCard
from .access import holds_key, require_room
from .bodies import json_response
from .jobs import run_job
from .network import is_loopback
from .services import services


class ActOffer(ActCard):
    settings: Settings


class LearnerOffer(Struct):
    name: str
    title: str
    takes_beta: bool
    has_weights: bool


class Site(Struct):
    check: SelfCheck
    defaults: Settings
    acts: list[ActOffer]
    learners: list[LearnerOffer]
    slides: list[SlideCard]
    public: bool


async def about(request: Request) -> Response:
    acts = [ActOffer(act.id, act.title, act.instruction, game_from({"act": act.id}).settings) for act in ACTS.values()]
    learners = [
        LearnerOffer(name, learner.title, learner.takes_beta, issubclass(learner, Weighing))
        for name, learner in LEARNERS.items()
    ]
    public = bool(services(request).network.public_url)
    return json_response(Site(services(request).check, Settings(), acts, learners, list(SLIDES.values()), public))


async def qr_code(request: Request) -> Response:
    url = request.query_params.get("url", "")
    try:
        host = urlsplit(url).hostname
    except ValueError:
        host = None
    if not host or is_loopback(host) or len(url) > limits.QR_CHARACTERS:
        raise Refusal("bad_address", f"Give a URL of up to {limits.QR_CHARACTERS} characters that a phone can reach.")
    # The lobby is the first thing that a class sees, so the teacher's code does not wait for a worker to start.
    image = (
        qr_svg(url) if await holds_key(request) else await run_job(request, Priority.QUICK, qr_svg, url, cached=True)
    )
    return Response(image, media_type="image/svg+xml")


async def check_code(request: Request) -> Response:
    await require_room(request)
    return Response(status_code=204)


routes = [
    Route("/api/site", about),
    Route("/api/qr.svg", qr_code),
    Route("/api/codes/{code}", check_code),
]
