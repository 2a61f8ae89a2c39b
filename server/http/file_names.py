"""Names that tell one download from another."""

import re
import time
import unicodedata

from ...engine.hashes import hash_text
from ..archive.archive import Archive
from ..archive.records import GameRecord, RoomRecord

TITLE_LETTERS = 40


def game_file_name(game: GameRecord, ending: str) -> str:
    return _name(game.title, game.started, game.replay_id, ending)


async def room_file_name(archive: Archive, room: RoomRecord, ending: str) -> str:
    """It leaves out the room's code, as some of these files are handed on."""
    return _name(room.title, await archive.taught(room.code) or room.created, room.host_token, ending)


def _name(title: str, when: float, identity: str, ending: str) -> str:
    """Only ASCII letters and digits of the title get into the header. The date is the server's."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    words = re.findall("[a-z0-9]+", plain[:TITLE_LETTERS])
    return "-".join([time.strftime("%Y-%m-%d", time.localtime(when)), *words, hash_text(identity)[:4], ending])
