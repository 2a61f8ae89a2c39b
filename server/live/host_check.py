"""Checks a room's projectors and remotes against the store: at each hello and command, and after any revocation."""

import math
import time

from ..archive.archive import Archive
from ..refusal import Refusal
from ..room.commands import Host
from ..room.state import Room
from .audience import Audience
from .connection import Connection
from .inbox import Inbox

REREAD_SECONDS = 60  # a sign-in also ends by itself, and a server may have died before it noted a revocation


class HostCheck:
    def __init__(self, archive: Archive, inbox: Inbox, audience: Audience) -> None:
        self._archive = archive
        self._inbox = inbox
        self._audience = audience
        self._asked = self._answered = 0
        self._approvers: frozenset[str] = frozenset()  # the room's, at the last check
        self._grants: set[str] = set()
        self._revocation: bytes | None = None  # the latest, when the grants were read
        self._read_at = -math.inf

    def ask(self) -> None:
        self._asked += 1

    def is_due(self, room: Room) -> bool:
        if self._asked != self._answered or (self._audience.teachers and self._grants_are_old()):
            return True
        return bool(room.remotes) and room.approvers != self._approvers

    async def run(self, room: Room) -> None:
        """One reading serves all who are waiting, so wrong tokens cost the store no more than right ones."""
        asked = self._asked
        revocation = await self._archive.keyring.teachers.latest_revocation()
        if revocation != self._revocation or self._may_be_outdated(room):
            await self._read_grants(room)
        self._answered, self._revocation = asked, revocation

    def remotes_have_lapsed(self, room: Room) -> bool:
        """A remote has control only for as long as whoever approved it does."""
        return bool(room.remotes) and not room.approvers <= self._grants

    def _grants_are_old(self) -> bool:
        return time.monotonic() > self._read_at + REREAD_SECONDS

    def _may_be_outdated(self, room: Room) -> bool:
        if room.approvers != self._approvers or self._grants_are_old():
            return True
        return any(type(command) is Host for _, command in self._inbox.commands)

    async def _read_grants(self, room: Room) -> None:
        hosts = await self._archive.hosts(room.code)
        self._approvers, self._grants = room.approvers, hosts.grants() if hosts else set()
        self._read_at = time.monotonic()
        for sender, command in self._inbox.commands:
            if type(command) is Host:
                sender.grant = hosts.grant_for(command.token) if hosts else None
        for connection in {*self._audience.teachers, *(sender for sender, _ in self._inbox.commands)}:
            if self._has_lapsed(connection, room):
                connection.dismiss(Refusal("bad_token", "The teacher has signed out, or the key has changed."))
                connection.role = None  # so that what it has already sent is refused

    def _has_lapsed(self, connection: Connection, room: Room) -> bool:
        if connection.is_remote_by_pin:
            return self.remotes_have_lapsed(room)
        return connection.is_teacher and connection.grant not in self._grants
