"""The loop that runs one room in this process: decide, append, acknowledge, broadcast."""

import asyncio
import math
import secrets
import time
from collections.abc import Callable

import structlog

from .. import metrics
from ..archive.indexer import Indexer
from ..archive.room_log import Entry, RoomLog
from ..refusal import Refusal
from ..room import messages as m
from ..room.clock import Moment
from ..room.commands import Command, Join
from ..room.decide import Decision, decide
from ..room.events import RemotesSet
from ..room.state import Room, apply
from ..store.base import StoreAway
from .broadcaster import Broadcaster
from .connection import Connection
from .host_check import HostCheck
from .inbox import Inbox
from .preload import preload
from .timing import Alarm, StoreContact
from .wire import Encoded

log = structlog.get_logger()

RETRY_SECONDS = 0.25
CHECK_SECONDS = 2.0  # how often a quiet room reads its log, in case a wake-up was lost


class LiveRoom:
    def __init__(
        self, room_log: RoomLog, inbox: Inbox, out: Broadcaster, indexer: Indexer, hosts: HostCheck, gate_open: bool
    ) -> None:
        self.state: Room | None = None  # until the log has been read
        self.inbox = inbox
        self.out = out
        self.contact = StoreContact()
        self.observers: list[Callable[[Room], None]] = []  # each is called after every step
        self._log = room_log
        self._indexer = indexer
        self._hosts = hosts
        self._gate_open = gate_open
        self._behind = True  # the log may hold more than has been read
        self._alarm = Alarm(inbox.ready, out.time)

    def submit(self, sender: Connection, command: Command) -> None:
        self.inbox.add(sender, command)
        if type(command) is not Join:
            self._hosts.ask()
        if self.contact.away and sender.role is None:
            sender.send(Encoded(m.Store(available=False)))

    def wake(self) -> None:
        self._behind = True
        self.inbox.ready.set()

    def check_hosts(self) -> None:
        self._hosts.ask()
        self.inbox.ready.set()

    def hear(self, note: bytes) -> None:
        self.out.attendance.hear(note)

    def each_tick(self) -> None:
        if self.state and not self.out.audience.outbox:  # otherwise a step is under way, and will send those first
            self.out.attendance.show_teachers(self.state, self._log.head)

    def each_second(self) -> None:
        self.out.attendance.each_second()
        if time.monotonic() - self.contact.latest > CHECK_SECONDS:
            self.wake()

    async def run(self) -> None:
        """Returns only by raising: a Refusal if the room is gone or cannot be read."""
        while True:
            if self.inbox.ready.is_set():  # a step that stores nothing may never wait, and other rooms need their turn
                await asyncio.sleep(0)
            await self.inbox.ready.wait()
            self.inbox.ready.clear()
            try:
                await self._step()
            except StoreAway as away:
                await self._wait_for_store(away)

    def close(self, refusal: Refusal | None) -> None:
        """With no refusal, clients are sent to reconnect, and the room comes back from its log."""
        self._alarm.set(math.inf)
        self.out.audience.flush()
        for connection in {*self.out.audience, *(sender for sender, _ in self.inbox.commands)}:
            if refusal:
                connection.dismiss(refusal)
            else:
                connection.close()

    async def _step(self) -> None:
        if self._behind:
            await self._catch_up()
        assert self.state
        await preload(self.state.kind)  # another process may have changed the game
        if self._indexer.is_behind(self.state):  # the next game's segment would hide this one from the archive
            await self._indexer.catch_up(self.state)
        if self._hosts.is_due(self.state):
            await self._hosts.run(self.state)
        now = self.out.time.now()
        steady_since, back_at = now - self.contact.steady_for(), now - self.contact.back_for()
        moment = Moment(now, steady_since, self._gate_open, _fresh_secret, back_at)
        if self._hosts.remotes_have_lapsed(self.state):
            decision = Decision([RemotesSet(frozenset())], [])
        else:
            decision = decide(self.state, self.inbox.commands, moment)
        if decision.events:
            await self._append(decision)
        else:
            # Even a refusal or a repeated acknowledgement may be sent only once the log has been read to its end.
            if len(decision.replies) > self.inbox.checked:
                self.wake()
            self._carry_out(Entry(Decision([], decision.replies[: self.inbox.checked]), ours=True))
        if self._indexer.is_behind(self.state):  # before anyone hears of the game, so that its replay link works
            await self._indexer.catch_up(self.state)
        if self.contact.away and not self._behind:
            log.info("the store is back")
            self._set_away(False)
        self._plan_next_step(self.state)
        await preload(self.state.kind)  # during a new game's lobby, so that its start need not wait

    async def _append(self, decision: Decision) -> None:
        asked = time.monotonic()
        entry = await self._log.append(decision)
        self.contact.answered(asked)
        if entry:
            self._carry_out(entry)
        else:
            metrics.CONFLICTS.inc()
            self.wake()

    async def _catch_up(self) -> None:
        self._behind = False
        waiting, asked = len(self.inbox.commands), time.monotonic()
        news = await self._log.read()
        self.contact.answered(asked)
        self.inbox.checked = waiting
        if not isinstance(news, Room):
            for entry in news:
                self._carry_out(entry)
            return
        await preload(news.kind)  # before the timers can see a room that is in the middle of a game
        if self.state:
            log.warning("the log is not what was read before, so the room is reloaded")
            for connection in self.out.audience.welcomed:
                connection.close()
            self.inbox.drop_closed()
            self._indexer.reset()
        self.state, self.contact.steady_since = news, time.monotonic()
        self.out.time.follow(news)

    def _carry_out(self, entry: Entry) -> None:
        """The entry is in the log, so its replies and its news can go out."""
        events, replies = entry.decision.events, entry.decision.replies
        others = self.out.acknowledge(self.inbox.take(len(replies)), replies)
        for event in events:
            self.state = apply(self.state, event)
            self.out.time.follow(self.state)
            self.out.announce(self.state, event, entry.ours)
        for (sender, command), reply in others:
            if sender.open and self.state:
                self.out.reply(self.state, sender, command, reply)

    def _plan_next_step(self, room: Room) -> None:
        game, audience = room.playing, self.out.audience
        _, awaited = room.turnout() or (0, 0)
        self.inbox.await_moves(min(awaited, len(audience.by_seat) or awaited))  # the rest may be on another process
        self._alarm.set(game.due_at(self.out.time.now() - self.contact.steady_for()) if game else math.inf)
        # Write to sockets only after every room in this group commit has run its step. Alternating between rooms'
        # Python code and the kernel's network code is slower, as each evicts the other from the processor's caches.
        asyncio.get_running_loop().call_soon(audience.flush)
        for observer in self.observers:
            observer(room)

    async def _wait_for_store(self, away: StoreAway) -> None:
        if not self.contact.away:
            log.error("the store is away", cause=str(away))
            metrics.OUTAGES.inc()
            self._set_away(True)
        self.inbox.await_moves(0)  # so that they count towards the inbox's limit
        self.out.audience.flush()
        await asyncio.sleep(RETRY_SECONDS)
        self.wake()

    def _set_away(self, away: bool) -> None:
        self.contact.away = away
        self.out.audience.queue(self.out.audience, Encoded(m.Store(available=not away)))


def _fresh_secret() -> str:
    return secrets.token_hex(32)
