"""The settings at which tests and benchmarks try an explorer."""

from collections.abc import Iterator
from random import Random
from typing import Any

from momentum_lib.ui import Explorer

Settings = dict[str, Any]


def start(explorer: Explorer) -> Settings:
    return {name: control.value for name, control in explorer.controls.items()}


def extremes(explorer: Explorer, corners: int = 6) -> Iterator[Settings]:
    """Each control alone at each of its extremes, then all of them at once: all low, all high,
    and some random mixtures."""
    ends = {name: ends for name, c in explorer.controls.items() if (ends := c.extremes())}
    for name, values in ends.items():
        yield from (start(explorer) | {name: value} for value in values)
    if len(ends) > 1:
        pick = Random(0).choice
        yield from (start(explorer) | {name: ends[name][i] for name in ends} for i in (0, -1))
        for _ in range(corners):
            yield start(explorer) | {name: pick(values) for name, values in ends.items()}
