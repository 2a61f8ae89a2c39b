import json
import re

import pytest
from msgspec.json import encode

from sealed_majority.engine.choices import ChoiceNeeded, Choices
from sealed_majority.engine.errors import InputError
from sealed_majority.engine.sequences import read_sequence
from sealed_majority.server.exports import jobs
from sealed_majority.server.exports.handout import Handout, HandoutGame, OwnPart
from sealed_majority.server.exports.imports import accept
from sealed_majority.server.exports.offline import before_own_part, own_ending
from sealed_majority.server.exports.what_if import Change
from sealed_majority.server.refusal import Refusal
from sealed_majority.server.room import commands as c
from tests.support.past_games import SECRET_RULE, transcript_of
from tests.support.tabletop import Tabletop


def left_unfinished(act):
    table = Tabletop(students=6, act=act, clicker_rounds=0, pause=0)
    table.teach(c.Start())
    for _ in range(2):
        for seat in range(1, 7):
            table.vote(seat, "RIGHT")
    return encode(table.room.game.transcript())


def without_scripts(page):
    return re.search(r'<main class="page replay still.*?</main>', page.decode(), re.DOTALL)[0]


def test_an_offline_replay_gives_back_a_transcript_or_a_table():
    table = accept(b"outcome,Ana,Li\nrain,rain,dry\ndry,,dry\n", Choices(advice=["all"])).stored
    for stored in transcript_of(SECRET_RULE), table, accept(b"LRRL", Choices()).stored:
        assert accept(jobs.offline(stored, None), Choices()).stored == stored
    with pytest.raises(InputError, match="not a whole offline replay"):
        accept(b"<!DOCTYPE html><p>L R", Choices())


def test_a_lectures_file_asks_which_game_and_shows_them_all_without_scripts():
    games = [transcript_of("LR"), transcript_of(SECRET_RULE)]
    page = jobs.lecture(Handout("<Week 3>", [HandoutGame(1, "One"), HandoutGame(2, "<Two>")], [], []), games, {})
    with pytest.raises(ChoiceNeeded) as asked:
        accept(page, Choices())
    assert [offer.label for offer in asked.value.offers] == ["1. One", "2. <Two>"]
    assert accept(page, Choices(), "2").stored == games[1]

    still = without_scripts(before_own_part(page) + own_ending(OwnPart([["You fooled it."], []], [])))
    for text in "&lt;Week 3&gt;", "&lt;Two&gt;", "Mistakes</th><td>4<", "<td>12.05<", "You fooled it.":
        assert text in still
    assert still.count("<svg") == 4


@pytest.mark.parametrize("act", ["secret-rule", "unpredictable", "dice", "tipsters", "insiders"])
def test_an_unfinished_game_is_imported_as_such_unless_it_was_altered(act):
    transcript = left_unfinished(act)
    game = accept(transcript, Choices())
    assert (game.stored, game.unfinished, game.played) == (transcript, True, 2)
    assert json.loads(jobs.analysis(game.stored, None))["abandoned"]
    assert not json.loads(jobs.analysis(game.stored, "Still in its room"))["abandoned"]
    assert "Rounds</th><td>2<" in without_scripts(jobs.offline(game.stored, None))
    with pytest.raises(Refusal, match="round 1, link"):
        accept(transcript.replace(b'"right":6', b'"right":7', 1), Choices())


def test_a_flipped_round_scores_as_the_game_in_which_it_went_the_other_way():
    assert jobs.sweep(transcript_of("LLRRL"), Change(flips=(2, 5))) == jobs.sweep(transcript_of("LRRRR"), Change())
    with pytest.raises(InputError, match="from 1 to 5"):
        jobs.sweep(transcript_of("LLRRL"), Change(flips=(6,)))


def test_the_csv_with_decimal_commas_reads_back():
    table = jobs.table(transcript_of(SECRET_RULE)).replace(b",", b";").replace(b".", b",")
    assert read_sequence(table) == SECRET_RULE
