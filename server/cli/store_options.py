"""The options that say where a server's store is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
import platformdirs

option = partial(click.option, show_envvar=True, show_default=True)


def store_options(command: Callable[..., None]) -> Callable[..., None]:
    data = option(
        "--data",
        default=platformdirs.user_data_path("sealed-majority", appauthor=False),
        type=click.Path(file_okay=False, path_type=Path),
        help="Folder for the SQLite file.",
    )
    redis = option("--redis", metavar="URL", help="Rooms are kept in this Redis, not in SQLite.")
    return data(redis(command))
