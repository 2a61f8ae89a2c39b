"""Turns an upload into something fit to store: a verified transcript, or a sequence or table marked unsealed."""

import re

import msgspec

from ...engine.choices import Choices
from ...engine.errors import InputError, TranscriptError
from ...engine.expert_spec import MAX_NAME
from ...engine.forecasts import by_round
from ...engine.record import FORMAT
from ...engine.rules import MAX_POOL, MAX_ROUNDS
from ...engine.sequences import Table, read_table
from ...engine.side import sides
from ...engine.transcript import read_transcript
from ...engine.verify import verify
from ..refusal import Refusal
from .kinds import open_game
from .replay import Unsealed, UnsealedRound
from .saved_page import OPENS_AS_PAGE, game_in
from .stored_game import Listing
from .unfinished import checked_so_far, is_unfinished

_OPENS_AS_JSON = re.compile(rb"\W*?\{")


class Accepted(Listing, frozen=True):
    stored: bytes
    sealed: bool
    forecasters: int
    legend: str | None  # which of the file's labels was taken for which side
    unfinished: bool  # sealed, and saved during play


def accept(upload: bytes, choices: Choices, game_number: str | None = None) -> Accepted:
    found: bytes | Table = upload
    if OPENS_AS_PAGE.match(upload):
        found = game_in(upload, game_number)
    elif not _OPENS_AS_JSON.match(upload):
        found = read_table(upload, **msgspec.structs.asdict(choices))
    record = _unsealed(found) if isinstance(found, Table) else _verified(found)
    game = open_game(stored := msgspec.json.encode(record)).listing()
    read = (len(found.advice or ()), found.legend) if isinstance(found, Table) else (0, None)
    sealed = not isinstance(record, Unsealed)
    unfinished = sealed and getattr(record, "fingerprint", None) is None
    return Accepted(game.title, game.rules, game.played, game.mistakes, stored, sealed, *read, unfinished)


def _verified(upload: bytes) -> msgspec.Struct:
    try:
        transcript = read_transcript(upload)
        return checked_so_far(transcript) if is_unfinished(transcript) else verify(transcript).transcript()
    except TranscriptError as error:
        raise Refusal("not_verified", f"the transcript does not verify, at {error}") from None


def _unsealed(table: Table) -> Unsealed:
    advice = table.advice or {}
    for unit, size, most in ("rounds", len(table.outcomes), MAX_ROUNDS), ("forecasters", len(advice), MAX_POOL):
        if size > most:
            raise InputError(
                f"a replay holds at most {most:,} {unit}, not {size:,}; `sealed-majority run --file` plays more"
            )
    rounds = tuple(UnsealedRound(number, outcome) for number, outcome in enumerate(sides(table.outcomes), 1))
    names = tuple(" ".join(name.split())[:MAX_NAME] for name in advice)
    return Unsealed(FORMAT, None, None, rounds, names, tuple(by_round(advice)), table.legend)
