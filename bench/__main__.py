"""`python -m bench`: every target, as Markdown."""

import shutil
import sys
import tempfile
from pathlib import Path

import click

from bench import scale
from bench.compare import SPREADS, compare, ordinary_class
from bench.crowd import Shape
from bench.duel import duel
from bench.features import features
from bench.insiders import insiders
from bench.noise import noise
from bench.phone import phone
from bench.polling.compare import polling, polling_class
from bench.report import Target, verdicts
from bench.rig import KINDS, Rig
from bench.wide import wide
from bench.workers import workers

BY_SHAPE = {"compare": compare, "polling": polling}
ALONE = {
    "class": ordinary_class,
    "polling-class": polling_class,
    "duel": duel,
    "large": scale.large,
    "insiders": insiders,
    "recovery": scale.recovery,
    "startup": scale.startup,
    "phone": phone,
    "workers": workers,
    "features": features,
    "wide": wide,
    "noise": noise,
}
USUAL_PARTS = ("compare", "class", "large", "duel", "recovery", "startup")
USUAL_ROUNDS = {"at-once": 16, "spread": 6}
PROGRAM = click.Path(exists=True, dir_okay=False, executable=True, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice([*BY_SHAPE, *ALONE]))
@click.option(
    "--shape",
    "shapes",
    multiple=True,
    type=Shape.parse,
    metavar="ROOMSxSEATS",
    default=["1x1000", "1x5000", "100x30"],
    help="What to compare at.",
)
@click.option(
    "--votes",
    "ways",
    multiple=True,
    type=click.Choice(list(SPREADS)),
    default=list(SPREADS),
    help="All at once, or spread over a second.",
)
@click.option(
    "--server",
    "kinds",
    multiple=True,
    type=click.Choice(KINDS),
    default=KINDS,
    help="The first two are ours, on that store.",
)
@click.option("--rounds", type=click.IntRange(1, 400), help="Rounds to compare.  [default: 16 at once, 6 spread]")
@click.option(
    "--python", "pythons", multiple=True, type=PROGRAM, help="A Python with the project installed.  [default: this one]"
)
@click.option(
    "--node",
    type=PROGRAM,
    envvar="BENCH_NODE",
    show_envvar=True,
    default=lambda: shutil.which("node"),
    help="The Node that runs the peers.",
)
@click.option(
    "--profile",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Sample our first server with py-spy while comparing, into this file.",
)
def main(
    parts: tuple[str, ...],
    shapes: tuple[Shape, ...],
    ways: tuple[str, ...],
    kinds: tuple[str, ...],
    rounds: int | None,
    pythons: tuple[Path, ...],
    node: Path,
    profile: Path | None,
) -> None:
    """Measure the server: with no parts named, the usual ones. Options can be repeated."""
    targets: list[Target] = []
    with tempfile.TemporaryDirectory(prefix="bench-") as folder:
        rig = Rig(Path(folder), [str(python.absolute()) for python in pythons] or [sys.executable], node, kinds)
        print(rig.describe())
        parts = parts or USUAL_PARTS
        if {"polling", "polling-class"} & set(parts) or (
            {"socketio", "colyseus"} & set(kinds) and {"compare", "class"} & set(parts)
        ):
            print(rig.install_peers())
        for part in parts:
            if part in BY_SHAPE:
                for shape in shapes:
                    targets += BY_SHAPE[part](rig, shape, {way: rounds or USUAL_ROUNDS[way] for way in ways}, profile)
            else:
                targets += ALONE[part](rig)
    if targets:
        verdicts(targets)


main()
