"""One lesson, as a load test for your installation. It fails if a vote or answer is lost. See docs/performance.md."""

import itertools
import json
import logging
import random
import secrets
import time
from collections import Counter, defaultdict
from typing import Any

import gevent
import requests
import websocket
from gevent.event import Event
from locust import User, events, task
from locust.env import Environment
from locust.runners import LocalRunner

Message = dict[str, Any]
Turn = tuple[str, int, int]  # "vote", a game and a round; or "answer", a step and which vote on it

PATIENCE_SECONDS = 30
PING_SECONDS = 20
ONE_LATE_IN = 10  # students
ONE_DROP_IN = 20  # student-rounds
VIEWS = ("welcome", "view")
CHOICES = {"vote": ("LEFT", "RIGHT"), "answer": (0, 1, 2)}
PACE = "rounds = {rounds}\nclicker_rounds = {rounds}\nseconds = 0"  # the teacher opens and closes every round
STEPS = (
    "# A load test\n\nCan you fool the machine?",
    f"```game\n{PACE}\n```",
    "## Its promise\n\n$$M \\le 2.41\\,(m^* + \\log_2 N)$$",
    "## Was it broken?\n\n- [ ] Yes\n- [x] No\n- [ ] Only if $m^* < 3$\n\n> It holds on every sequence.",
    f'```game\nact = "insiders"\n{PACE}\n```',
)


@events.init_command_line_parser.add_listener
def add_options(parser: Any) -> None:
    add = parser.add_argument
    add("--teacher-key", env_var="SEALED_MAJORITY_TEACHER_KEY", is_secret=True, default="", help="The server's key")
    add("--rounds", type=int, default=6, help="Rounds in each of the two games")
    add("--seconds", type=float, default=8, help="The teacher closes a round or a question after this long")
    add("--pause", type=float, default=4, help="Seconds before each of her other presses")


class Lecture:
    """The room, and the class's own record of what it sent and what was acknowledged."""

    def __init__(self, environment: Environment):
        self.environment = environment
        self.options = environment.parsed_options
        self.url = environment.host.rstrip("/")
        text = "\n\n---\n\n".join(STEPS).format(rounds=self.options.rounds)
        lesson = self.call("POST", "lessons", data=text.encode()).json()["id"]
        try:
            self.room = self.call("POST", "rooms", json={"lesson": lesson}).json()
        finally:
            self.call("DELETE", f"lessons/{lesson}")  # the room has its own copy
        self.numbers = itertools.count(1)
        self.present: set[Student] = set()
        self.arrived = 0
        self.opened: defaultdict[Turn, Event] = defaultdict(Event)
        self.sent: Counter[tuple[Turn, object]] = Counter()
        self.acknowledged: Counter[tuple[Turn, object]] = Counter()
        self.pressed: float | None = None  # when the teacher last sent `next`
        self.last_word: dict[Turn, float] = {}  # when the vote or press that may close each turn was sent
        self.settled: set[Turn] = set()  # those for which that is final
        self.closed: set[Turn] = set()  # those whose result a student has heard

    def call(self, method: str, path: str, token: str | None = None, **body: Any) -> requests.Response:
        headers = {"Authorization": f"Bearer {token or self.options.teacher_key}"}
        answer = requests.request(method, f"{self.url}/api/{path}", headers=headers, timeout=PATIENCE_SECONDS, **body)
        if not answer.ok:
            raise requests.HTTPError(f"{method} {answer.url} answered {answer.status_code}: {answer.text[:200]}")
        return answer

    def record(self, name: str, since: float | None = None, fault: str | None = None, over: str = "WS") -> None:
        milliseconds = None if since is None else (time.monotonic() - since) * 1000
        self.environment.events.request.fire(
            request_type=over, name=name, response_time=milliseconds, response_length=0, exception=fault
        )

    def may_close(self, turn: Turn) -> None:
        if turn not in self.settled:
            self.last_word[turn] = time.monotonic()

    def counted(self) -> dict[Turn, list[int]]:
        """The server's count of each choice, in every closed round and every question that has an answer."""
        room, counts = f"rooms/{self.room['code']}", {}
        for game in self.call("GET", room).json()["games"]:
            for played in self.call("GET", f"replays/{game['replay_id']}").json()["rounds"]:
                counts["vote", game["number"], played["round"]] = [played["left"], played["right"]]
        for question in self.call("GET", f"{room}/questions").json()["questions"]:
            counts["answer", question["step"], 1] = question["counts"][0]
        return counts

    def audit(self) -> None:
        """Each turn that closed must count all that was acknowledged, and nothing that was not sent."""
        counts, checked = self.counted(), Counter[str]()
        if not counts:
            self.record("audit", fault="No round was played")
        for turn in self.closed:
            kind, number, round = turn
            place = f"game {number}, round {round}" if kind == "vote" else f"step {number}"
            for choice, counted in itertools.zip_longest(CHOICES[kind], counts.get(turn, ()), fillvalue=0):
                acknowledged = self.acknowledged[turn, choice]
                checked[kind] += acknowledged
                if not acknowledged <= counted <= self.sent[turn, choice]:
                    fault = f"{'Lost' if counted < acknowledged else 'Extra'} {kind} in {place}"
                    self.record("audit", fault=f"{fault}: {acknowledged} acknowledged for {choice}, {counted} counted")
        logging.info("Checked %d votes and %d answers, in %d turns", checked["vote"], checked["answer"], len(counts))


