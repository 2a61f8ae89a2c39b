"""The servers under test, each behind the same few calls."""

import json
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

import httpx

from tests.support.process import Process
from tests.support.redis import RedisServer
from tests.support.server import Server

PEERS = Path(__file__).parent / "peers"


class Entry(NamedTuple):
    """How one client gets in: the path of its socket, and its first message."""

    path: str
    hello: str


def compact(message: dict[str, object]) -> str:
    return json.dumps(message, separators=(",", ":"))


class Ours(Server):
    dialect = "ours"

    def __init__(self, name: str, folder: Path, python: Sequence[str], redis: RedisServer | None, *options: str):
        super().__init__(folder, *options, redis=redis, program=(*python, "-m", "sealed_majority.server"))
        self.name = name
        self.act: str | None = None  # of the rooms that it opens

    def open_room(self, phones: int, rounds: int) -> list[Entry]:
        """The teacher's entry, then each phone's."""
        room = self.create_room(act=self.act, rounds=rounds, clicker_rounds=rounds)  # the teacher opens each
        hellos = [{"type": "host", "token": room["host_token"]}]
        hellos += [{"type": "join", "nonce": secrets.token_hex(16)} for _ in range(phones)]
        return [Entry(f"/ws/{room['code']}", compact(hello)) for hello in hellos]

    def rooms(self) -> list[dict]:
        return self.get("/api/rooms", token=self.teacher_key).raise_for_status().json()["rooms"]

    def votes_stored(self) -> int:
        """Counted by a new process after a kill -9, which can know only what reached the store."""
        self.restart()
        replays = [game["replay_id"] for room in self.rooms() for game in room["games"]]
        transcripts = [self.get(f"/api/replays/{replay}").raise_for_status().json() for replay in replays]
        return sum(played["left"] + played["right"] for transcript in transcripts for played in transcript["rounds"])


class Peer(Process):
    name: str
    dialect: str

    def __init__(self, folder: Path, node: Sequence[str], redis: RedisServer):
        super().__init__(folder)
        self.node = node
        self.redis = redis
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {"PORT": str(self.port), "REDIS_URL": redis.url, "NODE_ENV": "production"}

    def command(self) -> list[object]:
        return [*self.node, PEERS / f"{self.dialect}.js"]

    def is_ready(self) -> bool:
        try:
            return bool(httpx.get(self.url, trust_env=False))
        except httpx.TransportError:
            return False

    def votes_stored(self) -> int:
        count = "local n = 0 for _, key in ipairs(redis.call('KEYS', 'votes:*')) do n = n + redis.call('HLEN', key) end"
        return self.redis.call("EVAL", count + " return n", 0)


class SocketIo(Peer):
    name = "Socket.IO"
    dialect = "socketio"

    def open_room(self, phones: int, rounds: int) -> list[Entry]:
        room = {"code": secrets.token_hex(4)}
        hellos = [room, *(room | {"nonce": secrets.token_hex(16)} for _ in range(phones))]
        return [Entry("/socket.io/?EIO=4&transport=websocket", "40" + compact(hello)) for hello in hellos]


class Colyseus(Peer):
    name = "Colyseus"
    dialect = "colyseus"
    JOIN_ROOM = "\x0a"

    def open_room(self, phones: int, rounds: int) -> list[Entry]:
        opener = build_opener(ProxyHandler({}))

        def reserve(path: str, **options: object) -> dict[str, str]:
            body, headers = compact(options).encode(), {"Content-Type": "application/json"}
            with opener.open(Request(f"{self.url}/matchmake/{path}", body, headers)) as answer:
                return json.load(answer)

        teacher = reserve("create/classroom", teacher=True)
        seats = [teacher, *(reserve(f"joinById/{teacher['roomId']}") for _ in range(phones))]
        path = "/{processId}/{roomId}?sessionId={sessionId}"
        return [Entry(path.format_map(seat), self.JOIN_ROOM) for seat in seats]


Contender = Ours | SocketIo | Colyseus
