"""Writing a lesson."""

from bench.features.timing import Size, Timer, shown
from sealed_majority.server.lessons.formulas import typeset
from sealed_majority.server.lessons.reader import read_lesson
from tests.support.questions import add_lesson

WORD = "Regret"
SLIDE = r"""## Case {n}

After ${n}$ rounds the total weight is $W_{{{n}}} = \sum_{{i=1}}^N \beta^{{m_i({n})}}$, and **no expert** is dropped.

- A mistake removes at least $\frac{{1-\beta}}{{2}} W_{{{n}}}$ of it.
- The best expert keeps its own weight, whatever the *others* do.

$$M_{{{n}}} \le \frac{{m^* \ln(1/\beta) + \ln N}}{{\ln\frac{{2}}{{1+\beta}}}}$$

<!-- Give them a minute to check case {n} in pairs. -->
"""
QUESTION = """## Was promise {n} broken?

- [ ] Yes
- [x] No
- [ ] Only if $m^* < {n}$

> No expert did well.
"""


def lesson_of(*steps: str) -> str:
    return "\n---\n\n".join(steps)


def numbered(step: str, count: int) -> list[str]:
    """No two have the same text or the same formulas."""
    return [step.format(n=number) for number in range(1, count + 1)]


async def editor(timer: Timer, size: Size) -> None:
    text = lesson_of(*numbered(SLIDE, size.slides))
    typeset.cache_clear()
    timer.library("lesson: read", lambda: read_lesson(text.encode()))
    timer.command("lesson: read", "lesson", text.encode())
    add_lesson(timer.server, "# Starts a worker")
    timer.http("lesson: first preview", "/api/lessons/preview", text.encode())
    timer.http("lesson: preview after an edit", "/api/lessons/preview", f"A new line.\n\n{text}".encode())
    async with timer.page("editor: open", f"/edit/{add_lesson(timer.server, text)}", ".step") as page:
        await page.focus("#text")
        await page.keyboard.press("Control+Home")
        await page.keyboard.press("End")
        async with timer.in_page("editor: last key to preview", page, len(WORD)):
            for typed, key in enumerate(WORD, 1):
                await page.keyboard.press(key)
                await shown(page, ".step h2", WORD[:typed])
        async with timer.in_page("editor: a key, while typing", page, 4 * len(WORD)):
            await page.keyboard.type(f"{WORD[:-1]}\n" * 4)
