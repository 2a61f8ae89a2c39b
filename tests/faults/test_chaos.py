from random import Random

import pytest
from msgspec import json

from sealed_majority.engine.side import SIDES, sides
from sealed_majority.server.room import codec
from sealed_majority.server.room import events as e
from sealed_majority.server.store import open_store
from sealed_majority.server.store.base import Batch
from tests.engine.tip_figures import insiders
from tests.faults.bent_server import keep_transcripts, lose_marks, program, slow_qr_codes, write_behind
from tests.faults.chaos import faults
from tests.faults.chaos.check import Ledger, crossed_columns, findings
from tests.faults.chaos.deletions import SideRooms
from tests.faults.chaos.order import Order
from tests.faults.chaos.people import GAMES, Notebook, Tap
from tests.faults.chaos.run import chaos_servers, run_chaos
from tests.support.waiting import PATIENCE


async def test_two_servers_on_redis_lose_nothing_to_any_fault(tmp_path, cleanup):
    found, figures = await run_chaos(
        chaos_servers("redis", tmp_path, cleanup), 30, fault_count=12, seed=1, slowest=PATIENCE
    )
    assert found == []
    assert len(figures["faults"]) == 11 and len(figures["games"]) == len(GAMES) and figures["of those, answers"]
    assert figures["of those, by plain HTTP"]


async def test_a_server_on_sqlite_loses_nothing_to_any_fault(tmp_path, cleanup):
    found, figures = await run_chaos(
        chaos_servers("sqlite", tmp_path, cleanup), 30, fault_count=9, seed=1, slowest=PATIENCE
    )
    assert found == []
    assert len(figures["faults"]) == 9 and figures["of those, answers"]


async def test_the_checker_finds_lost_votes_if_they_are_acknowledged_before_the_append(start_server):
    hasty = start_server(program=program(write_behind))
    found, _ = await run_chaos([hasty], 30, fault_count=2, seed=1, only=[faults.kill])
    assert {"duel" in finding for finding in found if finding.startswith("lost:")} == {True, False}


async def test_the_checker_finds_bad_deletions_bad_retention_and_a_stall_by_a_noisy_student(tmp_path, cleanup):
    servers = chaos_servers("redis", tmp_path, cleanup, keep_transcripts, lose_marks, slow_qr_codes)
    only = [faults.delete_room, faults.make_noise, faults.leave_to_retention]  # the last makes the run await a sweep
    found, _ = await run_chaos(servers, 30, fault_count=3, seed=1, only=only, noises=["QR codes"], slowest=0.2)
    assert {line.split(":")[0] for line in found} == {"outlived its deletion", "deleted in use", "held up"}


async def test_the_checker_finds_a_room_that_retention_missed(tmp_path):
    store, side_rooms = await open_store(tmp_path, None), SideRooms([], None)
    side_rooms.abandoned.append("BBBBBB")
    assert await side_rooms.findings(store) == []
    await store.put("rooms", "BBBBBB", b"")
    assert await side_rooms.findings(store) == ["outlived retention: room BBBBBB"]
    await store.close()


@pytest.mark.parametrize(
    ("steps", "surprises"), [("p1 r1 p2", 0), ("p1 p2", 1), ("p1 r1 r1", 1), ("r1 p1", 2), ("p1 r1 r2", 1)]
)
def test_a_connection_that_misses_a_step_or_hears_one_twice_is_found(steps, surprises):
    order = Order(found := [])
    order.hear({"type": "welcome", "game": {"game": 1}, "prediction": None, "result": None})
    for kind, round in steps.split():
        order.hear({"type": {"p": "prediction", "r": "result"}[kind], "game": 1, "round": int(round)})
    assert len(found) == surprises


def test_the_final_count_finds_a_seat_whose_column_or_tip_is_anothers():
    game = insiders(Random(1), 3, played=1)
    transcript, advice = json.decode(json.encode(game.transcript())), game.rounds[0].advice
    ledger, notebook = Ledger([], students=1), Notebook()
    ledger.votes[1, 1, 1] = Tap(1, 1, *sides(advice[0]), 1)
    notebook.columns[1, 1].add(0)
    notebook.tips.add((1, 1, 1, *sides(game.tips[0][0])))
    assert list(crossed_columns(notebook, ledger, [transcript])) == []
    ledger.votes.clear()
    notebook.tips |= {(1, 1, 1, side) for side in SIDES}
    assert len(list(crossed_columns(notebook, ledger, [transcript]))) == 2


@pytest.mark.parametrize(
    ("spoil", "verdict"),
    [
        (lambda notebook: notebook.acknowledged.add((1, Tap(1, 1, "RIGHT", 2))), "lost"),
        (lambda notebook: notebook.sent.clear(), "invented"),
        (lambda notebook: notebook.refused.update(notebook.sent), "refused and counted"),
        (
            lambda notebook: notebook.note("prediction", {"game": 1, "round": 1, "prediction": "RIGHT"}),
            "screens differ",
        ),
    ],
)
def test_the_final_count_names_each_kind_of_broken_promise(spoil, verdict):
    events = [
        e.GameSealed("secret", "replay", 0, e.Clock()),
        e.RoundOpened("LEFT", e.Clock()),
        e.Voted({1: ("LEFT", 1)}),
    ]
    ledger = Ledger([Batch(1, "id", 1, codec.encode_events(events))], students=1)
    transcript = {"seal": {}, "rounds": [{"prediction": "LEFT", "left": 1, "right": 0}]}
    notebook = Notebook()
    notebook.sent.add((1, Tap(1, 1, "LEFT", 1)))
    assert findings(notebook, ledger, [transcript], []) == []
    transcript["rounds"][0]["left"] = 2
    spoil(notebook)
    assert {line.split(":")[0] for line in findings(notebook, ledger, [transcript], [])} == {verdict, "miscounted"}
