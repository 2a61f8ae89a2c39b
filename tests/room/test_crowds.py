"""Many seats from one source or in one burst."""

import random

import pytest

from sealed_majority.server.room import commands as c
from sealed_majority.server.room.crowds import crowds
from tests.support.tabletop import Speaker, Tabletop


def arrive(table, source, seats, gap):
    for _ in range(seats):
        table.now += gap()
        table.send((Speaker(source=source, arrived=table.now), c.Join(nonce=table.fresh_secret())))


def remove(table, crowd):
    return table.teach(c.RemoveCrowd(crowd.source, crowd.first, crowd.last))


@pytest.mark.parametrize("from_network", [False, True])
def test_simulated_students_are_a_crowd_only_if_they_come_from_another_machine(from_network):
    table = Tabletop()
    for _ in range(30):
        speaker = Speaker(source="script", from_network=from_network, arrived=table.now)
        table.send((speaker, c.Join(nonce=table.fresh_secret(), simulated=True)))
    assert [crowd.seats for crowd in crowds(table.room.seats)] == [30] * from_network


def test_a_burst_goes_in_one_step_with_its_open_votes_and_the_class_on_its_address_stays():
    table = Tabletop(seconds=0)
    arrive(table, "hall", 3, lambda: 1)
    table.now += 1
    arrive(table, "hall", 20, lambda: 0.002)
    arrive(table, "elsewhere", 1, lambda: 0)
    arrive(table, "hall", 20, lambda: 0.002)
    arrive(table, "hall", 2, lambda: 1)
    table.teach(c.Start())
    for seat in range(2, 47):
        table.vote(seat, "LEFT" if seat in (2, 3, 24, 45, 46) else "RIGHT")

    burst = crowds(table.room.seats)[0]
    assert (burst.burst, burst.seats, burst.seconds) == (True, 40, 0.08)
    assert remove(table, burst) is remove(table, burst) is None
    table.restart()
    assert list(table.room.seats) == [1, 2, 3, 24, 45, 46] and crowds(table.room.seats) == []
    table.vote(1, "LEFT")
    assert (table.rounds[0].left, table.rounds[0].right) == (6, 0)


def test_a_slow_script_is_told_apart_from_the_students_who_joined_between_its_seats():
    table = Tabletop()
    for student in range(15):
        arrive(table, "script", 1, lambda: 1)
        arrive(table, f"phone {student}", 1, lambda: 1)
    (crowd,) = crowds(table.room.seats)
    remove(table, crowd)
    assert not crowd.burst and list(table.room.seats) == list(range(2, 31, 2))


def test_a_hall_behind_one_address_gets_in_and_is_no_crowd():
    table, rng = Tabletop(), random.Random(1)
    arrive(table, "hall", 300, lambda: rng.expovariate(10))
    table.teach(c.Rehearse(50))
    assert len(table.room.seats) == 350 and not any(crowd.burst for crowd in crowds(table.room.seats))
    table.teach(c.Rehearse(0))
    assert crowds(table.room.seats) == []


def test_a_doubled_removal_of_the_latest_counts_once_and_spares_whoever_has_come_since():
    table = Tabletop(students=6)
    assert [table.teach(c.RemoveLatest(2, newest=5)) for _ in range(2)] == [None, "late"]
    assert list(table.room.seats) == [1, 2, 3, 6]


def test_a_doubled_removal_that_names_no_seat_counts_once_and_one_that_is_meant_still_works():
    table = Tabletop(students=9)
    assert [table.teach(c.RemoveLatest(count)) for count in (2, 2, 1, 1)] == [None, "late", None, "late"]
    arrive(table, "hall", 1, lambda: 0)
    assert table.teach(c.RemoveLatest(1)) is None and list(table.room.seats) == [1, 2, 3, 4, 5, 6]
    table.now += 10
    assert table.teach(c.RemoveLatest(1)) is None and list(table.room.seats) == [1, 2, 3, 4, 5]
