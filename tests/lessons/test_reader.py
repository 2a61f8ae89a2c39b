"""A lesson's file becomes steps, or a fault that names its line."""

import base64
import json
import re
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from sealed_majority.server import limits
from sealed_majority.server.cli import main
from sealed_majority.server.lessons.reader import read_lesson
from sealed_majority.server.lessons.shipped import BUILT_IN, read_built_in
from sealed_majority.server.refusal import Refusal

LESSON = """\
# Learning from *experts*

It costs $5 or $10.
<!-- Ask who bets. -->
---
```game
act = "dice"
rounds = 12
```

---

---
## The bound $M$

$$M \\le T \\ln N$$

```python
---
<!-- code -->
```
---
## Was it broken?

- [ ] Yes
- [X] No, $m^*$ was large

> Every expert did badly too.
---
```show
slide = "proof"
learners = ["halving"]
```
"""
PICTURE = f"data:image/png;base64,{base64.b64encode(b'a picture').decode()}"


def read(text):
    return read_lesson(text.encode()).lesson


def test_each_kind_of_step_is_read_with_its_title_and_line():
    lesson = read(LESSON)
    assert lesson.title == "Learning from experts"
    assert [(step.kind, step.title, step.line) for step in lesson.steps] == [
        ("slide", "Learning from experts", 1),
        ("game", "The machine rolls dice", 6),
        ("slide", "The bound M", 14),
        ("question", "Was it broken?", 23),
        ("show", "The proof, on your rounds", 30),
    ]
    opening, game, bound, question, proof = lesson.steps
    assert opening.notes == "Ask who bets." and opening.html.endswith("<p>It costs $5 or $10.</p>")
    assert (game.settings.rounds, game.settings.learner, proof.learners) == (12, "hedge-tuned", ("halving",))
    assert "---\n&lt;!-- code --&gt;" in bound.html and '<mo lspace="0.1667em" rspace="0.1667em">ln</mo>' in bound.html
    assert (question.prompt, question.choices[0], question.right) == ("<h2>Was it broken?</h2>", "Yes", 1)
    assert question.choices[1].startswith("No, <math") and question.explanation == "<p>Every expert did badly too.</p>"


