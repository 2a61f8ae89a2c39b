"""The store keeps to what Redis and Valkey document: declared keys, access rights, memory limits and URLs."""

import pytest
import redis

from sealed_majority.server.archive.archive import Archive
from sealed_majority.server.archive.teachers import SERVER_OWNER
from sealed_majority.server.store import open_store
from sealed_majority.server.store.base import EMPTY, Segment, StoreAway, StoreRefused
from tests.support.logs import following, head_of, room_with_a_game, write
from tests.support.waiting import eventually

# The rights that docs/deploying.md gives.
RIGHTS = "~sealed-majority:* &sealed-majority:* +@all -@dangerous +info +bgrewriteaof +config|get"


async def use_every_script(store):
    batches = await write(store, "A", [0, 1, 2])
    assert (await store.read("A", head_of(batches[0]))).batches == batches[1:]
    assert await store.put("games", "1", b"1", group="A", of=Segment("A", 0))
    assert await store.items("games", ["A"]) == {"1": b"1"}
    await store.remove("games", "1")
    await store.delete_segment("A", 0)
    await store.delete_log("A")
    assert (await store.read("A", EMPTY)).batches == []


async def test_scripts_touch_only_the_keys_that_they_declare(opened, redis_or_valkey):
    declared, touched = [], 0
    with redis.Redis("127.0.0.1", redis_or_valkey.port, protocol=2) as client, client.monitor() as monitor:
        await use_every_script(await opened(redis_or_valkey))
        redis_or_valkey.call("ECHO", "end")
        while (line := monitor.next_command())["command"] != "ECHO end":
            name, *words = line["command"].split(" ")
            if name == "EVALSHA":  # a script's first EVAL always follows one, with the same keys
                declared = words[2 : 2 + int(words[1])]
            elif line["client_type"] == "lua" and not name.startswith("PUB"):
                assert words[0] in declared
                touched += 1
    assert touched > 30


async def test_a_user_without_channels_is_refused_at_the_start_and_loses_no_write_later(tmp_path, redis_or_valkey):
    def allow(rights):
        redis_or_valkey.call("ACL", "SETUSER", "class", "reset", "on", ">word", *rights.split())

    url = redis_or_valkey.url.replace("//", "//class:word@")
    for lacking, named in [("resetchannels", "PUBLISH, SUBSCRIBE"), ("-@pubsub", "PUBSUB"), ("-@stream", "XADD")]:
        allow(f"{RIGHTS} {lacking}")
        with pytest.raises(StoreRefused, match=f"may not run .*{named}"):
            await open_store(tmp_path, url)
    allow(RIGHTS)
    store = await open_store(tmp_path, url)
    assert await store.risks() == []
    await use_every_script(store)
    allow(f"{RIGHTS} -@pubsub")
    await use_every_script(store)
    with pytest.raises(StoreAway, match="PUBLISH"):
        await store.check()
    await store.close()


async def test_a_game_and_a_room_can_be_deleted_while_redis_is_full(opened, redis_or_valkey):
    store = await opened(redis_or_valkey)
    archive = Archive(store)
    room = await room_with_a_game(store, archive)
    await archive.index_game(room, room.game)
    redis_or_valkey.call("CONFIG", "SET", "maxmemory", 1)
    with pytest.raises(StoreAway):
        await store.append("B", EMPTY, following(EMPTY))
    archive = Archive(await opened(redis_or_valkey))  # a server can start, too
    await archive.delete_game(await archive.game(room.game.replay_id))
    assert (await archive.games(room.code), await store.read_segment(room.code, room.segment)) == ([], [])
    await archive.delete_room(room.code)
    assert await archive.rooms(SERVER_OWNER) == []


async def test_signing_in_and_out_and_revoking_work_while_redis_is_full(opened, redis_or_valkey):
    store = await opened(redis_or_valkey)
    keyring = Archive(store).keyring
    teachers, sign_ins = keyring.teachers, keyring.sign_ins
    teacher = await teachers.get((await teachers.add("A colleague"))[0])
    redis_or_valkey.call("CONFIG", "SET", "maxmemory", 1)
    with pytest.raises(StoreAway):
        await store.put("games", "1", b"1")
    sign_in, ticket = await sign_ins.begin_with_code(await sign_ins.new_code(teacher), "")
    assert await teachers.drafts_key(teacher.id)
    assert await sign_ins.renew(sign_in) == await sign_ins.by_ticket(ticket)
    await teachers.sign_out_everywhere(teacher.id)
    assert await sign_ins.by_ticket(ticket) is None
    key = await teachers.replace_key(teacher.id)
    assert await keyring.bearer(key)
    await teachers.revoke(teacher.id)
    assert await keyring.bearer(key) is None


@pytest.mark.parametrize("killed", [False, True])
async def test_what_is_deleted_leaves_the_append_only_file(opened, redis_or_valkey, monkeypatch, killed):
    def on_disk():
        try:
            return any(b"Amara" in path.read_bytes() for path in redis_or_valkey.folder.rglob("*.aof"))
        except FileNotFoundError:
            return True

    monkeypatch.setattr("sealed_majority.server.store.scrubber.RETRY_SECONDS", 0.05)
    store = await opened(redis_or_valkey)
    await write(store, "A", [0], data=b"Amara")
    assert on_disk()
    if killed:  # it gets no further than the deletion
        monkeypatch.setattr(store._scrubber, "request", lambda: None)
    await store.delete_log("A")
    if killed:
        await opened(redis_or_valkey)
    await eventually(lambda: not on_disk() and not redis_or_valkey.call("EXISTS", "sealed-majority:deleted"))


@pytest.mark.parametrize("query", ["protocol=3", "decode_responses=True", "socket_timeout=0.000001"])
async def test_options_in_a_url_that_was_written_for_another_program_do_no_harm(tmp_path, redis_server, query):
    store = await open_store(tmp_path, f"{redis_server.url}?{query}")
    assert await store.risks() == []
    await use_every_script(store)
    await store.close()
