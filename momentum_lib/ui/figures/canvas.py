"""Turns plots into plotly figures. A canvas remembers what must outlast one plot: the ranges of
the vertical axes, the room taken, and the pinned curves."""

from itertools import pairwise

import numpy as np

from ..._checks import Floats
from .marks import Mark, Spec, as_text
from .plots import Axis, Panel, Plot
from .style import GREY
from .wire import packed, thin

Range = tuple[float, float]

MARGIN = {"l": 76, "r": 24, "t": 34, "b": 52}
GAP_SHARED, GAP_APART = 16, 64
MAX_PINS = 4
#: An axis holds still until the data leave it, or shrink to this share of it.
SHRINK_AT = 0.25


class Canvas:
    def __init__(self) -> None:
        self.height, self.left = 0, MARGIN["l"]
        self.revision = 0
        self.ranges: dict[tuple[int, str], Range] = {}
        self.pins: list[dict[tuple[int, str], Mark]] = []

    def refit(self) -> None:
        """Let the axes, and any zoom, start afresh."""
        self.ranges.clear()
        self.revision += 1

    def pin(self, plot: Plot, settings: str) -> None:
        """Keep the plot's curves as faint lines, which show `settings` on hover."""
        faint = {"opacity": 0.35, "name": "pinned", "legendgroup": "pinned", "showlegend": True}
        faint["hovertext"] = as_text(settings)
        pinned = {}
        for row, panel in enumerate(plot.panels):
            curves = [mark for mark in panel.marks if mark.pinnable]
            traces = (trace | faint for mark in curves for trace in _thinned(mark, panel.x))
            pinned[row, panel.y.title] = Mark(tuple(traces))
        self.pins = [*self.pins, pinned][-MAX_PINS:]

    def figure(self, plot: Plot) -> Spec:
        panels = plot.panels
        shared = [a.x == b.x for a, b in pairwise(panels)]
        gaps = [GAP_SHARED if share else GAP_APART for share in shared] + [0]
        inner = sum(panel.height for panel in panels) + sum(gaps)
        self.height = max(self.height, inner + MARGIN["t"] + MARGIN["b"])
        data: list[Spec] = []
        layout = _layout(self.height, self.revision)
        top = inner
        for row, panel in enumerate(panels):
            i = str(row + 1) if row else ""
            traces, shapes, x_axis, y_axis = self._panel(row, panel)
            domain = [(top - panel.height) / inner, top / inner]
            top -= panel.height + gaps[row]
            layout[f"yaxis{i}"] = y_axis | {"anchor": f"x{i}", "domain": domain}
            layout[f"xaxis{i}"] = x_axis | {"anchor": f"y{i}"}
            if row < len(shared) and shared[row]:
                below = {"matches": f"x{row + 2}", "showticklabels": False, "title": {"text": ""}}
                layout[f"xaxis{i}"] |= below
            data += [trace | {"xaxis": f"x{i}", "yaxis": f"y{i}"} for trace in traces]
            layout["shapes"] += [_on_axes(shape, i) for shape in shapes]
            self.left = max(self.left, _room_for_ticks(y_axis))
        layout["margin"] = MARGIN | {"l": self.left}
        return packed({"data": _listed_once(data), "layout": layout})

    def _panel(self, row: int, panel: Panel) -> tuple[list[Spec], list[Spec], Spec, Spec]:
        key = row, panel.y.title
        live = [trace for mark in panel.marks for trace in _thinned(mark, panel.x)]
        traces = [trace for pin in self.pins if key in pin for trace in pin[key].traces] + live
        shapes = [shape for mark in panel.marks for shape in mark.shapes]
        kinds = {trace.get("mode", trace["type"]) for trace in live}

        # Curves run from edge to edge. Bars and lone dots need room, which plotly gives them.
        x_range = panel.x.limits
        if not x_range and "lines" in kinds and not kinds & {"bar", "heatmap"}:
            x_range = _extent([trace["x"] for trace in live], panel.x)
        y_range = panel.y.limits
        if not y_range and "heatmap" not in kinds:
            levels = [shape["y0"] for shape in shapes if "yref" not in shape]
            needed = _extent([levels, *(_heights(trace, x_range) for trace in traces)], panel.y)
            y_range = needed and self._held(key, needed, panel.y.log)
        return traces, shapes, _axis(panel.x, x_range), _axis(panel.y, y_range)

    def _held(self, key: tuple[int, str], needed: Range, log: bool) -> Range:
        low, high = np.log10(needed) if log else needed
        span = high - low
        old_low, old_high = self.ranges.get(key, (-np.inf, np.inf))
        if low < old_low or high > old_high or span < SHRINK_AT * (old_high - old_low):
            # Leave more room on a side where the data have just run out.
            below, above = (0.3 if low < old_low else 0.06), (0.3 if high > old_high else 0.12)
            self.ranges[key] = low - below * span, high + above * span
        low, high = self.ranges[key]
        return (10 ** max(low, -300), 10 ** min(high, 300)) if log else (low, high)


