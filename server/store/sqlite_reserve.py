"""Disk space that is set aside, because SQLite must write to its log even to delete."""

import os
import shutil
import threading
from contextlib import suppress
from pathlib import Path

from .sqlite_file import FILE_NAME

RESERVE_NAME = "reserved-space"
STEP_BYTES = 128 * 1024  # enough to open the database, or to write a few small rows
LEAST_BYTES = 8 * STEP_BYTES
MOST_BYTES = 64 * 1024 * 1024


class Reserve:
    """It does its best: where its file cannot be written, there is simply less to give back."""

    def __init__(self, data: Path) -> None:
        self._data, self._path = data, data / RESERVE_NAME
        self._lock = threading.Lock()

    def fill(self) -> None:
        """Twice the database: once for the log to be written back, and once for a deletion to overwrite it all."""
        with self._lock, suppress(OSError):
            self._path.touch(mode=0o600)
            held, stored = self._path.stat().st_size, sum(f.stat().st_size for f in self._data.glob(f"{FILE_NAME}*"))
            half_of_what_is_left = (held + shutil.disk_usage(self._data).free) // 2
            wanted = min(max(LEAST_BYTES, 2 * stored), MOST_BYTES, half_of_what_is_left)
            with self._path.open("ab") as file:
                for _ in range((wanted - held) // STEP_BYTES):
                    file.write(os.urandom(STEP_BYTES))  # a disk that compresses would set nothing aside for zeros

    def give_back(self, size: int) -> bool:
        """False if there was nothing left."""
        with self._lock, suppress(OSError):
            held = self._path.stat().st_size
            os.truncate(self._path, max(0, held - size))
            return held > 0
        return False

    def make_room_to_open(self) -> None:
        with suppress(OSError):
            if shutil.disk_usage(self._data).free < STEP_BYTES:
                self.give_back(STEP_BYTES)
