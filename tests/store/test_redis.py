import asyncio

import pytest

from sealed_majority.server.store import open_store
from sealed_majority.server.store.base import EMPTY, StoreAway, StoreRefused, Tail
from tests.support.logs import following, head_of, write
from tests.support.ports import free_port
from tests.support.waiting import eventually, wait_until


class Ear:
    def __init__(self):
        self.heard = []

    def wake(self):
        self.heard.append("wake")

    def hear(self, note):
        self.heard.append(note)


async def listening(store, room):
    ear = Ear()
    store.follow(room, ear)
    await eventually(lambda: ear.heard)
    ear.heard.clear()
    return ear


def statistic(redis, section, name):
    return dict(line.split(":", 1) for line in redis.call("INFO", section).decode().split()[2:]).get(name)


@pytest.mark.parametrize(
    "url",
    [
        "localhost",
        "http://:hunter2@127.0.0.1",
        "redis://:hunter2/x@127.0.0.1",
        "redis://127.0.0.1:hunter2",
        "unix://?x=1",
    ],
)
async def test_a_bad_url_is_refused_without_repeating_it(tmp_path, url):
    with pytest.raises(StoreRefused, match="should look like") as refusal:
        await open_store(tmp_path, url)
    assert "hunter2" not in str(refusal.value)


async def test_an_unreachable_redis_or_a_wrong_password_is_refused_in_one_line(tmp_path, start_redis):
    locked, nobody = start_redis("--requirepass", "right").port, free_port()
    for port, reason in [(nobody, f"127.0.0.1:{nobody}"), (locked, "password")]:
        with pytest.raises(StoreRefused, match=reason) as refusal:
            await open_store(tmp_path, f"redis://:hunter2@127.0.0.1:{port}")
        assert "hunter2" not in str(refusal.value)
        assert "\n" not in str(refusal.value)
    await (await open_store(tmp_path, f"redis://:right@127.0.0.1:{locked}/3")).close()


async def test_data_of_a_newer_format_is_refused(opened, redis_server):
    redis_server.call("SET", "sealed-majority:format", 3)
    with pytest.raises(StoreRefused, match="newer"):
        await opened(redis_server)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--appendonly no", "appendonly yes"),
        ("--appendfsync everysec", "appendfsync always"),
        ("--no-appendfsync-on-rewrite yes", "no-appendfsync-on-rewrite no"),
        ("--maxmemory 1gb --maxmemory-policy allkeys-lru", "noeviction"),
        ("--rename-command CONFIG HIDDEN", "does not show its settings"),
    ],
)
async def test_a_setting_that_can_lose_data_is_named(opened, start_redis, options, advice):
    [risk] = await (await opened(start_redis(*options.split()))).risks()
    assert advice in risk


async def test_appends_made_together_share_a_round_trip_and_wake_nobody_needlessly(opened, redis_server):
    store = await opened(redis_server)
    await listening(store, "0")
    await write(store, "warm", [0])
    before = int(statistic(redis_server, "stats", "total_reads_processed"))
    await asyncio.gather(*(write(store, str(room), [0]) for room in range(50)))
    assert int(statistic(redis_server, "stats", "total_reads_processed")) - before < 15
    assert statistic(redis_server, "commandstats", "cmdstat_publish") is None


async def test_followers_hear_other_processes_and_not_their_own_appends_or_notes(opened, redis_server):
    here, there = await opened(redis_server), await opened(redis_server)
    near, far = await listening(here, "A"), await listening(there, "A")
    await write(here, "A", [0])
    here.announce("A", b"a:note")
    await here.delete_log("A")
    await eventually(lambda: far.heard == ["wake", b"a:note", "wake"])
    there.announce("A", b"")
    await eventually(lambda: b"" in near.heard)
    assert near.heard == ["wake", b""]  # the wake-up is for the delete, which the follower did not make
    here.unfollow("A")
    there.unfollow("A")
    await eventually(lambda: redis_server.call("PUBSUB", "CHANNELS") == [])
    assert set(redis_server.call("KEYS", "*")) - {b"sealed-majority:deleted"} == {b"sealed-majority:format"}


