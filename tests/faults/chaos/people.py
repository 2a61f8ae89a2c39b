"""A teacher and students who keep going whatever happens, and write down all that they are told."""

import asyncio
import json
import math
from collections import Counter, defaultdict
from contextlib import suppress
from typing import NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.faults.chaos.order import Order
from tests.faults.chaos.polls import Polls

SILENCE = 4  # seconds without a word, after which a client tries another server
PACE = {"rounds": 4, "seconds": 2, "pause": 0.1, "clicker_rounds": 0}
GAMES = [PACE, PACE | {"act": "insiders"}, PACE | {"act": "tipsters"}]  # played in turn
# What every screen must agree on, in each kind of message.
FACTS = {
    "sealed": ("digest", "replay_id"),
    "prediction": ("prediction", "commitment"),
    "result": ("prediction", "outcome", "left", "right"),
    "finished": ("fingerprint",),
    "answers": ("counts",),
}
LESSON = "Which?\n- [ ] This\n- [x] That\n- [ ] Neither"  # the games are played outside it
CHOICES = range(3)
QUESTION = 0  # in place of a game's number. The question's votes, which count on through its askings, are its rounds
ANSWERING_SECONDS = 0.7  # so that some students are still changing their minds at the close


class Tap(NamedTuple):
    game: int
    round: int
    choice: str | int
    seq: int  # unique for the student, so that it names the tap in a reply


class Notebook:
    """The clients' own record. Taps are kept as (seat, tap)."""

    def __init__(self):
        self.sent, self.acknowledged, self.refused = set(), set(), set()
        self.seen = defaultdict(set)  # (kind, game, round or None) -> each version of its facts
        self.columns = defaultdict(set)  # in insiders: (seat, game) -> each column that it was given
        self.tips = set()  # and (seat, game, round, tip)
        self.refusals = Counter()
        self.surprises = []

    def note(self, kind, message):
        if message and kind in FACTS:
            place = (QUESTION, message["vote"]) if kind == "answers" else (message["game"], message.get("round"))
            self.seen[kind, *place].add(facts_of(kind, message))


def facts_of(kind, message):
    return json.dumps([message.get(fact) for fact in FACTS[kind]])


class Person:
    polls = False  # in place of a WebSocket

    def __init__(self, addresses, hello, notebook, luck, spawn):
        self.addresses, self.hello, self.notebook, self.luck, self.spawn = addresses, hello, notebook, luck, spawn
        self.socket = None  # from the welcome on
        self.view = None
        self.promised = None  # the latest tap to be acknowledged
        self.held = None  # while stalled: what is stuck on its way out
        self._gone = asyncio.Event()

    async def attend(self):
        while True:
            self._gone = asyncio.Event()
            self.spawn(self._converse(self._gone))
            await self._gone.wait()
            self.socket = self.held = None
            await asyncio.sleep(self.luck.uniform(0.05, 0.6))

    def send(self, **message):
        if self.held is not None:
            self.held.append(message)
        elif self.socket:
            self.spawn(_send(self.socket, message))

    def cut(self):
        if self.socket:
            self.socket.transport.abort()

    async def stall(self, seconds):
        """Nothing moves either way. The person gives up and reconnects, and only then does the old traffic arrive."""
        socket, gone = self.socket, self._gone
        if socket is None or self.held is not None:
            return
        held = self.held = []
        socket.transport.pause_reading()
        await asyncio.sleep(seconds / 2)
        gone.set()
        await asyncio.sleep(seconds / 2)
        socket.transport.resume_reading()
        for message in held:
            await _send(socket, message)
        await asyncio.sleep(0.5)
        socket.transport.abort()

    async def _converse(self, gone):
        socket = None
        try:
            with suppress(OSError, EOFError, WebSocketException):
                socket = Polls(self, SILENCE) if self.polls else await self._dial()
                promised, order = self.promised, Order(self.notebook.surprises)
                if not self.polls:
                    await socket.send(json.dumps(self.hello))
                while True:
                    async with asyncio.timeout(SILENCE):
                        message = json.loads(await socket.recv())
                    if message["type"] == "welcome":
                        self.socket = self.socket if gone.is_set() else socket  # a stalled poll may bring one late
                        if promised and _forgets(message, promised):
                            self.notebook.surprises.append(f"lost: {promised} was acknowledged, but not in a welcome")
                    order.hear(message)
                    self._read(message)
        finally:
            gone.set()
            if socket:
                socket.transport.abort()

    async def _dial(self):
        address = self.luck.choice(self.addresses)
        return await connect(address, compression=None, proxy=None, ping_interval=None, open_timeout=SILENCE)

    def _read(self, message):
        kind = message["type"]
        if kind in ("welcome", "view"):
            self.view = message
            for part, field in zip(FACTS, ("game", "prediction", "result", "finished", "answers"), strict=True):
                self.notebook.note(part, message.get(field))
        self.notebook.note(kind, message)
        self.hear(kind, message)


