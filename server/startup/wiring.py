"""Builds the parts of one server process, connects them, and shuts them down."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import structlog

from ...engine.self_check import self_check
from .. import metrics
from ..archive.archive import Archive
from ..archive.retention import Retention
from ..bots.rehearsal import Rehearsal
from ..exports.jobs import preload
from ..http.handover import Handover, Workers
from ..http.intake import Scheduler
from ..http.services import Services
from ..http.websocket import adopt, close_silent_sockets
from ..jobs.cache import JobCache
from ..jobs.job_queue import JobQueue
from ..live.code_throttle import CodeThrottle
from ..live.registry import Registry
from ..store import open_store
from ..store.base import StoreAway
from .config import Config
from .logs import flush_logs
from .open_files import most_sockets

log = structlog.get_logger()


@asynccontextmanager
async def open_services(config: Config, workers: Workers | None) -> AsyncIterator[dict[str, Services]]:
    check = self_check()
    if not check.ok:
        log.error("the self-check failed, so no game can be sealed", failures=check.failures)
    store = await open_store(config.data, config.redis, already_checked=True)
    archive, jobs = Archive(store), JobQueue(preload=preload)
    registry = Registry(store, archive, jobs, Rehearsal, gate_open=check.ok)
    with suppress(StoreAway):
        await archive.keyring.server()  # so that the key is known in an outage
    metrics.ROOMS.set_function(registry.__len__)
    scheduler = Scheduler(most_sockets())
    handover = Handover(workers) if workers else None
    services = Services(
        check, config.network, jobs, JobCache(jobs), registry, CodeThrottle(), archive, scheduler, handover
    )
    background = [asyncio.create_task(registry.run_timers()), asyncio.create_task(close_silent_sockets())]
    background.append(asyncio.create_task(registry.follow_revocations()))
    background.append(asyncio.create_task(archive.classes.follow(registry.in_use)))
    retention = Retention(archive, registry.attended, config.retention_days)
    background.append(asyncio.create_task(retention.mark_attended_rooms()))
    if handover:
        background.append(asyncio.create_task(handover.take_all(partial(adopt, services))))
    if config.retention_days:
        background.append(asyncio.create_task(retention.enforce()))
    # At its default thresholds, the garbage collector would scan every connection often, and pause play each time.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    try:
        yield {"services": services}
    finally:
        for task in background:
            task.cancel()
        registry.stop()
        jobs.close()
        await store.close()
        flush_logs()
