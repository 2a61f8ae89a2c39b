"""Who earns the points, and the gradebook with its new column."""

from collections import defaultdict

from ...refusal import Refusal
from .gradebook import Student, read_gradebook
from .matching import by_id, exact
from .participation import Register, activities, percent_taken, without_try_outs
from .terms import Terms


class Marking:
    def __init__(self, upload: bytes, terms: Terms, register: Register, games: bytes) -> None:
        self.terms, self.register = terms, register
        self.gradebook = read_gradebook(upload)
        if exact(terms.column) in map(exact, self.gradebook.headings):  # Canvas would read the older of the two
            raise Refusal(
                "bad_gradebook",
                f"This file already has a column “{terms.column}”. Use the file as it was exported, or another name.",
            )
        self.lines = self.gradebook.students()

        self.activities = activities(games, register)
        if terms.count is None:
            self.counted = without_try_outs(self.activities)
        else:
            keys = set(terms.count.split("."))
            self.counted = [activity for activity in self.activities if activity.key in keys]
            if len(self.counted) < len(keys):
                known = ", ".join(activity.key for activity in self.activities) or "none"
                raise Refusal("bad_settings", f"Count one or more of this room's games and questions: {known}.")

        index = by_id(self.lines)
        # For each seat that counts and gave an ID: the students who have it. Only if there is one is it a match.
        self.named = {
            seat: index.get(exact(typed), []) for seat, typed in register.student_ids.items() if seat in register.names
        }
        self.seats_of = self._seats_by_student()
        self.earners = {
            student for student, seats in self.seats_of.items() if percent_taken(self.counted, seats) >= terms.percent
        }

    def _seats_by_student(self) -> dict[Student, list[int]]:
        owners = {seat: students[0] for seat, students in self.named.items() if len(students) == 1}
        on_line = {line: student for student, line in self.lines.items()}
        for seat, line in self.terms.assigned_lines().items():
            if seat not in self.register.names or line not in on_line:
                raise Refusal("bad_settings", f"Seat {seat} cannot be given to line {line}: one of them is not there.")
            owners[seat] = on_line[line]
        seats_of = defaultdict(list)
        for seat, student in sorted(owners.items()):
            seats_of[student].append(seat)
        return dict(seats_of)


def credit_csv(upload: bytes, terms: Terms, register: Register, games: bytes) -> bytes:
    marking = Marking(upload, terms, register, games)
    full = f"{round(terms.points, 2):g}"  # Canvas keeps two places
    points = {student: full if student in marking.earners else "0" for student in marking.lines}
    return marking.gradebook.with_column(terms.column, full, points)
