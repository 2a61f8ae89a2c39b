"""What a teacher can choose: a game's settings and act, and a room's options."""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from ...engine.record import CLASS_VOTE
from ...engine.rules import MAX_ROUNDS, Rules
from .. import limits
from ..refusal import Refusal
from .faults import plain_fault

Seconds = Annotated[float, Meta(ge=0, le=3600)]
RoundCount = Annotated[int, Meta(ge=0, le=MAX_ROUNDS)]
SeatCount = Annotated[int, Meta(ge=1, le=limits.SEATS)]
Panel = Literal["experts", "weights", "charts", "bound"]
Chosen = TypeVar("Chosen")


class Settings(Rules, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The rules that get sealed, and the pace and presentation, which do not."""

    seconds: Seconds = 8.0
    pause: Seconds = 4.0
    act: str | None = None
    clicker_rounds: RoundCount = 0
    voted_rounds: RoundCount | None = None
    show: tuple[Panel, ...] = ()  # what the projector shows beside the question and the answer


class Act(Struct, frozen=True):
    """What the class is asked to do in a game. A room stores it whole, so a later change to an act spares the room."""

    id: str
    title: str
    instruction: str
    kind: str = CLASS_VOTE
    orders: str = ""  # if phones are told what to vote: a cycle of L and R
    slips: tuple[int, ...] = ()  # the rounds in which the order breaks that cycle
    studies_seats: bool = False  # afterwards, a machine is run on each seat's own votes


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    locked: bool = False
    max_seats: SeatCount = 10_000
    typed_names: bool = False
    student_ids: bool = False
    no_phones: bool = False
    brisk: bool = False


def convert(fields: dict[str, Any], kind: type[Chosen]) -> Chosen:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise Refusal("bad_settings", f"These settings cannot be used: {plain_fault(error)}") from None
