"""The command that prints another sign-in link, as the person who started this server can type it."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import click
from click.core import ParameterSource

PROGRAM = "sealed-majority"


def link_command(local_url: str, data: Path) -> str:
    """For use within `serve`. The program is named by its path, as `scripts/serve` does not put it on the PATH."""
    source = click.get_current_context().get_parameter_source
    typed = {name for name in ("host", "port", "data", "redis") if source(name) is not ParameterSource.DEFAULT}
    words = [os.path.normpath(sys.argv[0]) if Path(sys.argv[0]).stem == PROGRAM else PROGRAM, "teachers"]
    if typed & {"host", "port"}:
        words += ["--url", local_url]
    if "redis" in typed:
        words += ["--redis", "URL"]  # the real one may hold a password
    elif "data" in typed:
        words += ["--data", str(data.absolute())]
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([*words, "link"])
