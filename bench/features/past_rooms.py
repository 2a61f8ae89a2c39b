"""The teacher's list, on the first start after an upgrade: every room was stored in format 1."""

import secrets
import shutil
import sqlite3
from contextlib import closing
from json import loads
from pathlib import Path

import tests.support
from bench.features.timing import Size, Timer
from sealed_majority.server.room.codes import new_code

STORED = Path(tests.support.__path__[0]).parent / "stored" / "format-1"


async def past_rooms(timer: Timer, size: Size) -> None:
    with timer.server_stopped():
        shutil.rmtree(timer.server.data)
        timer.server.data.mkdir()
        _copy_the_sample(timer.server.data, size.rooms)
    listed = timer.http("room list: first after an upgrade", "/api/rooms").json()["rooms"]
    if (whole := sum(len(room["games"]) == 2 and room["students"] == 3 for room in listed)) != size.rooms:
        raise SystemExit(f"{size.rooms} rooms were stored, but {whole} are listed whole.")
    timer.http("room list", "/api/rooms")
    timer.visitor.forget_sign_in()
    async with timer.page("room list", "/teach", ".past-room") as page, timer.in_page("room list: search", page):
        await page.fill("[type=search]", "secret rule")


def _copy_the_sample(data: Path, rooms: int) -> None:
    """Each copy of its room has a new code and new replay ids, which are as long as the old."""
    sample = loads((STORED / "rooms.json").read_bytes())["sqlite"]
    with closing(sqlite3.connect(shutil.copy(STORED / "rooms.sqlite3", data))) as database, database:
        tables = {table: database.execute(f"SELECT * FROM {table}").fetchall() for table in ("batches", "entries")}
        for _ in range(rooms - 1):
            names = {sample[game]: secrets.token_hex(16) for game in ("finished", "in_play")}
            names[sample["code"]] = new_code(secrets.SystemRandom())
            for table, rows in tables.items():
                copies = [[_renamed(cell, names) for cell in row] for row in rows]
                database.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", copies)


def _renamed(cell: object, names: dict[str, str]) -> object:
    if not isinstance(cell, bytes):
        return names.get(cell, cell)
    for old, new in names.items():
        cell = cell.replace(old.encode(), new.encode())
    return cell