@pytest.mark.parametrize(
    "saved", [LESSON.replace("\n", "\r\n"), LESSON.replace("\n", "\r"), "\ufeff" + LESSON, LESSON.rstrip()]
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(LESSON)


def test_no_break_spaces_do_not_hide_a_heading_or_a_choice():
    text = "## Which?\n- [ ] One\n- [x] Two"
    assert read(text.replace(" ", "\N{NO-BREAK SPACE}")) == read(text)


@pytest.mark.parametrize(
    ("top", "notation", "first"),
    [
        ("---\nmarp: true\nstyle: |\n  h1 {}\nnotation: 'Epsilon'\n---\n", "epsilon", "Two"),
        ("---\ntitle: Ignored\n---\n", "beta", "Two"),
        ("---\n# One\n\nToday: experts\n---\n", "beta", "One"),
    ],
)
def test_front_matter_is_told_from_a_first_slide(top, notation, first):
    lesson = read(top + "# Two")
    assert (lesson.notation, lesson.title) == (notation, first)


@pytest.mark.parametrize(
    "text",
    [
        "Words <!-- secret\n\n---\n\nsecret --> more",
        "# Title <!--secret--> <!-- secret -->",
        "> <!-- secret -->\n> Quoted",
        "- [ ] One <!-- secret -->\n<!-- secret -->\n- [ ] Two",
        "| a |\n|-|\n| b <!-- secret --> |",
    ],
)
def test_a_note_is_a_note_wherever_it_stands(text):
    [step] = read(text).steps
    assert "secret" in step.notes and "secret" not in repr(step).replace(repr(step.notes), "")


def test_a_star_in_a_formula_is_the_one_that_tex_draws():
    (slide,) = read_lesson(rb"$m^* \text{a*b}$").lesson.steps
    assert "<mo>\N{ASTERISK OPERATOR}</mo>" in slide.html and "a*b" in slide.html


def test_no_title_comes_from_an_explanation():
    lesson = read("- [x] One\n- [ ] Two\n\n> It is one.\n\n# One, of course")
    assert (lesson.title, lesson.steps[0].title, lesson.steps[0].prompt) == ("Untitled lesson", "A question", "")


def test_a_picture_is_kept_once_and_apart_from_the_text():
    reading = read_lesson(f"![One]({PICTURE})\n\n![Two][p] ![](far.png)\n---\n[p]: <{PICTURE}>".encode())
    [(name, data)], [slide] = reading.pictures.items(), reading.lesson.steps
    assert data == b"a picture" and slide.html.count(f'<img data-picture="{name}"') == 2
    assert [remark.line for remark in reading.remarks] == [3]


@pytest.mark.parametrize(
    ("settings", "lines"),
    [
        ('learner = "hedge-tuned"\nbeta = "1/2"', [5]),
        ('beta = 0.25\nact = "duel"\nlearner = "halving"', [4]),
        ('learner = "hedge-tuned"\nact = "dice"', []),
        ('learner = "randomised"\nbeta = "1/4"', []),
    ],
)
def test_a_beta_that_the_learner_ignores_gets_a_remark_at_its_line(settings, lines):
    remarks = read_lesson(f"# A game\n\n```game\n{settings}\n```".encode()).remarks
    assert [remark.line for remark in remarks if "beta is not used" in remark.message] == lines


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes = set(), set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[a](javascript:alert(1)) [b](/api/rooms) [c](data:text/html,x) <javascript:alert(1)>",
        '![" onerror="x](https://example.org/a.png) ![](data:text/html;base64,AAAA)',
        f'![" onerror="x]({PICTURE})',
        r"$\text{</math><script>alert(1)</script>}$ $\text{&lt;script&gt;}$ $\unicode{3c}$",
        r"$\href{javascript:alert(1)}{x} \style{background:url(x)}{y} \class{wax}{z}$",
        r'$\color{" onload="x}y$',
        "```x onload=x\ncode\n```\n\n| a |\n|-:|\n| b |",
    ],
)
def test_a_lesson_runs_no_script_and_fetches_nothing(text):
    found = Elements(read(text).steps[0].html)
    assert all(re.fullmatch("m[a-z]+|p|a|span|img|pre|code|table|thead|tbody|t[rhd]", tag) for tag in found.tags)
    assert not [name for name in found.attributes if name.startswith("on") or name in ("src", "href", "style")]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "no steps"),
        ("---\nnotation: eta\n---\n# A", 2, "beta or epsilon"),
        ('# A\n---\n```game\nrounds = 3\nact = "dice\n```', 5, "Write settings"),
        ("```game\nhidden = true\nrounds = 0\n```", 3, "rounds must be"),
        ("```game\nrounds = 3\nround = 4\n```", 3, "round"),
        ('```game\nrounds = 3\nact = "nope"\n```', 3, "no such act"),
        ('```show\nslide = "nope"\n```', 2, "must be one of"),
        ('```show\nslide = "proof"\nlearners = ["nope"]\n```', 3, "learners"),
        ('```show\nslide = "proof"\nnotes = "x"\n```', 3, "not an option"),
        ('```show\nslide = "proof"\n```\nWords', 4, "no room"),
        ("```game\n```\n```game\n```", 3, "one game"),
        ("# A\n```game\n---\n# B", 2, "never closed"),
        ("# A\n<!-- a note\n---\n# B", 2, "never closed"),
        ("# Q\n- [x] One", 2, "2 to 6"),
        ("# Q\n" + "- [ ] One\n" * 7, 2, "2 to 6"),
        ("- [x] One\n- [ ] Two\n- [x] Three", 3, "only one"),
        ("- [x] One\n- Two", 2, "every choice"),
        ("- [x] One\n- [ ]", 2, "empty"),
        ("- Which?\n  - [x] One\n  - [ ] Two", 2, "one list"),
        ("<!-- a\nb -->\nOne\nand $\\frac{1$", 4, r"braces in the formula \$\\frac\{1\$ do"),
        ("| a |\n|-|\n| $x^$ |", 3, "cannot be read"),
        ("$$\\def\\a{\\a\\a}\\a$$", 1, "macro"),
        ("$" + "{" * 900 + "x" + "}" * 900 + "$", 1, "formula"),
        ("```game\na = " + "[" * 5000 + "\n```", 1, "nested"),
        ("*a " * 2000 + "a* " * 2000, 1, "nested"),
        ("- " * 12 + "deep", 1, "nested"),
        ("![](data:image/png;base64,A)", 1, "damaged"),
        ("a\n---\n" * (limits.LESSON_STEPS + 1), 2 * limits.LESSON_STEPS + 1, "steps"),
        ("a\n---\n" + "[" * limits.STEP_CHARACTERS, 3, "characters"),
        ("\n" * limits.LESSON_LINES, limits.LESSON_LINES + 1, "lines"),
        ("$x$ " * 4000, 1, "one screen"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_its_line_and_its_cause(text, line, words):
    with pytest.raises(Refusal, match=f"line {line}: .*{words}") as refused:
        read(text)
    assert refused.value.details == {"line": line}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_lesson_reads_with_no_remark(name):
    assert read_built_in(name).remarks == []


def test_the_command_lists_the_steps_or_exits_2_with_the_line():
    good = CliRunner().invoke(main, ["lesson", "-", "--json"], input="# One\n---\n- [ ] A\n- [ ] B")
    steps = [{"kind": "slide", "title": "One"}, {"kind": "question", "title": "A question"}]
    assert json.loads(good.stdout) == {"title": "One", "steps": steps}
    bad = CliRunner().invoke(main, ["lesson", "-"], input=b"# One\nCaf\xe9")
    assert bad.exit_code == 2 and "line 2: this is not UTF-8" in bad.stderr


def test_a_formula_that_was_read_before_keeps_its_own_line_and_size():
    reading = read_lesson(b"$\\nosuch$\n\n---\n\n$\\nosuch$\n\n---\n\n$$\\nosuch$$")
    assert [remark.line for remark in reading.remarks] == [1, 5, 9]
    assert ['display="block"' in step.html for step in reading.lesson.steps] == [False, False, True]
