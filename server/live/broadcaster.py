"""Who is told what, once a batch has been stored."""

from collections.abc import Iterable

from .. import metrics
from ..refusal import Refusal, removed
from ..room import commands as c
from ..room import events as e
from ..room import messages as m
from ..room import view
from ..room.admission import Admitted
from ..room.decide import Reply
from ..room.state import Room
from .attendance import Attendance
from .audience import Audience
from .connection import Connection, encoded_error
from .inbox import Submitted
from .study import Study
from .timing import RoomTime
from .wire import Encoded, acknowledgement


class Broadcaster:
    def __init__(self, audience: Audience, attendance: Attendance, study: Study) -> None:
        self.audience = audience
        self.attendance = attendance
        self.study = study
        self.time = RoomTime()

    def acknowledge(self, commands: list[Submitted], replies: list[Reply]) -> list[tuple[Submitted, Reply]]:
        """Acknowledgements and refusals come before the news that follows from them. Returns all but the former."""
        outbox, others = self.audience.outbox, []
        for (sender, command), reply in zip(commands, replies, strict=True):
            if reply is command:
                outbox[sender].append(acknowledgement(command))
                continue
            if sender.seat and isinstance(reply, m.Message):  # a move's answer
                outbox[sender].append(Encoded(reply))
                continue
            if sender.role and isinstance(reply, Refusal):
                outbox[sender].append(encoded_error(reply))
            others.append(((sender, command), reply))
        metrics.VOTES.pending += len(commands) - len(others)
        return others

    def announce(self, room: Room, event: e.Event, decided_here: bool) -> None:
        """`room` has just had the event applied."""
        audience = self.audience
        if (game := room.game) and not event.quiet:
            if audience.teachers and (message := game.announcement(event, True, self.time.now())):
                audience.queue(audience.teachers, Encoded(message))
            if audience.phones and (message := game.announcement(event, False, self.time.now())):
                audience.queue_for_phones(Encoded(message))
        for message in room.asking.announcements(event) if room.asking else ():
            audience.queue(audience.teachers, encoded := Encoded(message))
            audience.queue_for_phones(encoded)
        # A move that was decided here is acknowledged to its sender, so only that seat's other tabs are left.
        seats = audience.shared_seats if decided_here and event.quiet else audience.by_seat
        for source in (room.game, room.asking) if seats else ():
            for seat, message in source.private_news(event, seats, self.time.now()) if source else ():
                audience.queue(audience.by_seat[seat], Encoded(message))
        match event:
            case e.RoundOpened() | e.GameSealed():
                audience.messages_received.clear()
            case e.SlideShown():
                audience.queue_for_phones(Encoded(m.Shown(room.slide)))
            case e.Renamed() | e.Identified():
                self._send_views(room, audience.by_seat.get(event.seat, ()))
            case e.Removed():
                self._dismiss([tab for seat in event.seats for tab in audience.by_seat.get(seat, ())], removed())
            case e.RemotesSet() if not event.remotes:
                remotes = [teacher for teacher in audience.teachers if teacher.is_remote_by_pin]
                self._dismiss(remotes, Refusal("bad_token", "The laptop has taken control back."))
        if event.new_view_for:
            self._send_views(room, audience.teachers if event.new_view_for == "teachers" else audience.welcomed)

    def reply(self, room: Room, sender: Connection, command: c.Command, reply: Reply) -> None:
        """This comes after the news, so that a welcome holds the room as it now is."""
        if isinstance(reply, Admitted):
            sender.role, sender.seat = reply.role, reply.seat
            self.audience.add(sender)
            self._send_views(room, [sender], welcome=True)
            self.study.send_to(room, [sender])
            sender.greeted(reply)
        elif isinstance(reply, m.Pending):
            self.audience.queue([sender], Encoded(reply))
            sender.greeted(reply)
        elif isinstance(reply, Refusal) and sender.role is None:
            sender.dismiss(reply)
        else:
            if isinstance(command, c.Roster) and reply is None:
                roster = view.roster(room, command.search, self.attendance.connected(room))
                self.audience.queue([sender], Encoded(roster))
            elif isinstance(command, c.Peek) and reply is None and room.game:
                self.audience.queue([sender], Encoded(room.game.experts(self.time.now())))
            sender.answered()

    def _send_views(self, room: Room, connections: Iterable[Connection], welcome: bool = False) -> None:
        for connection in connections:
            assert connection.role
            seen = view.view(room, connection.role, connection.seat, self.time.now(), welcome)
            if not connection.seat:
                seen.counts = self.attendance.counts(room)
            self.audience.outbox[connection].append(Encoded(seen))

    def _dismiss(self, connections: list[Connection], refusal: Refusal) -> None:
        self.audience.flush()  # they may be owed an acknowledgement
        for connection in connections:
            connection.dismiss(refusal)