lecture: Lecture | None = None


@events.test_start.add_listener
def open_room(environment: Environment) -> None:
    global lecture
    if not isinstance(environment.runner, LocalRunner):
        raise SystemExit("One Locust process plays one class. For more load, run the command several times at once.")
    try:
        lecture = Lecture(environment)
    except requests.RequestException as error:
        raise SystemExit(f"Could not create a room; check --host and --teacher-key. {error}") from None


@events.test_stop.add_listener
def close_room(environment: Environment) -> None:
    global lecture
    if ended := lecture:
        lecture = None
        try:
            ended.audit()
        finally:
            ended.call("DELETE", f"rooms/{ended.room['code']}")


class Speaker(User):
    """Keeps a socket open until the lesson ends, and has at most one thing planned at a time."""

    abstract = True

    def attend(self) -> None:
        self.finished = False
        name = "join"
        while not self.finished:
            self.leaving = False
            try:
                self.converse(name)
            except (OSError, websocket.WebSocketException) as error:
                lecture.record("connection", fault=repr(error))
            if not self.finished:
                gevent.sleep(random.uniform(0.05, 0.25) * lecture.options.seconds)
            name = "reconnect"

    def converse(self, name: str) -> None:
        began = time.monotonic()
        address = f"ws{lecture.url.removeprefix('http')}/ws/{lecture.room['code']}"
        self.socket = websocket.create_connection(address, PATIENCE_SECONDS, skip_utf8_validation=True)
        self.due: float | None = None
        try:
            self.send(**self.hello())
            while not (self.finished or self.leaving):
                message = self.listen()
                if message["type"] == "welcome":
                    lecture.record(name, began)
                if message["type"] in VIEWS:
                    self.finished = message["lesson"]["kind"] == "end"
                self.hear(message)
        finally:
            self.socket.shutdown()

    def listen(self) -> Message:
        while True:
            if self.due is not None and self.due <= time.monotonic():
                self.due = None
                self.act()
            if self.spoke + PING_SECONDS <= time.monotonic():
                self.send(type="ping")
            wake = min(self.spoke + PING_SECONDS, self.due or float("inf"))
            self.socket.settimeout(max(wake - time.monotonic(), 0.001))
            try:
                text = self.socket.recv()
            except websocket.WebSocketTimeoutException:
                continue
            if not text:
                raise ConnectionResetError("The server closed the socket")
            return json.loads(text)

    def send(self, **message: object) -> None:
        self.spoke = time.monotonic()
        self.socket.send(json.dumps(message))

    def plan(self, seconds: float) -> None:
        self.due = time.monotonic() + seconds


def open_turn(message: Message) -> Turn | None:
    """The round or question that a message opens, or that a view finds open."""
    if message["type"] in VIEWS:
        question = None if "answers" in message else message.get("question")
        inner = message["prediction"] if message["phase"] == "voting" else question
        return open_turn(inner) if inner else None
    if message["type"] == "prediction":
        return "vote", message["game"], message["round"]
    return ("answer", message["step"], message["vote"]) if message["type"] == "question" else None