async def test_after_a_restart_followers_are_woken_and_the_first_call_works(opened, redis_server):
    store = await opened(redis_server)
    ear = await listening(store, "A")
    batches = await write(store, "A", [0])
    redis_server.restart()
    await eventually(lambda: ear.heard == ["wake"])
    batches += await write(store, "A", [0], head_of(batches[0]))
    assert (await store.read("A", EMPTY)).batches == batches


async def test_a_dead_redis_is_away(opened, redis_server):
    store = await opened(redis_server)
    redis_server.kill()
    store.announce("A", b"lost")
    for call in [store.append("A", EMPTY, following(EMPTY)), store.read("A", EMPTY), store.get("rooms", "A")]:
        with pytest.raises(StoreAway):
            await call


async def test_a_worker_can_start_during_an_outage(tmp_path, redis_server):
    redis_server.kill()
    store = await open_store(tmp_path, redis_server.url, already_checked=True)
    redis_server.start()
    await write(store, "A", [0])
    await store.close()


async def test_a_frozen_redis_is_away_and_the_unanswered_append_lands_at_most_once(opened, redis_server):
    store = await opened(redis_server)
    head = head_of((await write(store, "A", [0]))[0])
    redis_server.freeze()
    with pytest.raises(StoreAway, match="no answer"):
        await store.append("A", head, following(head))
    redis_server.thaw()
    await store.append("A", head, following(head))
    assert await store.read("A", head) == Tail([following(head)], True)


def run_out_of_memory(redis):
    redis.call("CONFIG", "SET", "maxmemory", 1)
    return lambda: redis.call("CONFIG", "SET", "maxmemory", 0)


def become_a_replica(redis):
    redis.call("REPLICAOF", "127.0.0.1", free_port())
    return lambda: redis.call("REPLICAOF", "NO", "ONE")


def fail_to_save(redis):
    (redis.folder / "dump.rdb").mkdir()
    redis.call("CONFIG", "SET", "save", "3600 1")
    redis.call("BGSAVE")
    wait_until(lambda: statistic(redis, "persistence", "rdb_last_bgsave_status") == "err")
    return lambda: redis.call("CONFIG", "SET", "save", "")


@pytest.mark.parametrize("fault", [run_out_of_memory, become_a_replica, fail_to_save])
async def test_a_redis_that_takes_no_writes_is_away_and_keeps_no_half_append(opened, redis_server, fault):
    store = await opened(redis_server)
    batches = await write(store, "A", [0])
    head = head_of(batches[0])
    mend = fault(redis_server)
    with pytest.raises(StoreAway):
        await store.append("A", head, following(head, 1))
    with pytest.raises(StoreAway):
        await store.put("rooms", "A", b"")
    mend()
    assert await store.read("A", EMPTY) == Tail(batches, False)
    await write(store, "A", [1], head)


async def test_a_redis_that_is_loading_is_away_to_a_running_server_and_awaited_by_a_new_one(opened, start_redis):
    redis = start_redis("--key-load-delay", -10)  # a short sleep at one command in ten
    running = await opened(redis)
    batches = await write(running, "A", [0])
    redis.call("EVAL", "for n = 1, 300000 do redis.call('INCR', 'slow to load') end", 0)
    redis.kill()
    redis.launch()

    async def says_loading():
        with pytest.raises(StoreAway) as away:
            await running.read("A", EMPTY)
        return "loading" in str(away.value)

    await eventually(says_loading)
    opening = asyncio.create_task(opened(redis))
    await eventually(says_loading)
    assert not opening.done()
    redis.call("CONFIG", "SET", "key-load-delay", 0)
    assert (await (await opening).read("A", EMPTY)).batches == batches
