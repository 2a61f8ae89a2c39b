"""The one rule for when votes are stored, on a clock of the test's own."""

import heapq
import random
from statistics import median
from types import SimpleNamespace

import pytest

from sealed_majority.server.live import vote_batcher
from sealed_majority.server.live.vote_batcher import LONGEST_SECONDS, VoteBatcher


@pytest.fixture
def batches(monkeypatch):
    """Given when votes come, returns each batch as its votes' waits."""

    def play(arrivals):
        now, agenda, batcher, waiting, stored = 0.0, [], VoteBatcher(), [], []

        def call_later(delay, callback):
            heapq.heappush(agenda, (now + delay, id(callback), callback))

        def vote():
            batcher.votes += 1
            if not waiting:
                batcher.call_when_due(store)
            waiting.append(now)

        def store():
            stored.append([now - came for came in waiting])
            waiting.clear()

        loop = SimpleNamespace(call_later=call_later, call_soon=lambda callback: call_later(0.0001, callback))
        monkeypatch.setattr(vote_batcher, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
        monkeypatch.setattr(vote_batcher, "time", SimpleNamespace(monotonic=lambda: now))
        for arrival in arrivals:
            call_later(arrival, vote)
        while agenda:
            now, _, callback = heapq.heappop(agenda)
            callback()
        assert sum(map(len, stored)) == len(arrivals)
        return stored

    return play


def over(seconds, votes, start=0):
    dice = random.Random(votes)
    return [start + dice.uniform(0, seconds) for _ in range(votes)]


def waits(batches):
    return [wait for batch in batches for wait in batch]


def test_an_ordinary_class_hardly_waits_even_just_after_a_flood(batches):
    stored = batches(over(0.05, 5000) + over(5, 300, start=1))
    assert median(waits(stored)[5000:]) < 0.0025


def test_batches_grow_with_the_load(batches):
    assert len(batches(over(1, 1000))) < 70
    assert len(batches(over(1, 5000))) < 20


def test_a_class_that_votes_at_once_shares_one_batch(batches):
    assert len(batches(over(0.03, 5000))) == 1


def test_no_flood_holds_a_vote_for_longer_than_the_limit(batches):
    assert max(waits(batches(over(1, 50_000)))) <= LONGEST_SECONDS + 1e-9
