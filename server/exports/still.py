"""What the offline file shows where scripts do not run, as in an iPhone's preview."""

from collections.abc import Iterable, Sequence
from html import escape
from math import ceil, floor

from msgspec import Struct

from .handout import Handout, HandoutQuestion, OwnPart

_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 350, 10, 180
_MOST_POINTS = 100
_LABEL = '<text class="chart-label" x="{}" y="{}" text-anchor="{}">{}</text>'


class Line(Struct, frozen=True):
    label: str
    tone: str  # machine, best or bound, as in the page's styles
    values: Sequence[float]  # evenly spaced, from the axis's start to its end


class Chart(Struct, frozen=True):
    title: str
    start: str
    end: str
    lines: list[Line]


class Still(Struct, frozen=True):
    title: str
    facts: Sequence[tuple[str, object]]
    charts: Sequence[Chart] = ()


def still_page(games: Iterable[Still], handout: Handout | None) -> str:
    cards = [_game(game) for game in games]
    if handout:  # the lesson's reader made its text safe
        cards += [_card(text, "lesson-text") for text in (*map(_question, handout.questions), *handout.slides)]
    return f"<h1>{escape(handout.title if handout else 'Replay')}</h1>{''.join(cards)}"


def still_own_part(own: OwnPart) -> str:
    results = "".join(f"<p>{escape(' '.join(lines))}</p>" for lines in own.results if lines)
    return results and _card(f"<h2>Your games</h2>{results}", "stack own")


def _card(markup: str, kind: str = "stack") -> str:
    return f'<section class="card {kind}">{markup}</section>'


def _game(game: Still) -> str:
    rows = "".join(f"<tr><th>{escape(name)}</th><td>{escape(str(value))}</td></tr>" for name, value in game.facts)
    return _card(f"<h2>{escape(game.title)}</h2><table>{rows}</table>{''.join(map(_chart, game.charts))}")


def _question(question: HandoutQuestion) -> str:
    counts = question.counts[-1] if question.counts else None
    choices = (
        f"<li>{choice}{f' ({counts[at]} chose it)' if counts else ''}{' <b>Correct</b>' * (at == question.right)}</li>"
        for at, choice in enumerate(question.choices)
    )
    return f'{question.prompt}<ol type="A">{"".join(choices)}</ol>{question.explanation}'


def _chart(chart: Chart) -> str:
    values = [value for line in chart.lines for value in line.values]
    low, high = floor(min(0, *values)), ceil(max(1, *values))
    keys = " ".join(f'<b class="{line.tone}">— {escape(line.label)}</b>' for line in chart.lines)
    labels = [
        (_LEFT - 6, _TOP + 6, "end", high),
        (_LEFT - 6, _BOTTOM, "end", low),
        (_LEFT, _BOTTOM + 18, "start", chart.start),
        (_RIGHT, _BOTTOM + 18, "end", chart.end),
    ]
    return (
        f'<figure><figcaption><b>{chart.title}</b><br>{keys}</figcaption><svg viewBox="0 0 360 205" role="img" '
        f'aria-label="{chart.title}"><path class="chart-axis" d="M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT}"/>'
        + "".join(_LABEL.format(*label) for label in labels)
        + "".join(_stroke(line, low, high) for line in chart.lines)
        + "</svg></figure>"
    )


def _stroke(line: Line, low: float, high: float) -> str:
    values = list(line.values) * (2 if len(line.values) == 1 else 1)
    last = len(values) - 1
    across, up = (_RIGHT - _LEFT) / last, (_BOTTOM - _TOP) / (high - low)
    points = (
        f"{_LEFT + across * at:.0f},{_BOTTOM - up * (values[at] - low):.0f}"
        for at in (*range(0, last, ceil(last / _MOST_POINTS)), last)
    )
    return f'<g class="{line.tone}"><polyline class="chart-line" points="{" ".join(points)}"/></g>'
