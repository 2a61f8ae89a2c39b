"""Markdown tables, and the verdict on each target."""

import statistics
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


def note(text: str) -> None:
    """Progress goes to standard error, so that standard output is the report alone."""
    print(text, file=sys.stderr, flush=True)


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def percentile(values: Sequence[float], share: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1] if len(values) > 1 else values[0]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f}"


def duration(seconds: float) -> str:
    return f"{milliseconds(seconds)} ms" if seconds < 1 else f"{seconds:.1f} s"


def paired(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [mine / other for mine, other in zip(ours, theirs, strict=True)]


@dataclass
class Target:
    """Met if the median of the samples is at most the limit."""

    measure: str
    server: str
    samples: Sequence[float]
    limit: float
    unit: str = "x"

    def row(self) -> list[str]:
        def show(value: float) -> str:
            return f"{value:,.{(1 if value < 10 else 0) if self.unit == ' ms' else 2}f}"

        median = statistics.median(self.samples)
        quartiles = " to ".join(show(percentile(self.samples, share)) for share in (25, 75))
        return [
            self.measure,
            self.server,
            show(median) + self.unit,
            quartiles if len(self.samples) > 1 else "",
            show(self.limit) + self.unit,
            "met" if median <= self.limit else "**missed**",
        ]


def verdicts(targets: Sequence[Target]) -> None:
    header = ["measure", "server", "median", "quartiles", "at most", "target"]
    table("Targets", header, (target.row() for target in targets))