class Teacher(Speaker):
    """She only ever presses the space bar: `next`, with the place that the latest cue names."""

    fixed_count = 1
    turn: Turn | None = None

    @task
    def teach(self) -> None:
        self.attend()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while lecture.present and time.monotonic() < deadline:
            gevent.sleep(0.05)
        if lecture.present:
            lecture.record("audit", fault=f"{len(lecture.present)} students never saw the lesson end")
        runner = self.environment.runner
        gevent.spawn(runner.quit if lecture.options.headless else runner.stop)
        Event().wait()

    def hello(self) -> Message:
        return {"type": "host", "token": lecture.room["host_token"]}

    def hear(self, message: Message) -> None:
        if turn := open_turn(message):
            self.turn = turn
            lecture.opened[turn].set()
        if cue := message.get("cue"):
            self.cue = cue
            self.plan(lecture.options.seconds if self.closing else lecture.options.pause)
        elif message["type"] == "error" and message["code"] == "no_votes":
            lecture.settled.discard(self.turn)
            self.plan(lecture.options.seconds)
        elif message["type"] == "error" and message["code"] != "late":  # the last vote may beat her press
            lecture.record("refusal", fault=f"{message['code']}: {message['message']}")

    @property
    def closing(self) -> bool:
        return self.cue["command"] in ("close", "split")

    def act(self) -> None:
        if lecture.arrived < self.environment.runner.target_user_count - 1:
            self.plan(0.1)
            return
        if self.closing:
            lecture.may_close(self.turn)
            lecture.settled.add(self.turn)
        lecture.pressed = time.monotonic()
        self.send(type="next", at=self.cue["at"])


class Student(Speaker):
    token: str | None = None
    turn: Turn | None = None  # the latest to open
    taken: Turn | None = None  # the latest that this student moved in
    unanswered: Message | None = None
    seq = 0

    @task
    def study(self) -> None:
        self.number = next(lecture.numbers)
        self.nonce = secrets.token_hex(16)
        self.late = self.number % ONE_LATE_IN == 0
        if self.late:
            lecture.arrived += 1
            lecture.opened["vote", 1, random.randint(1, (lecture.options.rounds + 1) // 2)].wait()
        lecture.present.add(self)
        try:
            self.attend()
            self.fetch_recap()
        finally:
            lecture.present.discard(self)
        Event().wait()  # a user that stopped would be replaced by a new one

    def fetch_recap(self) -> None:
        began, fault = time.monotonic(), None
        try:
            lecture.call("GET", f"rooms/{lecture.room['code']}/recap", self.token)
        except requests.RequestException as error:
            fault = str(error)
        lecture.record("recap", began, fault, over="GET")

    def hello(self) -> Message:
        return {"type": "join", "nonce": self.nonce, "simulated": True} | ({"token": self.token} if self.token else {})

    def hear(self, message: Message) -> None:
        kind = message["type"]
        if kind == "welcome":
            lecture.arrived += not (self.token or self.late)
            self.token = message["token"]
            if self.unanswered:
                self.send(**self.unanswered)
        elif kind == "view" and message["lesson"]["kind"] == "slide":
            lecture.record("slide", lecture.pressed)
        elif kind == "ack" and self.unanswered and message["seq"] == self.unanswered["seq"]:
            lecture.acknowledged[self.taken, self.unanswered["choice"]] += 1
            lecture.record("acknowledgement", self.tapped)
            self.unanswered = None
        elif kind == "result":
            self.closed("result", ("vote", message["game"], message["round"]))
            self.leaving = (self.number + message["round"]) % ONE_DROP_IN == 0
        elif kind == "answers" and "right" not in message:
            self.closed("split", ("answer", message["step"], message["vote"]))
        elif kind == "error":
            self.unanswered = None
            if message["code"] in ("late", "wrong_game"):
                lecture.record("vote after the close")
            else:
                lecture.record("refusal", fault=f"{message['code']}: {message['message']}")
        if (turn := open_turn(message)) and turn != self.taken:
            self.turn = turn
            # Half answer within a quarter of the time, and about one in a hundred runs out of it.
            self.plan(random.lognormvariate(0, 0.6) * lecture.options.seconds / 4)

    def closed(self, name: str, turn: Turn) -> None:
        self.due = None
        lecture.settled.add(turn)
        lecture.closed.add(turn)
        lecture.record(name, lecture.last_word.get(turn))

    def act(self) -> None:
        if self.unanswered:
            if time.monotonic() - self.tapped < PATIENCE_SECONDS:
                self.plan(0.1)
                return
            lecture.record("acknowledgement", fault=f"A vote had no answer in {PATIENCE_SECONDS} seconds")
        kind, *place = self.taken = self.turn
        choice, fields = random.choice(CHOICES[kind]), ("game", "round") if kind == "vote" else ("step", "vote")
        self.seq += 1
        self.unanswered = {"type": kind, **dict(zip(fields, place, strict=True)), "choice": choice, "seq": self.seq}
        self.tapped = time.monotonic()
        lecture.sent[self.turn, choice] += 1
        lecture.may_close(self.turn)
        self.send(**self.unanswered)
