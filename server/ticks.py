"""Periodic jobs wake at the same moments, since waking costs an idle server more than the jobs do."""

import asyncio

TICK_SECONDS = 0.25
EARLY_SECONDS = 0.02  # a timer may ring this early, which must not make two ticks of one


async def next_tick(period: float = TICK_SECONDS) -> None:
    """Sleeps until the event loop's clock is next a multiple of the period, which is a multiple of a tick."""
    now = asyncio.get_running_loop().time() + EARLY_SECONDS
    await asyncio.sleep(period - now % period + EARLY_SECONDS)
