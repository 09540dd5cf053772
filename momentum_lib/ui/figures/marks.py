"""The things that a plot is made of: lines, bands, bars, and so on.

A mark holds plain plotly dicts, which cost a hundredth of what `go.Figure` does. Names and
labels are shown as text, never as markup, so write subscripts in Unicode (L₁ − L₀).
"""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...analysis.simulation import Estimate
from .style import BLUE, GUIDE, PLAIN, VERMILION, Style

Spec = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Mark:
    """Plotly traces and shapes. A line with more than `detail` points is thinned to about that."""

    traces: tuple[Spec, ...] = ()
    shapes: tuple[Spec, ...] = ()
    detail: int = 1000
    pinnable: bool = False


def line(
    y: ArrayLike,
    x: ArrayLike | None = None,
    style: Style = PLAIN,
    name: str | None = None,
    steps: bool = False,
) -> Mark:
    """A curve over a rising `x`, by default n = 1, 2, …. NaN or inf leaves a gap.

    The legend shows `name`, by default the style's; "" keeps the curve out of the legend.
    """
    pen = _pen(style) | ({"shape": "hvh"} if steps else {})
    return Mark((_curve(x, y) | _named(style, name) | {"line": pen},), pinnable=True)


def band(
    low: ArrayLike,
    high: ArrayLike,
    x: ArrayLike | None = None,
    style: Style = PLAIN,
    name: str = "",
    opacity: float = 0.22,
) -> Mark:
    """The area between two curves; `low` may be one number."""
    edge = {"line": {"width": 0}, "hoverinfo": "skip"}
    fill = {"fill": "tonexty", "fillcolor": style.tint(opacity)}
    lower = _curve(x, np.broadcast_to(low, np.shape(high))) | edge | {"showlegend": False}
    return Mark((lower, _curve(x, high) | edge | fill | _named(style, name)), detail=400)


def estimate(
    curve: Estimate, x: ArrayLike | None = None, style: Style = PLAIN, name: str | None = None
) -> tuple[Mark, Mark]:
    """A simulated curve inside a band of two standard errors on either side."""
    low, high = curve.mean - 2 * curve.stderr, curve.mean + 2 * curve.stderr
    return band(low, high, x, style), line(curve.mean, x, style, name)


def fan(curves: ArrayLike, style: Style = PLAIN, name: str = "") -> Mark:
    """Many faint curves, one per row, over n = 1, 2, …."""
    faint = {"line": {"color": style.tint(0.45), "width": 1}, "hoverinfo": "skip"}
    traces = (_curve(None, y) | faint | _named(style, name) for y in np.asarray(curves))
    return Mark(tuple(traces), detail=240)


def segments(
    ends: Iterable[tuple[float, float, float, float]], style: Style = GUIDE, name: str = ""
) -> Mark:
    """Separate strokes, each from (x0, y0) to (x1, y1): the branches of a tree, say."""
    x0, y0, x1, y1 = np.reshape(np.array(list(ends), dtype=float), (-1, 4)).T
    gap = np.full(len(x0), np.nan)
    x, y = np.column_stack([x0, x1, gap]).ravel(), np.column_stack([y0, y1, gap]).ravel()
    trace = _curve(x, y) | _named(style, name) | {"line": _pen(style), "hoverinfo": "skip"}
    return Mark((trace,), detail=len(x))


def points(
    x: ArrayLike,
    y: ArrayLike,
    style: Style = PLAIN,
    name: str = "",
    labels: Iterable[str] | None = None,
    position: str = "top center",
    symbol: str = "circle",
    size: float = 10,
) -> Mark:
    """Dots, each with a label if given. With size 0, only the labels show."""
    marker = {"color": style.colour, "size": size, "symbol": symbol}
    trace = _curve(np.atleast_1d(x), np.atleast_1d(y)) | _named(style, name)
    mode = "markers+text" if size else "text"
    trace |= {"mode": mode, "marker": marker, "textposition": position}
    return Mark((trace | _labelled(labels) | {"cliponaxis": False},))