def _thinned(mark: Mark, x: Axis) -> list[Spec]:
    traces = []
    for trace in mark.traces:
        if trace.get("mode") == "lines":
            keep = thin(trace["x"], trace["y"], mark.detail, x.log)
            trace = trace | {"x": trace["x"][keep], "y": trace["y"][keep]}
        traces.append(trace)
    return traces


def _heights(trace: Spec, x_range: Range | None) -> Floats:
    """The heights that a trace reaches within the horizontal range."""
    y = np.asarray(trace["y"], dtype=float)
    if trace["type"] == "bar":
        base = np.asarray(trace.get("base", 0))
        return np.append(y + base, base)
    x = np.asarray(trace["x"])
    return y if x_range is None else y[(x >= min(x_range)) & (x <= max(x_range))]


def _extent(arrays: list, axis: Axis) -> Range | None:
    values = np.concatenate([axis.include, *arrays])
    values = values[np.isfinite(values) & (values > (0 if axis.log else -np.inf))]
    if not values.size:
        return None
    low, high = float(values.min()), float(values.max())
    if np.isclose(low, high, rtol=1e-9, atol=0):
        return (low / 2, high * 2) if axis.log else (low - 1, high + 1)
    return low, high


def _axis(axis: Axis, limits: Range | None) -> Spec:
    spec = {
        "title": {"text": as_text(axis.title), "standoff": 8, "font": {"size": 15}},
        "visible": bool(axis.title or axis.ticks),
        "gridcolor": "rgba(133,133,133,0.18)",
        "zeroline": False,
        "separatethousands": True,
        "exponentformat": "none" if limits and _short_in_digits(limits, axis.log) else "power",
        "hoverformat": ",.6~r",
        "ticklabelstandoff": 3,
    }
    if limits:
        spec["range"] = list(np.log10(limits) if axis.log else limits)
    if axis.log:
        decades = np.log10(limits[1] / limits[0]) if limits else np.inf
        spec |= {"type": "log"} | ({"dtick": 1} if 1.5 < decades < 9 or not limits else {})
    if axis.ticks:
        labels = [as_text(label) for label in axis.ticks.values()]
        spec |= {"tickvals": list(axis.ticks), "ticktext": labels, "automargin": True}
    return spec


def _room_for_ticks(axis: Spec) -> int:
    """Pixels for a vertical axis's title and its widest number."""
    if "range" not in axis or "ticktext" in axis:
        return 0
    ends = np.power(10, axis["range"]) if axis.get("type") == "log" else axis["range"]
    return 34 + 9 * min(max(len(f"{end:,.0f}") for end in ends), 9)


def _short_in_digits(limits: Range, log: bool) -> bool:
    smallest, largest = sorted(np.abs(limits))
    return bool(largest < 2e6 and (smallest if log else largest) > 1e-4)


def _layout(height: int, revision: int) -> Spec:
    return {
        "height": height,
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "font": {"size": 14, "color": GREY, "family": "system-ui, sans-serif"},
        "showlegend": True,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"},
        "uirevision": revision + 1,
        "shapes": [],
    }


def _on_axes(shape: Spec, i: str) -> Spec:
    x, y = shape.get("xref", "x"), shape.get("yref", "y")
    return shape | {"xref": f"x{i}{x[1:]}", "yref": f"y{i}{y[1:]}"}


def _listed_once(traces: list[Spec]) -> list[Spec]:
    """The same traces, with one legend entry for each name."""
    first = {trace.get("name"): trace for trace in reversed(traces) if trace.get("showlegend")}
    return [trace | {"showlegend": first.get(trace.get("name")) is trace} for trace in traces]
