"""The parts of the server that routes and transports use. Start-up builds them."""

from dataclasses import dataclass

from starlette.requests import Request

from ...engine.self_check import SelfCheck
from ..archive.archive import Archive
from ..jobs.cache import JobCache
from ..jobs.job_queue import JobQueue
from ..live.code_throttle import CodeThrottle
from ..live.registry import Registry
from .handover import Handover
from .intake import Scheduler
from .network import Network


@dataclass(frozen=True)
class Services:
    check: SelfCheck
    network: Network
    jobs: JobQueue
    cache: JobCache
    registry: Registry
    throttle: CodeThrottle
    archive: Archive
    scheduler: Scheduler
    handover: Handover | None  # with more than one worker


def services(request: Request) -> Services:
    running: Services = request.scope["state"]["services"]
    return running
