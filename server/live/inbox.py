"""The commands that wait for a room, in the order that they came."""

import asyncio
from collections import Counter, deque
from collections.abc import Sized

from .. import limits
from ..refusal import Refusal
from ..room.commands import Command, Move
from .connection import Connection
from .vote_batcher import VoteBatcher

Submitted = tuple[Connection, Command]

REQUESTS_PER_STEP = 32


class Inbox:
    def __init__(self, batcher: VoteBatcher) -> None:
        self.commands: list[Submitted] = []
        self.checked = 0  # this many of them came before the log was last read to its end
        self.ready = asyncio.Event()  # the room has work to do
        self._batcher = batcher
        self._batching = False
        self._awaited = 0  # the moves that would complete the round; the last of them is not held back
        self._requests: deque[Submitted] = deque()  # those that wait for a later step
        self._deferred_moves = Counter[Connection]()  # how many of those are moves, by sender
        self._request_places = REQUESTS_PER_STEP

    def add(self, sender: Connection, command: Command) -> None:
        _refuse_if_full(self.commands)
        self.commands.append((sender, command))
        self.ready.set()

    def add_request(self, sender: Connection, request: Command) -> None:
        """A student's command that is not an ordinary move. These may be slow, so few at a time go before those."""
        _refuse_if_full(self._requests)
        self._requests.append((sender, request))
        if isinstance(request, Move):
            self._deferred_moves[sender] += 1
        self._admit_requests()

    def add_move(self, sender: Connection, move: Move, sent: int = 1) -> None:
        """A move waits a moment for others, to share an append. `sent` counts its seat's messages in this window."""
        if sent > limits.PROMPT_SEAT_MESSAGES or sender in self._deferred_moves:  # the latter keeps its moves in order
            self.add_request(sender, move)
            return
        if len(self.commands) + 1 >= self._awaited:
            self.add(sender, move)
            return
        self.commands.append((sender, move))
        self._batcher.votes += move.batch_weight
        if not self._batching:
            self._batching = True
            self._batcher.call_when_due(self._batch_is_due)

    def take(self, count: int) -> list[Submitted]:
        taken = self.commands[:count]
        del self.commands[:count]
        self.checked = max(0, self.checked - count)
        if taken:
            self._request_places = REQUESTS_PER_STEP
            self._admit_requests()
        return taken

    def await_moves(self, count: int) -> None:
        self._awaited = count
        if self.commands and (not self._batching or len(self.commands) >= count):
            self.ready.set()

    def drop_closed(self) -> None:
        self.commands, self.checked = [(sender, command) for sender, command in self.commands if sender.open], 0
        self._requests.clear()  # their senders were welcomed, and so have been closed
        self._deferred_moves.clear()
        self._request_places = REQUESTS_PER_STEP

    def _admit_requests(self) -> None:
        while self._requests and self._request_places:
            self._request_places -= 1
            sender, request = self._requests.popleft()
            self.commands.append((sender, request))
            if isinstance(request, Move):
                self._deferred_moves[sender] -= 1
                if not self._deferred_moves[sender]:
                    del self._deferred_moves[sender]
            self.ready.set()

    def _batch_is_due(self) -> None:
        self._batching = False
        if self.commands:
            self.ready.set()


def _refuse_if_full(waiting: Sized) -> None:
    if len(waiting) >= limits.WAITING_COMMANDS:
        raise Refusal("busy", "The server has too much waiting. Try again in a moment.")
