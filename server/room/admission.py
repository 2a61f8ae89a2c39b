"""Who gets in, and as what."""

from msgspec import Struct

from ..refusal import Refusal, removed
from . import tokens
from .commands import Host, Join, Remote, Role, Speaker
from .events import Origin, Seat
from .messages import Pending
from .state import Room


class Admitted(Struct, frozen=True):
    role: Role
    seat: int = 0


class Arrivals:
    """The seats that one batch hands out."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._by_nonce: dict[str, int] = {}
        self.seats: dict[int, Seat] = {}

    def judge(self, join: Join, speaker: Speaker) -> Admitted | Refusal:
        room = self._room
        if join.token:
            return judge_token(room, join.token)

        assert join.nonce, "a connection supplies a nonce if the phone does not"
        nonce = tokens.nonce_hash(join.nonce)
        if number := room.seat_by_nonce.get(nonce) or self._by_nonce.get(nonce):
            return Admitted("phone", number)
        if room.options.locked:
            return Refusal("locked", "The teacher has locked this room.")
        if refusal := no_space(room, len(self.seats) + 1):
            return refusal
        origin: Origin = "simulated" if join.simulated else "network" if speaker.from_network else "local"
        number = self._by_nonce[nonce] = room.seats_issued + len(self.seats) + 1
        # Anyone can claim to be simulated, so only those on the server's own machine are spared from `crowds`.
        source = "" if join.simulated and not speaker.from_network else speaker.source
        self.seats[number] = Seat(origin, nonce, source=source, arrived=speaker.arrived)
        return Admitted("phone", number)


def judge_token(room: Room, token: str) -> Admitted | Refusal:
    number = tokens.claimed_seat(token)
    seat = room.seats.get(number)
    if seat and tokens.same_token(token, tokens.seat_token(room.secret, number, seat.nonce_hash)):
        return Admitted("phone", number)
    if seat is None and 0 < number <= room.seats_issued:
        return removed()
    return Refusal("bad_token", "That seat is not in this room.")


def no_space(room: Room, newcomers: int) -> Refusal | None:
    if room.options.no_phones:
        return Refusal("no_phones", "This room plays by show of hands, with no phones.")
    if len(room.seats) + newcomers > room.options.max_seats:
        return Refusal("full", f"This room is full: it has {room.options.max_seats} seats.")
    return None


def judge_host(host: Host, speaker: Speaker) -> Admitted | Refusal:
    """Its token has been looked up already, as what has been revoked is not in the room's log."""
    if speaker.grant is not None:
        return Admitted("remote" if host.remote else "host")
    return Refusal("bad_token", "That is not this room's host token.")


def judge_remote(room: Room, remote: Remote) -> Admitted | Pending:
    """Asking stores nothing, so no number of other requests can crowd the teacher's out."""
    pin = tokens.control_pin(room.secret, remote.nonce)
    return Admitted("remote") if room.remotes & {pin, tokens.nonce_hash(remote.nonce)} else Pending(pin)
