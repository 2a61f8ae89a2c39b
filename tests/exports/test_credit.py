"""Who earns credit, in every kind of step."""

import pytest

from sealed_majority.server.exports.credit.marking import credit_csv
from sealed_majority.server.exports.credit.participation import games_played, register
from sealed_majority.server.exports.credit.report import credit_report
from sealed_majority.server.exports.credit.terms import read_terms
from sealed_majority.server.refusal import Refusal
from sealed_majority.server.room import commands as c
from sealed_majority.server.room.games.class_vote import Adversary
from sealed_majority.server.room.games.duel_messages import Tap
from tests.support.gradebooks import CANVAS, MOODLE, large_canvas
from tests.support.questions import LESSON
from tests.support.tabletop import Speaker, Tabletop, code_of

FIRST, SECOND, THIRD = "0012345", " SECOND@example.EDU ", "third@example.edu"


class CreditTable(Tabletop):
    def __init__(self, *ids, **fields):
        self.segments = []
        super().__init__(len(ids), student_ids=True, **fields)
        for seat, typed in enumerate(ids, 1):
            self.identify(seat, typed)

    def identify(self, seat, typed):
        return code_of(self.send((Speaker("phone", seat), c.Identify(typed)))[0])

    def start(self, **settings):
        assert self.teach(c.Prepare({"seconds": 0, "pause": 0} | settings)) is None
        assert self.teach(c.Start()) is None
        self.segments.append(self.segment)

    def play(self, *rounds):
        """Each round is the seats that vote in it."""
        for voters in rounds:
            round = len(self.room.game.ballots.closed) + 1
            self.teach(c.Open(round))
            votes = [(Speaker("phone", seat), c.Vote(round, "LEFT")) for seat in voters]
            assert not any(map(code_of, self.send(*votes)))
            self.teach(c.Close(round))

    def run(self, job, gradebook, query):
        seats = register(self.room)
        games = games_played(self.segments, list(seats.names))
        return job(gradebook.encode(), read_terms(query, "BCDFGH"), seats, games)

    def points(self, gradebook=MOODLE, **query):
        return [line.rpartition(",")[2] for line in self.run(credit_csv, gradebook, query).decode().splitlines()[1:]]

    def report(self, gradebook=MOODLE, **query):
        return self.run(credit_report, gradebook, query)

    def asked(self):
        return [(activity.key, activity.weight) for activity in self.report().activities if activity.counted]


@pytest.mark.parametrize("game", [{}, {"act": "tipsters"}, {"act": "insiders"}])
def test_half_of_the_rounds_earns_one_point_and_the_teacher_can_change_both(game):
    table = CreditTable(FIRST, SECOND, THIRD)
    table.start(**game, rounds=4)
    table.play([1, 2, 3], [1, 2], [1], [1])
    assert table.points() == ["1", "1", "0"]
    assert table.points(CANVAS) == ["", "1", "1", "1", "0", "0"]
    assert table.points(CANVAS, points="2.5", percent="75") == ["", "2.5", "2.5", "0", "0", "0"]
    assert table.points(percent="25") == ["1", "1", "1"]


def test_points_and_percent_are_read_as_typed_and_refused_in_plain_words():
    terms = read_terms({"points": ".5", "percent": "075"}, "BCDFGH")
    assert (terms.points, terms.percent) == (0.5, 75)
    for typed in ("0", "5000", "", "nan", "two"):
        with pytest.raises(Refusal, match=r"^The points must be a number from 0\.01 to 1,000\.$"):
            read_terms({"points": typed}, "BCDFGH")
    with pytest.raises(Refusal, match="from 0 to 100"):
        read_terms({"percent": "101"}, "BCDFGH")


def test_rounds_that_went_to_hands_or_the_adversary_were_not_asked_even_if_a_phone_got_through():
    table = CreditTable(FIRST, SECOND, THIRD)
    table.start(rounds=9)
    table.play([1, 2], [1])
    table.vote(3, "LEFT")
    table.teach(c.Hands(3, "LEFT"))
    table.vote(3, "LEFT")
    table.teach(Adversary())
    table.wait(10)
    assert table.room.game.over and table.asked() == [("game-1", 2)] and table.points() == ["1", "1", "0"]


def test_a_question_is_one_turn_however_often_it_is_voted_on_and_none_if_only_hands_answered():
    table = CreditTable(FIRST, SECOND, THIRD, lesson=LESSON)
    table.teach(c.Go(1))
    for seat, command in ((1, c.Revote(1)), (2, c.Explain(1))):
        table.send((Speaker("phone", seat), c.Answer(1, 0)))
        assert table.teach(c.Split(1)) is None and table.teach(command) is None
    table.teach(c.Go(3))
    assert table.teach(c.Tally(3, 0, 12)) is None
    assert table.asked() == [("step-1", 1)] and table.points(percent="100") == ["1", "1", "0"]


