"""A client as a room sees it, whichever transport carries it."""

from .. import metrics
from ..refusal import Refusal
from ..room import messages as m
from ..room.admission import Admitted
from ..room.commands import Role
from .wire import Encoded

RECONNECT = 1012
STAY_AWAY = 4000


class Connection:
    """This base class discards what it is sent, which suits a rehearsal student. A real client is a Session."""

    __slots__ = ("arrived", "from_network", "grant", "open", "role", "seat", "source")

    def __init__(self, role: Role | None = None, seat: int = 0) -> None:
        self.role = role  # from the welcome on
        self.seat = seat
        self.from_network = False
        self.source, self.arrived = "", 0.0
        self.grant: str | None = None
        self.open = True

    @property
    def is_teacher(self) -> bool:
        return self.role in ("host", "remote")

    @property
    def is_remote_by_pin(self) -> bool:
        return self.role == "remote" and self.grant is None

    def send_all(self, messages: list[Encoded]) -> None:
        """Must not wait, and must do nothing once the connection is closed."""

    def send(self, message: Encoded) -> None:
        self.send_all([message])

    def close(self, code: int = RECONNECT) -> None:
        self.open = False

    def greeted(self, reply: Admitted | m.Pending) -> None:
        """The room has queued its answer to the hello."""

    def answered(self) -> None:
        """A command other than a hello or a move has been dealt with."""

    def dismiss(self, refusal: Refusal) -> None:
        """Turn the client away for good."""
        self.send(encoded_error(refusal))
        self.close(STAY_AWAY)


def encoded_error(refusal: Refusal) -> Encoded:
    metrics.REFUSALS.labels(refusal.code).inc()
    return Encoded(m.Error(refusal.code, refusal.message, **refusal.details))  # type: ignore[arg-type]
