"""A question that is made from a game is right about that game, whatever the game was."""

import re
from fractions import Fraction
from math import log

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sealed_majority.engine.game import play
from sealed_majority.engine.learners import LEARNERS
from sealed_majority.engine.rules import Rules
from sealed_majority.server.refusal import Refusal
from sealed_majority.server.room import commands as c
from sealed_majority.server.room.asked import Standing
from sealed_majority.server.room.events import GameEntry
from sealed_majority.server.room.questions.from_game import DRAFTS, question_from
from tests.support.tabletop import Tabletop

QUESTIONS = "".join(f'\n---\n```show\nquestion = "{name}"\n```' for name in DRAFTS)
BETAS = st.sampled_from(["1/2", "1/4", "9/10", "1/3", "99/100"])


def value_of(label):
    """The number that a student reads off a choice."""
    text = label.rpartition("≈ ")[2].partition(", ")[0].replace(",", "").replace("−", "-")
    if power := re.fullmatch(r"\((.+)\)(.+)", text):
        return Fraction(power[1]) ** int("".join(str("⁰¹²³⁴⁵⁶⁷⁸⁹".index(digit)) for digit in power[2]))
    return Fraction(text)


def right_value(question):
    values = [value_of(label) for label in question.labels]
    assert 2 <= len(values) <= 6 and len(set(values)) == len(values), question.labels
    return values[question.right]


@settings(max_examples=40)
@given(st.sampled_from(list(LEARNERS)), BETAS, st.integers(2, 8), st.text("LR", min_size=1, max_size=40))
def test_the_right_choice_is_what_the_engine_finds_on_the_classs_rounds(learner, beta, experts, outcomes):
    game = f'```game\nlearner = "{learner}"\nbeta = "{beta}"\nexperts = {experts}\nrounds = 41\npause = 0\n```'
    table = Tabletop(lesson=game + QUESTIONS, no_phones=True)
    table.teach(c.Start())
    for round, outcome in enumerate(outcomes, 1):
        table.teach(c.Open(round))
        table.teach(c.Hands(round, "LEFT" if outcome == "L" else "RIGHT"))
    table.teach(c.End())
    made = {}
    for step, name in enumerate(DRAFTS, 2):
        table.teach(c.Go(step))
        made[name] = table.room.asking.question

    last = play(Rules(beta=beta, experts=experts), outcomes)[-1]
    names = [card.name for card in table.room.game.promise.experts]
    named = names.index(re.search("give (.*) now", made["weight"].title)[1])
    assert float(right_value(made["weight"])) == pytest.approx(last.weights[named])
    assert right_value(made["ceiling"]) == pytest.approx(last.ceiling, abs=0.0051)
    assert right_value(made["regret"]) == sum(row.prediction != row.outcome for row in table.rounds) - last.best
    assert right_value(made["halving"]) == experts.bit_length() - 1
    assert all("Your game" in question.prompt for question in made.values())


@given(BETAS, st.integers(1, 10_000), st.lists(st.integers(0, 1000), min_size=4, max_size=4))
def test_the_choices_stay_apart_for_any_number_of_experts_and_rounds(beta, experts, numbers):
    best, wrong, mistakes, rounds = sorted(numbers)
    game = GameEntry(1, "", None, "", rounds + 1, mistakes, standing=Standing("<b>", beta, experts, best, "<i>", wrong))
    made = {name: question_from(name, game) for name in DRAFTS}
    penalty = Fraction(beta)
    assert right_value(made["weight"]) == penalty**wrong
    ceiling = (best * log(1 / penalty) + log(experts)) / log(2 / (1 + penalty))
    assert right_value(made["ceiling"]) == pytest.approx(ceiling, abs=0.0051)
    assert right_value(made["regret"]) == mistakes - best
    assert 2 ** right_value(made["halving"]) <= experts < 2 ** (right_value(made["halving"]) + 1)
    assert not re.search("<[bi]>", "".join(question.prompt + question.explanation for question in made.values()))


def test_with_no_game_yet_the_question_says_that_it_is_an_example():
    table = Tabletop(lesson=QUESTIONS)
    table.teach(c.Next())
    assert "An example game" in table.view()["question"]["html"]["prompt"]
    assert table.view()["lesson"]["kind"] == "question"


def test_an_unknown_question_is_a_fault_at_its_line():
    with pytest.raises(Refusal, match=r"line 2: question must be one of weight, "):
        Tabletop(lesson='```show\nquestion = "wait"\n```')