def test_a_duel_is_worth_ten_rounds_and_asks_only_for_the_taps_that_there_was_time_for():
    table = CreditTable(FIRST, SECOND, THIRD)
    table.start(act="duel", rounds=100)
    for seat, taps in ((1, 30), (2, 15), (3, 14)):
        table.send(*((Speaker("phone", seat), Tap(round, "LEFT")) for round in range(1, taps + 1)))
    table.teach(c.End())
    assert table.points() == ["1", "1", "0"]
    table.start(act=None, rounds=12)
    table.play(*[[3]] * 12)
    assert table.asked() == [("game-1", 10), ("game-2", 12)] and table.points() == ["0", "0", "1"]


def test_a_late_joiner_needs_the_same_share_and_a_late_id_keeps_the_earlier_votes():
    table = CreditTable("")
    table.start(rounds=4)
    table.play([1], [1])
    table.join()
    table.play([2])
    table.join()
    table.play([2, 3])
    assert table.report().seats_without_id == 3
    for seat, typed in enumerate((FIRST, SECOND, THIRD), 1):
        table.identify(seat, typed)
    table.restart()
    assert table.points() == ["1", "1", "0"]


def test_removed_and_simulated_seats_earn_nothing_and_their_rounds_were_not_asked():
    table = CreditTable(FIRST, SECOND)
    table.join(nonce="a bot", simulated=True)
    table.identify(3, THIRD)
    table.start(rounds=5)
    table.play([3], [3], [2, 3], [2], [1, 2, 3])
    table.teach(c.Remove(2))
    assert table.points() == ["1", "0", "0"] and table.report().not_counted == [SECOND.strip(), THIRD]


def test_a_try_out_before_the_class_came_is_left_out_unless_the_teacher_counts_it():
    table = CreditTable("")
    table.start(rounds=3)
    table.play([1], [1], [1])
    for _ in range(12):
        table.join()
    table.identify(2, FIRST)
    table.start(rounds=1)
    table.play(range(2, 14))
    assert table.points()[0] == "1" and table.points(count="game-1.game-2")[0] == "0"
    with pytest.raises(Refusal, match="game-1, game-2"):
        table.points(count="game-3")


def test_two_seats_of_one_student_count_together_but_no_round_counts_twice():
    table = CreditTable(FIRST, "first@example.edu", SECOND, SECOND, "nobody", "NOBODY")
    table.start(rounds=4)
    table.play([1, 3, 4], [2], [5], [5])
    assert table.points() == ["1", "0", "0"]
    shared = [
        (one.student and one.student.line, [s.seat for s in one.seats], one.percent) for one in table.report().shared
    ]
    assert shared == [(2, [1, 2], 50), (3, [3, 4], 25), (None, [5, 6], 50)]


def test_a_near_miss_is_shown_and_earns_nothing_until_the_teacher_accepts_it():
    table = CreditTable("12345", "0023465", "third@elsewhere.example", "student third", "=1+1")
    near = [(entry.why, [student.line for student in entry.near]) for entry in table.report(CANVAS).unmatched]
    assert near == [("otherwise", [4]), ("mistyped", [5]), ("otherwise", [6]), ("otherwise", [6]), ("mistyped", [])]
    assert table.points() == ["0", "0", "0"] and table.points(assign="1-2.3-4") == ["1", "0", "1"]
    with pytest.raises(Refusal, match="line 1"):
        table.points(assign="1-1")


def test_an_id_that_two_students_have_is_given_to_neither():
    table, gradebook = CreditTable("102"), CANVAS.replace("0012345", "102")
    (entry,) = table.report(gradebook).unmatched
    assert (entry.why, len(entry.near), table.points(gradebook)[2:4]) == ("several", 2, ["0", "0"])


def test_a_column_of_lab_partners_does_not_take_a_students_id_away():
    assert CreditTable("0012345").points("ID number,Partner\n0012345,0023456\n0023456,0012345\n") == ["1", "0"]


def test_a_file_that_already_has_the_column_is_refused():
    table = CreditTable(FIRST)
    with pytest.raises(Refusal, match="already has"):
        table.points(table.run(credit_csv, CANVAS, {}).decode())


def test_a_long_list_of_doubts_is_cut_and_says_so():
    report = CreditTable(*map(str, range(1, 503))).report(large_canvas(502, 1))
    assert (len(report.unmatched), report.left_off) == (500, 2)


def test_an_id_can_be_changed_and_taken_back_but_only_while_the_room_asks():
    table = CreditTable(FIRST)
    assert table.identify(1, "\u200b００２３４５６\n") is None and table.points() == ["0", "1", "0"]
    assert [table.identify(1, typed) for typed in ("a" * 129, "a\0")] == ["bad_id", "bad_id"]
    assert table.identify(1, " ") is None and "student_id" not in table.view(1)["you"]
    assert table.teach(c.Identify(FIRST)) == "forbidden"
    table.teach(c.SetOptions(student_ids=False))
    assert table.identify(1, FIRST) == "forbidden"
