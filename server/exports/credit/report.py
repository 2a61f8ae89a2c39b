"""What the teacher should check before she uploads the gradebook."""

import math
from collections import defaultdict
from typing import Literal

from msgspec import Struct

from ... import limits
from .gradebook import Student
from .marking import Marking
from .matching import SUGGESTIONS, NearMisses, exact
from .participation import Register, percent_taken
from .terms import Terms

# Several students have the ID; or it is theirs, written otherwise; or it may have been mistyped.
Doubt = Literal["several", "otherwise", "mistyped"]


class CreditActivity(Struct):
    key: str
    title: str
    weight: int
    seats: int
    counted: bool


class CreditSeat(Struct):
    seat: int
    name: str
    id: str
    percent: int  # of what was asked, rounded down


class CreditStudent(Struct):
    line: int
    name: str
    ids: tuple[str, ...]


class UnmatchedId(Struct):
    seat: CreditSeat
    near: list[CreditStudent]
    why: Doubt


class SharedId(Struct):
    student: CreditStudent | None  # None if it matched nobody
    seats: list[CreditSeat]
    percent: int


class CreditReport(Struct):
    column: str
    matched_on: list[str]
    students: int
    matched: int
    earned: int
    seats_without_id: int  # among those that took part
    activities: list[CreditActivity]
    unmatched: list[UnmatchedId]  # this and the next two are cut at a limit
    shared: list[SharedId]
    not_counted: list[str]  # the IDs of removed and simulated seats
    left_off: int


def credit_report(upload: bytes, terms: Terms, register: Register, games: bytes) -> CreditReport:
    marking, most = Marking(upload, terms, register, games), limits.CREDIT_REPORT_ENTRIES
    unmatched = [seat for seat, students in marking.named.items() if len(students) != 1]
    shared = _shared(marking)
    not_counted = sorted({typed for seat, typed in register.student_ids.items() if seat not in register.names})
    players = {seat for activity in marking.counted for seat in activity.taken}
    counted = {activity.key for activity in marking.counted}
    return CreditReport(
        terms.column,
        marking.gradebook.id_headings,
        len(marking.lines),
        len(marking.seats_of),
        len(marking.earners),
        len(players - marking.named.keys()),
        [CreditActivity(a.key, a.title, a.weight, len(a.taken), a.key in counted) for a in marking.activities],
        _unmatched(marking, unmatched[:most]) if unmatched else [],
        [
            SharedId(
                _student(marking, student) if student else None,
                [_seat(marking, s) for s in seats],
                _percent(marking, seats),
            )
            for student, seats in shared[:most]
        ],
        not_counted[:most],
        sum(max(len(entries) - most, 0) for entries in (unmatched, shared, not_counted)),
    )


def _unmatched(marking: Marking, seats: list[int]) -> list[UnmatchedId]:
    """The teacher's own assignments change nothing here, so that she can take one back."""
    near_misses = NearMisses(marking.lines, {found[0] for found in marking.named.values() if len(found) == 1})
    listed = []
    why: Doubt
    for seat in seats:
        typed = marking.register.student_ids[seat]
        if near := marking.named[seat][:SUGGESTIONS]:
            why = "several"
        elif near := near_misses.written_otherwise(typed):
            why = "otherwise"
        else:
            near, why = near_misses.mistyped(typed), "mistyped"
        listed.append(UnmatchedId(_seat(marking, seat), [_student(marking, student) for student in near], why))
    return listed


def _shared(marking: Marking) -> list[tuple[Student | None, list[int]]]:
    """Two seats may also name one student in two ways, by number and by address."""
    placed = {seat for seats in marking.seats_of.values() for seat in seats}
    strays = defaultdict(list)
    for seat in sorted(marking.named.keys() - placed):
        strays[exact(marking.register.student_ids[seat])].append(seat)
    groups = [*marking.seats_of.items(), *((None, seats) for seats in strays.values())]
    return [(student, seats) for student, seats in groups if len(seats) > 1]


def _seat(marking: Marking, seat: int) -> CreditSeat:
    register = marking.register
    return CreditSeat(seat, register.names[seat], register.student_ids.get(seat, ""), _percent(marking, [seat]))


def _student(marking: Marking, student: Student) -> CreditStudent:
    return CreditStudent(marking.lines[student], student.name, student.ids + student.other_ids)


def _percent(marking: Marking, seats: list[int]) -> int:
    return math.floor(percent_taken(marking.counted, seats))
