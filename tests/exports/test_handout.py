"""What a recap says of each kind of game, and what it holds back."""

from sealed_majority.server.exports.handout import handout, own_result_in, own_results, unfinished_game
from sealed_majority.server.room import commands as c
from sealed_majority.server.room.games.duel_messages import Tap
from tests.support.questions import PICTURED_LESSON
from tests.support.tabletop import Speaker, Tabletop


def results(table):
    everyones = own_results(table.segment)
    return {seat: own_result_in(everyones, seat) for seat in table.room.seats}


def played_by_always_voting_left(act):
    """Seat 1 misses the first round, and seat 3 misses them all."""
    table = Tabletop(4, act=act, rounds=8, seconds=0, pause=0, clicker_rounds=0)
    table.teach(c.Start())
    for round in range(1, 9):
        assert table.vote(1 if round > 1 else 2, "LEFT") is None
        table.teach(c.Close(round))
    return table, 1 + sum(closed.outcome == "RIGHT" for closed in table.rounds[1:])


def test_tipsters_give_a_seat_its_mistakes_and_regret_but_not_before_the_reveal():
    table, mistakes = played_by_always_voting_left("tipsters")
    best = min(sum(closed.advice[place] != closed.outcome[0] for closed in table.rounds) for place in range(8))
    headline, _, regret = results(table)[1]
    assert headline == f"You made {mistakes} mistakes, counting 1 round with no vote."
    assert regret == f"So your regret was {mistakes - best}." and results(table)[3] == []
    assert unfinished_game(table.room) == 1
    table.teach(c.Next())
    assert unfinished_game(table.room) is None


def test_insiders_tell_a_seat_what_its_own_source_was():
    table, _ = played_by_always_voting_left("insiders")
    table.teach(c.Next())
    own = table.view(1)["play"]
    false_tips = sum(tip != closed.outcome[0] for tip, closed in zip(own["tips"], table.rounds, strict=True))
    source = "You were an insider" if own["insider"] else "You heard a rumour"
    assert results(table)[1][1].startswith(f"{source}, and your tip was false in {false_tips} round")


def test_a_duel_gives_each_seat_its_own_score():
    table = Tabletop(2, act="duel", learner="follow-the-leader", experts=2, rounds=4)
    table.teach(c.Start())
    for round, choice in enumerate(["RIGHT", "LEFT"] * 2, 1):
        table.send((Speaker("phone", 1), Tap(round, choice)), (Speaker("phone", 2), Tap(round, "LEFT")))
    assert [lines[0] for lines in results(table).values()] == [
        "It read 0 of your 4 taps, and you fooled it with 4.",
        "It read 4 of your 4 taps, and you fooled it with 0.",
    ]


def test_the_answer_is_withheld_while_its_question_is_asked_again():
    table = Tabletop(1, PICTURED_LESSON)
    table.teach(c.Go(2))
    table.send((Speaker("phone", 1), c.Answer(2, 0)))
    table.teach(c.Explain(2))
    assert [question.right for question in handout(table.room, {}).questions] == [1]
    table.teach(c.Go(2))
    assert [(question.right, question.counts) for question in handout(table.room, {}).questions] == [(None, [])] * 2
