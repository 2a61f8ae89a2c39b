"""A disk with no space left, which is when deleting is needed."""

import resource

import pytest

from sealed_majority.server.archive.archive import Archive
from sealed_majority.server.archive.teachers import SERVER_OWNER
from sealed_majority.server.store.base import EMPTY, StoreAway
from sealed_majority.server.store.sqlite_file import FILE_NAME
from sealed_majority.server.store.sqlite_reserve import RESERVE_NAME, Reserve
from tests.support.logs import following, room_with_a_game, write


async def test_a_teacher_can_sign_in_and_delete_a_game_and_a_room_on_a_full_disk(opened, tmp_path, monkeypatch):
    store, data = await opened(), tmp_path / "data"
    archive = Archive(store)
    await archive.keyring.teachers.adopt_server_key("key")
    room = await room_with_a_game(store, archive)
    await archive.index_game(room, room.game)
    await write(store, "long", [0], data=b"Amara" * 40_000)

    # Mounting a small disk takes root. Here no file may outgrow the log, but for what the reserve has given up.
    capacity = sum((data / name).stat().st_size for name in (f"{FILE_NAME}-wal", RESERVE_NAME))
    usual, give_back = resource.getrlimit(resource.RLIMIT_FSIZE), Reserve.give_back

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (capacity - (data / RESERVE_NAME).stat().st_size, usual[1]))

    monkeypatch.setattr(Reserve, "give_back", lambda *given: (give_back(*given), limit_files())[0])
    limit_files()
    try:
        with pytest.raises(StoreAway):
            await store.append("B", EMPTY, following(EMPTY))
        await archive.keyring.sign_ins.begin(await archive.keyring.teachers.get(SERVER_OWNER), "")
        await store.delete_log("long")
        await archive.delete_game(await archive.game(room.game.replay_id))
        await archive.delete_room(room.code)
        assert await archive.rooms(SERVER_OWNER) == []
        assert await store.append("B", EMPTY, following(EMPTY))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert not any(b"Amara" in path.read_bytes() for path in data.iterdir())