def bars(
    x: ArrayLike,
    heights: ArrayLike,
    style: Style = PLAIN,
    name: str | None = None,
    labels: Iterable[str] | None = None,
    **options: Any,
) -> Mark:
    """Bars at numbers or names. `options` go to plotly's bar trace (`width`, `base`, …)."""
    x = np.asarray(x)
    trace = {
        "type": "bar",
        "x": [as_text(name) for name in x] if x.dtype.kind in "UO" else x,
        "y": np.asarray(heights, dtype=float),
        "marker": {"color": style.tint(0.8)},
        "textposition": "outside",
        "cliponaxis": False,
    }
    return Mark((trace | _named(style, name) | _labelled(labels) | options,))


def heatmap(z: ArrayLike, x: ArrayLike, y: ArrayLike, title: str, **options: Any) -> Mark:
    """z[row, column] at (x[column], y[row]). Pass `zmid=0` to colour by sign."""
    signed = [[0, BLUE], [0.5, "#f0f0f0"], [1, VERMILION]]
    trace = {
        "type": "heatmap",
        "x": np.asarray(x),
        "y": np.asarray(y),
        "z": np.asarray(z, dtype=float),
        "colorscale": signed if "zmid" in options else "Viridis",
        "colorbar": {"title": {"text": as_text(title), "side": "right"}, "thickness": 14},
        "name": "",
    }
    return Mark((trace | options,))


def hline(y: float, label: str = "", style: Style = GUIDE) -> Mark:
    shape = {"type": "line", "xref": "x domain", "x0": 0, "x1": 1, "y0": float(y), "y1": float(y)}
    text = {"text": as_text(label), "textposition": "end", "yanchor": "bottom"}
    return Mark(shapes=(shape | {"line": _pen(style) | {"width": 1.5}, "label": text},))


def vline(x: float, label: str = "", style: Style = GUIDE, side: str = "right") -> Mark:
    """A vertical line, with its label at the top on the given side."""
    shape = {"type": "line", "yref": "y domain", "y0": 0, "y1": 1, "x0": float(x), "x1": float(x)}
    text = {"text": as_text(label), "textposition": "end", "textangle": 0, "yanchor": "top"}
    text["xanchor"] = "left" if side == "right" else "right"
    return Mark(shapes=(shape | {"line": _pen(style) | {"width": 1.5}, "label": text},))


def shade(
    x0: float, x1: float, label: str = "", style: Style = GUIDE, opacity: float = 0.14
) -> Mark:
    """A tinted stretch of the horizontal axis."""
    shape = {"type": "rect", "yref": "y domain", "y0": 0, "y1": 1, "x0": float(x0), "x1": float(x1)}
    look = {"fillcolor": style.tint(opacity), "line": {"width": 0}, "layer": "below"}
    text = {"text": as_text(label), "textposition": "top center"}
    return Mark(shapes=(shape | look | {"label": text},))


def as_text(words: object) -> str:
    """Plotly reads a little HTML in every string; this keeps it from doing so."""
    return escape(str(words), quote=False).replace("\n", "<br>")


def _curve(x: ArrayLike | None, y: ArrayLike) -> Spec:
    y = np.asarray(y, dtype=float)
    x = np.arange(1, y.size + 1) if x is None else np.asarray(x)
    if y.ndim != 1 or x.shape != y.shape:
        raise ValueError(f"x and y must be rows of equal length, not {x.shape} and {y.shape}")
    return {"type": "scatter", "mode": "lines", "x": x, "y": y}


def _pen(style: Style) -> Spec:
    return {"color": style.colour, "dash": style.dash, "width": style.width}


def _named(style: Style, name: str | None) -> Spec:
    name = as_text(style.name if name is None else name)
    return {"name": name, "legendgroup": name, "showlegend": bool(name)}


def _labelled(labels: Iterable[str] | None) -> Spec:
    return {} if labels is None else {"text": [as_text(label) for label in labels]}
