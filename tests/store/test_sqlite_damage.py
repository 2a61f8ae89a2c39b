"""Files that are deleted, cut short or damaged are noticed, and harm no more than they must."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from sealed_majority.server.refusal import Refusal
from sealed_majority.server.room.opening import fold
from sealed_majority.server.store import open_store, scrubber
from sealed_majority.server.store.base import EMPTY, StoreAway, StoreRefused
from sealed_majority.server.store.sqlite_file import COUNT_NAME, FILE_NAME
from tests.support.logs import following, head_of, write
from tests.support.waiting import eventually

WAL = f"{FILE_NAME}-wal"
PAGE = 4096


def as_a_crash_leaves_it(data):
    return shutil.copytree(data, data.with_name("crashed"))


def overwrite(path, offset, length):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * length)


@pytest.mark.parametrize(
    "remove",
    [
        shutil.rmtree,
        lambda data: data.rename(data.with_name("bin")),
        lambda data: (data / FILE_NAME).unlink(),
        lambda data: (data / WAL).unlink(),
        lambda data: (data / "server.lock").unlink(),
    ],
)
async def test_files_deleted_under_a_running_server_are_written_again_before_it_acknowledges(opened, tmp_path, remove):
    store = await opened()
    batches = await write(store, "A", [0])
    remove(tmp_path / "data")
    batches += await write(store, "A", [0, 0], head_of(batches[0]))
    with pytest.raises(StoreRefused, match="Another server"):
        await opened()
    restarted = await open_store(as_a_crash_leaves_it(tmp_path / "data"), None)
    assert await restarted.read_segment("A", 0) == batches
    await restarted.close()


async def test_nothing_is_acknowledged_until_the_files_can_be_written_again(opened, tmp_path):
    store, data = await opened(), tmp_path / "data"
    batches = await write(store, "A", [0])
    shutil.rmtree(data)
    data.touch()  # in the folder's way
    for room in "BC":
        with pytest.raises(StoreAway):
            await store.append(room, EMPTY, following(EMPTY))
    data.unlink()
    assert await store.read_segment("A", 0) == batches
    await store.close()
    assert await (await opened()).read_segment("A", 0) == batches


async def test_a_folder_may_have_any_name(tmp_path):
    await (await open_store(tmp_path / "a?b #c 100%41 é", None)).close()
    await (await open_store(tmp_path / "a?b #c 100%41 é", None)).close()
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("replace", [True, False])
async def test_a_file_replaced_or_emptied_under_a_running_server_takes_no_votes(opened, tmp_path, replace):
    store, path = await opened(), tmp_path / "data" / FILE_NAME
    head = head_of((await write(store, "A", [0]))[0])
    if replace:
        path.unlink()
    path.write_bytes(b"someone else's" * replace)
    for call in [store.append("A", head, following(head)), store.read("A", head), store.check()]:
        with pytest.raises(StoreAway):
            await call
    assert path.read_bytes() == b"someone else's" * replace


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: overwrite(data / WAL, 16, 4),
        lambda data: overwrite(data / WAL, (data / WAL).stat().st_size // 2, 4),
        lambda data: overwrite(data / WAL, (data / WAL).stat().st_size - 4, 4),
        lambda data: (data / WAL).write_bytes(b""),
        lambda data: (data / WAL).unlink(),
        lambda data: (data / FILE_NAME).unlink(),
    ],
)
async def test_a_store_that_lost_its_latest_changes_is_refused_until_that_is_accepted(
    opened, tmp_path, damage, monkeypatch
):
    monkeypatch.setattr(scrubber, "RETRY_SECONDS", 60)  # so that the changes are still in the -wal file
    batches = await write(await opened(), "A", [0] * 6)
    data = as_a_crash_leaves_it(tmp_path / "data")
    damage(data)
    for _ in range(2):
        with pytest.raises(StoreRefused, match=rf"lacks the last \d changes.*{COUNT_NAME}"):
            await open_store(data, None)
    (data / COUNT_NAME).unlink()
    store = await open_store(data, None)
    left = await store.read_segment("A", 0)
    await store.close()
    assert left == batches[: len(left)] != batches


async def test_a_database_cut_to_nothing_is_not_taken_for_a_new_one(tmp_path):
    (tmp_path / FILE_NAME).touch()
    with pytest.raises(StoreRefused, match="is empty"):
        await open_store(tmp_path, None)


async def test_a_damaged_page_costs_only_its_own_room(start_server, wires):
    server = start_server()
    damaged = server.create_room()
    server.stop()
    store = await open_store(server.data, None)
    head = head_of((await store.read(damaged["code"], EMPTY)).batches[-1])
    await write(store, damaged["code"], [0] * 6, head, data=b"marked" * 500)
    await write(store, "later", [0] * 6, data=bytes(3000))
    await store.close()
    path = server.data / FILE_NAME
    overwrite(path, path.read_bytes().rindex(b"marked") // PAGE * PAGE, PAGE)

    store = await open_store(server.data, None)
    appends = [store.append(room, EMPTY, following(EMPTY)) for room in (damaged["code"], "beside")]
    refusal, stored = await asyncio.gather(*appends, return_exceptions=True)
    await store.close()
    assert isinstance(refusal, Refusal) and stored is True

    server.start()
    assert (await (await wires.open(server, damaged["code"])).ask("host", token=damaged["host_token"]))[
        "code"
    ] == "unreadable"
    assert server.get("/healthz").status_code == 200
    assert (await wires.phone(server, server.create_room())).welcome["you"]["seat"] == 1

    assert server.request("DELETE", f"/api/rooms/{damaged['code']}", server.teacher_key).status_code == 204
    assert len(server.get("/api/rooms", token=server.teacher_key).json()["rooms"]) == 1
    assert not any(b"marked" in path.read_bytes() for path in server.data.iterdir())


async def test_whichever_page_is_damaged_a_deletion_never_shortens_another_room(tmp_path, monkeypatch):
    def connect_as_most_builds_do(*arguments, connect=sqlite3.connect, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA secure_delete = OFF")  # Debian's has it on
        return database

    monkeypatch.setattr(sqlite3, "connect", connect_as_most_builds_do)
    store = await open_store(tmp_path / "whole", None)
    kept, head = [], EMPTY
    for _ in range(6):  # so that they share pages
        await write(store, "gone", [0], head, data=b"marked" * 100)
        kept += await write(store, "kept", [0], head, data=bytes(600))
        head = head_of(kept[-1])
    await store.put("rooms", "kept", b"its record")
    await store.close()
    with closing(sqlite3.connect(tmp_path / "whole" / FILE_NAME)) as database:
        [(pages,)] = database.execute("PRAGMA page_count")
        others = dict(database.execute("SELECT rootpage, name FROM sqlite_master WHERE tbl_name != 'batches'"))

    lost = []
    for page in set(range(2, pages + 1)) - set(others):
        data = shutil.copytree(tmp_path / "whole", tmp_path / str(page))
        overwrite(data / FILE_NAME, (page - 1) * PAGE, PAGE)
        store = await open_store(data, None)
        await store.delete_log("gone")
        await store.close()
        assert not any(b"marked" in path.read_bytes() for path in data.iterdir())
        store = await open_store(data, None)
        left = await store.read_segment("kept", 0)
        assert await store.items("rooms") == {"kept": b"its record"}
        await store.close()
        assert all(found == batch or found.id == "lost" for found, batch in zip(left, kept, strict=True))
        lost += [batch.data for batch in left if batch.id == "lost"]
    with pytest.raises(Refusal, match="damaged"):
        fold(lost[:1])


async def test_what_is_deleted_during_a_backup_is_gone_from_the_disk_once_that_ends(opened, tmp_path):
    def on_disk():
        return any(b"Amara" in path.read_bytes() for path in (tmp_path / "data").iterdir())

    store = await opened()
    await write(store, "A", [0], data=b"Amara")
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM batches").fetchall()
        await store.delete_log("A")
        assert on_disk()
        reader.rollback()
        await eventually(lambda: not on_disk())
