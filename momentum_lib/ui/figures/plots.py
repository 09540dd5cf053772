"""What an explorer's function returns: marks on axes, and a sentence that states the result."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from .marks import Mark

Marks = Mark | Iterable["Marks"]


@dataclass(frozen=True)
class Axis:
    """An axis always shows the values in `include`. With `limits`, it shows exactly that range.

    `ticks` maps positions to labels. An axis with no title and no ticks is left out.
    """

    title: str = ""
    log: bool = False
    include: tuple[float, ...] = ()
    limits: tuple[float, float] | None = None
    ticks: Mapping[float, str] | None = None


SAMPLE_SIZE = Axis("sample size n")
LOG_SAMPLE_SIZE = Axis("sample size n (log scale)", log=True)
WEIGHT = Axis("weight", limits=(-0.04, 1.04))


@dataclass(frozen=True, eq=False)
class Panel:
    marks: tuple[Mark, ...]
    x: Axis
    y: Axis
    height: int


@dataclass(frozen=True, eq=False)
class Plot:
    panels: tuple[Panel, ...]
    sentence: str


def plot(
    *marks: Marks, x: Axis | str = SAMPLE_SIZE, y: Axis | str, says: str = "", height: int = 300
) -> Plot:
    """One panel. Later marks are drawn over earlier ones; lists of marks are welcome."""
    x, y = (Axis(axis) if isinstance(axis, str) else axis for axis in (x, y))
    return Plot((Panel(tuple(_flattened(marks)), x, y, height),), says)


def stack(*plots: Plot, says: str = "", heights: Sequence[int] | None = None) -> Plot:
    """Plots above each other, with their sentences joined unless `says` replaces them.

    Neighbours with the same horizontal axis share it. `heights` are in pixels.
    """
    panels = [panel for plot in plots for panel in plot.panels]
    heights = heights or [220] + [150] * (len(panels) - 1)
    sized = (replace(panel, height=h) for panel, h in zip(panels, heights, strict=True))
    return Plot(tuple(sized), says or " ".join(plot.sentence for plot in plots if plot.sentence))


def no_plot(says: str) -> Plot:
    """For settings that give no figure: a sentence that says why."""
    return Plot((), says)


def _flattened(marks: Marks) -> Iterable[Mark]:
    if isinstance(marks, Mark):
        yield marks
    elif isinstance(marks, Iterable) and not isinstance(marks, str):
        for item in marks:
            yield from _flattened(item)
    else:
        raise ValueError(f"a plot is made of marks, such as line(y), but it was given {marks!r}")
