import re
from itertools import groupby
from typing import BinaryIO

import click

from ...engine.errors import TranscriptError
from ...engine.transcript import MAX_TRANSCRIPT_BYTES, read_transcript
from ...engine.verify import verify
from .output import echo_json, echo_table, json_option

HASH_GROUP = re.compile("[0-9a-fA-F]{8}")


class JoiningHashes(click.Command):
    """The screens show a hash in groups of eight digits, and students type it so, with no quotes."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        joined: list[str] = []
        for is_hash, run in groupby(args, lambda word: bool(HASH_GROUP.fullmatch(word))):
            words = list(run)
            joined += ["".join(words)] if is_hash else words
        return super().parse_args(ctx, joined)


@click.command("verify", cls=JoiningHashes)
@click.argument("file", type=click.File("rb"))
@click.option("--seal", metavar="DIGEST", help="The seal that was shown before round 1.")
@click.option("--fingerprint", metavar="HASH", help="The fingerprint that was shown at the end.")
@json_option
def command(file: BinaryIO, seal: str | None, fingerprint: str | None, as_json: bool) -> None:
    """Recompute a game from its transcript FILE. Exits 1, naming the first thing that is wrong, if it was altered."""
    try:
        game = verify(read_transcript(file.read(MAX_TRANSCRIPT_BYTES + 1)), seal, fingerprint)
    except TranscriptError as error:
        if as_json:
            echo_json({"ok": False, "round": error.round, "field": error.field, "problem": error.problem})
        click.echo(f"Not verified: {error}", err=True)
        raise SystemExit(1) from None
    if as_json:
        echo_json({"ok": True, "seal": game.digest, "fingerprint": game.fingerprint, "rounds": game.score()[0]})
        return
    echo_table([*game.facts(), ("Seal", game.digest), ("Fingerprint", game.fingerprint)])
    click.echo("\nVerified: every prediction, draw, tie coin and hash follows from the sealed rules and the tallies.")
    if fingerprint:
        click.echo("It has the fingerprint that you gave, so nothing has changed since that was shown.")
    elif seal:
        click.echo("It has the seal that you gave. Only a fingerprint noted in class rules out rewritten tallies.")
    else:
        click.echo("Only a --seal or --fingerprint noted in class rules out a game that was made up from the start.")
