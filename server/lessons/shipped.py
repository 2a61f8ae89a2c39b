"""The lessons that come with the server: each file in built_in/, under its name."""

from functools import cache
from pathlib import Path

from .reader import Reading, read_lesson

BUILT_IN = {path.stem: path for path in sorted(Path(__file__).with_name("built_in").glob("*.md"))}
BY_SHOW_OF_HANDS = "no-phones"


@cache
def read_built_in(name: str) -> Reading:
    return read_lesson(BUILT_IN[name].read_bytes())