class Teacher(Person):
    """Starts one game after another, of each kind in turn, and before each asks a question with two votes."""

    asked_for = 0
    last_game = math.inf

    def hear(self, kind, message):
        between_games = kind in ("welcome", "view") and message["phase"] in ("lobby", "finished")
        if between_games and message["game_number"] < self.last_game:
            self.asked_for = message["game_number"] + 1
            self._go_on(message, message["game_number"], message.get("answers"))

    def is_done(self):
        return self.view["phase"] == "finished" and self.view["game_number"] >= self.last_game

    def _go_on(self, view, game, answers):
        if answers and answers.keys().isdisjoint(("first", "right")):
            self.send(type="revote", step=1, game=game)
        elif "question" in view and "right" not in (answers or {}):
            self.spawn(self._press(view["cue"]["at"], after=0 if answers else ANSWERING_SECONDS))
        elif view["outside"] and view["phase"] == "lobby":
            self.send(type="start", game=game)
        elif answers or (view["outside"] and self.last_game < math.inf):  # once the faults are over, only games
            self.send(type="prepare", game=game, settings=GAMES[game % len(GAMES)], outside=True)
        elif view["outside"] or view["lesson"]["step"] == 0:
            self.send(type="go", step=1, game=game)

    async def _press(self, at, after):
        await asyncio.sleep(after)
        self.send(type="next", at=at)


class Onlooker(Person):
    """Keeps a room open, and does nothing in it."""

    def hear(self, kind, message):
        pass


class Student(Person):
    """Changes their mind up to twice a round, and repeats the latest tap after a cut if it had no answer."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.seat = None
        self.taps = []
        self.unanswered = None
        self.answered = 0  # the highest seq to have had an answer
        self.repeated = set()  # the seq of each tap that was sent twice
        self.round = (0, 0)

    def hear(self, kind, message):
        if kind == "welcome":
            self._sit(message)
            if self.unanswered:
                self.repeated.add(self.unanswered.seq)
                self._post(self.unanswered)
        prediction = message if kind == "prediction" else message["prediction"] if kind == "welcome" else None
        own = message.get("play") or message
        if own["type"] == "your_column":
            self.notebook.columns[self.seat, own["game"]].add(own["column"])
        if prediction and "tip" in prediction:
            self.notebook.tips.add((self.seat, prediction["game"], prediction["round"], prediction["tip"]))
        if prediction and (prediction["game"], prediction["round"]) != self.round:
            self.round = prediction["game"], prediction["round"]
            self.spawn(self._dither(*self.round))
        question = message if kind == "question" else message.get("question") if kind == "welcome" else None
        if question and (QUESTION, question["vote"]) != self.round:
            self.round = QUESTION, question["vote"]
            self.spawn(self._dither(*self.round))
        if kind == "clock" and message["clock"]["extended"] == "no-votes":
            self.spawn(self._dither(*self.round))
        elif kind == "ack":
            self.promised = self.taps[max(message["seq"], self.promised.seq if self.promised else 0) - 1]
            self._answered(message, self.notebook.acknowledged)
        elif kind == "error" and message["code"] in ("late", "stale", "wrong_game"):
            self.notebook.refusals[message["code"]] += 1
            # Once the next game has begun, a repeat is refused whether or not the first copy was stored.
            says_nothing = message["code"] == "wrong_game" and message["seq"] in self.repeated
            self._answered(message, set() if says_nothing else self.notebook.refused)
        elif kind == "error" and message["code"] == "slow_down":  # the noisy student guesses codes from this address
            self.notebook.refusals["slow_down"] += 1
        elif kind == "error":
            self.notebook.surprises.append(f"seat {self.seat} was told {message}")

    def move(self):
        """Vote now, in the latest round that was heard of."""
        self._tap(*self.round, self._choose(self.round[0]))

    def _sit(self, welcome):
        if self.seat not in (None, welcome["you"]["seat"]):
            self.notebook.surprises.append(f"seat {self.seat} became seat {welcome['you']['seat']}")
        self.seat = welcome["you"]["seat"]
        self.hello = {"type": "join", "token": welcome["token"]}

    def _answered(self, reply, record):
        tap = self.taps[reply["seq"] - 1]
        record.add((self.seat, tap))
        self.answered = max(self.answered, tap.seq)
        if tap == self.unanswered:
            self.unanswered = None
        place = reply.get("vote", tap.round) if tap.game == QUESTION else reply["round"]
        if (place, reply.get("choice", tap.choice)) != (tap.round, tap.choice):
            self.notebook.surprises.append(f"seat {self.seat} sent {tap} and was told {reply}")

    async def _dither(self, game, round):
        if round % 3 == 0 and self.luck.random() < 0.1:
            return  # so that the timer closes some rounds
        choice = None
        for _ in range(self.luck.randint(1, 3)):
            await asyncio.sleep(self.luck.uniform(0, 0.6))
            choice = self._choose(game, other_than=choice)
            self._tap(game, round, choice)

    def _tap(self, game, round, choice):
        tap = self.unanswered = Tap(game, round, choice, len(self.taps) + 1)
        self.taps.append(tap)
        self.notebook.sent.add((self.seat, tap))
        self._post(tap)

    def _choose(self, game, other_than=None):
        choices = CHOICES if game == QUESTION else ("LEFT", "RIGHT")
        return self.luck.choice([choice for choice in choices if choice != other_than])

    def _post(self, tap):
        if tap.game == QUESTION:
            self.send(type="answer", step=1, vote=tap.round, choice=tap.choice, seq=tap.seq)
        else:
            self.send(type="vote", **tap._asdict())


def _forgets(welcome, tap):
    """Checked at once, since a later tap would hide the loss from the final count."""
    if tap.game == QUESTION:
        still_open = welcome.get("question", {}).get("vote") == tap.round and "answers" not in welcome
        return still_open and welcome.get("your_answer", {}).get("seq", 0) < tap.seq
    if welcome["game_number"] != tap.game or welcome["game"] is None:
        return welcome["game_number"] < tap.game
    you = welcome["you"]
    return (len(you["votes"]) + 1, you["seq"] or 0) < (tap.round, tap.seq)


async def _send(socket, message):
    with suppress(WebSocketException):
        await socket.send(json.dumps(message))
