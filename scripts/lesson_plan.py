"""Writes the built-in lessons' tables in the manual. Run it with the project's Python; `--check` only compares."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sealed_majority.server.lessons.shipped import BUILT_IN, read_built_in
from sealed_majority.server.lessons.timing import JOINING_SECONDS, seconds_for
from sealed_majority.server.room.lesson import AnyQuestion, ShowStep, Step

TARGET = Path(__file__).parents[1] / "docs/lesson-plan.md"
MARKER = "<!-- The rest is made by scripts/lesson_plan.py from server/lessons/built_in/. Do not edit it. -->\n"
MAIN_LESSON = "50-minutes"


def cell(text: str) -> str:
    return re.sub(r"([|*_])", r"\\\1", " ".join(text.split()))


def kind_of(step: Step) -> str:
    if isinstance(step, AnyQuestion):
        return "question"
    return "built-in slide" if isinstance(step, ShowStep) else step.kind


def table(name: str) -> Iterator[str]:
    """Only the main lesson has its notes, since the others repeat most of them."""
    columns = ["minute", "step", "on screen", "notes"][: 4 if name == MAIN_LESSON else 3]
    lesson, seconds = read_built_in(name).lesson, JOINING_SECONDS
    rows = []
    for step in lesson.steps:
        rows.append([str(seconds // 60), kind_of(step), cell(step.title), cell(step.notes)])
        seconds += seconds_for(step)
    yield f"\n## `{name}`: {lesson.title}\n"
    for row in [columns, ["---"] * 4, *rows, [str(seconds // 60), "", "The end", ""]]:
        yield f"| {' | '.join(row[: len(columns)])} |"


def plan() -> str:
    names = sorted(BUILT_IN, key=lambda name: name != MAIN_LESSON)
    return "".join(f"{line}\n" for name in names for line in table(name))


stored = TARGET.read_text(encoding="utf-8")
fresh = stored.partition(MARKER)[0] + MARKER + plan()
if "--check" not in sys.argv:
    TARGET.write_text(fresh, encoding="utf-8", newline="\n")
elif stored != fresh:
    sys.exit(f"{TARGET.name} is stale. Run: .venv/bin/python scripts/lesson_plan.py")
