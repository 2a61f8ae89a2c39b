"""What the index holds about each room and game."""

from msgspec import Struct

from ...engine.learners import LEARNERS
from ...engine.rules import Rules
from ..room.state import Room
from ..room.tokens import sign
from .teachers import SERVER_OWNER


class RoomRecord(Struct, frozen=True):
    code: str
    host_token: str  # its first, from which `keyring.host_token` makes today's
    created: float
    questions: int = 0  # in its lesson
    owner: str = SERVER_OWNER
    title: str = ""  # format 1 had none

    @property
    def scanned(self) -> str:
        """What its QR code adds to the address, to show that the code was read off the screen and not guessed."""
        return sign(self.host_token, "scanned")[:8]


class RulesInBrief(Struct, frozen=True):
    beta: str | None  # for the learners that are given one
    experts: int
    hidden: bool


class GameRecord(Struct, frozen=True, kw_only=True):
    replay_id: str
    room: str | None = None  # None for one that was imported
    segment: int = 0
    number: int = 0
    act: str | None = None
    title: str
    learner: str
    started: float
    rounds: int
    played: int  # this and the next are 0 until it ends
    mistakes: int | None
    finished: bool = True
    simulated: bool = False  # most of its seats were
    simulated_students: int = 0
    rules: RulesInBrief | None = None  # format 1 had none
    owner: str = SERVER_OWNER  # of an import; a room's games belong to its owner
    content_hash: str = ""  # of an import


def in_brief(rules: Rules) -> RulesInBrief:
    beta = str(rules.beta) if LEARNERS[rules.learner].takes_beta else None
    return RulesInBrief(beta, rules.experts + len(rules.extra_experts), rules.hidden)


def default_title(room: Room) -> str:
    return room.lesson.title if room.lesson else room.act.title if room.act else "One game"
