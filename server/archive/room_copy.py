"""The archive's own copy of a room, read from its log. The archive never asks a live room for anything."""

import asyncio
from collections import deque

from ..refusal import Refusal
from ..room.decide import Decision
from ..room.events import Event, GameForgotten, LessonMoved, Prepared
from ..room.questions.events import QuestionResumed
from ..room.state import Room, apply
from ..store.base import Store
from .room_log import RoomLog, Turns


class RoomCopy:
    _room: Room

    def __init__(self, store: Store, code: str) -> None:
        self._log = RoomLog(store, code)
        self._reading = asyncio.Lock()
        self._unapplied: deque[Event] = deque()  # a read that is cancelled leaves them to the next

    async def read(self) -> Room:
        """The room as its log has it now. Do not change it. Only what was appended since the last call is read."""
        async with self._reading:
            news = await self._log.read()
            if isinstance(news, Room):
                self._room, self._unapplied = news, deque()
            else:
                self._unapplied.extend(event for entry in news for event in entry.decision.events)
            turns = Turns()
            while self._unapplied:
                await turns.give_way()
                self._room = apply(self._room, self._unapplied.popleft())
            return self._room

    async def forget_game(self, replay_id: str) -> None:
        """Append the events that take a game out of the room. Do not use the copy afterwards."""
        try:
            while not await self._log.append(Decision(_forgetting(await self.read(), replay_id), []), to_delete=True):
                pass  # another writer appended first
        except Refusal as refusal:
            if refusal.code != "no_room":  # a room whose deletion was cut short has games, but no log
                raise


def _forgetting(room: Room, replay_id: str) -> list[Event]:
    forgotten = GameForgotten(replay_id)
    if room.game is None or room.game.replay_id != replay_id:
        return [forgotten]
    # A store never drops a room's last segment, so the room moves to a new one, and the game's can then be deleted.
    lobby = Prepared(room.settings, room.act, room.game_step, room.game_step or room.cursor)
    question = [LessonMoved(room.cursor), QuestionResumed()] if room.asking else []
    return [room.next_segment(), forgotten, lobby, *question]
