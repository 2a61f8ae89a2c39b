import resource
import sqlite3
from contextlib import closing

import pytest

from sealed_majority.server.store import open_store
from sealed_majority.server.store.base import EMPTY, StoreAway, StoreRefused
from sealed_majority.server.store.sqlite_file import FILE_NAME
from tests.support.logs import following, head_of, write


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(statement)


async def test_a_second_server_on_one_file_is_refused_until_the_first_has_gone(opened):
    first = await opened()
    with pytest.raises(StoreRefused, match="Another server is using"):
        await opened()
    await first.close()
    await opened()


async def test_a_folder_that_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreRefused, match=r"Cannot write to .*--data"):
        await open_store(tmp_path / "file" / "data", None)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda folder: (folder / FILE_NAME).write_bytes(b"a shopping list\n" * 50), "not a database"),
        (lambda folder: run_sql(folder, "CREATE TABLE recipes (name)"), "another program"),
    ],
)
async def test_a_file_that_is_not_ours_is_refused_and_left_alone(tmp_path, make, reason):
    make(tmp_path)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreRefused, match=reason):
        await open_store(tmp_path, None)
    assert (tmp_path / FILE_NAME).read_bytes() == before


async def test_a_file_of_a_newer_format_is_refused(opened, tmp_path):
    await (await opened()).close()
    run_sql(tmp_path / "data", "PRAGMA user_version = 3")
    with pytest.raises(StoreRefused, match="newer"):
        await opened()


async def test_the_data_is_private_to_the_user(opened, tmp_path):
    await write(await opened(), "A", [0])
    paths = [tmp_path / "data", *(tmp_path / "data").iterdir()]
    assert len(paths) == 7
    assert [path for path in paths if path.stat().st_mode & 0o077] == []


async def test_what_is_deleted_is_gone_from_the_disk(opened, tmp_path):
    def on_disk(word):
        return any(word in path.read_bytes() for path in (tmp_path / "data").iterdir())

    store = await opened()
    await write(store, "A", [1], head_of((await write(store, "A", [0], data=b"Amara" * 3000))[0]), data=b"Bao Li")
    await store.put("rooms", "A", b"Chidi")
    for word, delete in [
        (b"Amara", lambda: store.delete_segment("A", 0)),
        (b"Bao Li", lambda: store.delete_log("A")),
        (b"Chidi", lambda: store.remove("rooms", "A")),
    ]:
        assert on_disk(word)
        await delete()
        assert not on_disk(word)


async def test_a_disk_that_takes_no_more_leaves_no_half_append_and_can_still_be_read(opened):
    store = await opened()
    batches = await write(store, "A", [0])
    head = head_of(batches[0])
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, usual[1]))
    try:
        with pytest.raises(StoreAway):
            await store.append("A", head, following(head, data=bytes(2_000_000)))
        assert await store.read_segment("A", 0) == batches
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    batches += await write(store, "A", [0], head)
    assert (await store.read("A", EMPTY)).batches == batches
