"""The course's own figure: a lead, with regions A, B and C of the thesis's Figure 1."""

import numpy as np
from numpy.typing import ArrayLike

from ...analysis.size import TIE, finite_part, measure_momentum
from .marks import Mark, hline, line, points, shade
from .plots import SAMPLE_SIZE, Axis, Marks, Plot, plot
from .style import PROCEDURE, RICH, SIMPLE

LEAD = Axis("simple model's lead (bits)", include=(-6, 6))


def lead_plot(
    lead: ArrayLike,
    *more: Marks,
    x: Axis = SAMPLE_SIZE,
    y: Axis | str = LEAD,
    name: str = "L₁ − L₀",
    says: str | None = None,
) -> Plot:
    """L_rich − L_simple against n, its regions and its peak, with `more` marks on top."""
    lead = np.asarray(lead, dtype=float)
    size = measure_momentum(lead)
    peak = [points(size.peak, size.size, RICH)] if size.peak else []
    marks = regions(lead, x), hline(0, style=SIMPLE), line(lead, style=RICH, name=name), peak
    return plot(marks, more, x=x, y=y, says=lead_sentence(lead) if says is None else says)


def regions(lead: ArrayLike, x: Axis = SAMPLE_SIZE, letters: bool = True) -> list[Mark]:
    """A up to the peak, B from there to the catch-up, and C for as long as the rich model is
    ever ahead. There are none without a catch-up."""
    size = measure_momentum(lead)
    if size.peak is None or size.catch_up is None:
        return []
    last_behind = np.flatnonzero(finite_part(lead) < -TIE)[-1] + 1
    edges = np.array([1, size.peak, size.catch_up, last_behind, np.size(lead)])
    widths = np.diff(np.log(edges) if x.log else edges)
    fits = letters & (widths > 0.02 * widths.sum())
    looks = (("A", SIMPLE, 0.12), ("B", PROCEDURE, 0.24), ("C", RICH, 0.05))
    return [
        shade(edges[i], edges[i + 1], letter if fits[i] else "", style, opacity)
        for i, (letter, style, opacity) in enumerate(looks)
    ]


def lead_sentence(lead: ArrayLike, simple: str = "The simple model") -> str:
    """What `measure_momentum` finds, in words that open with `simple`.

    >>> lead_sentence([1, 3, 2, -1])
    'The simple model leads by 3.00 bits at n = 2 and is caught at n = 4.'
    """
    measured, size = finite_part(lead), measure_momentum(lead)
    n, last = len(measured), measured[-1] if len(measured) else 0.0
    if size.status == "caught up" and last > TIE:
        story = f"is {_bits(last)} ahead at n = {n:,}. The largest lead lost on the way"
        story += f" was {_bits(size.size)}, at n = {size.peak:,}."
    elif size.status == "caught up":
        story = f"leads by {_bits(size.size)} at n = {size.peak:,}"
        story += f" and is caught at n = {size.catch_up:,}."
    elif size.status == "no lead":
        story = f"never leads, and is {_bits(last)} behind at n = {n:,}."
    else:
        story = f"leads by {_bits(last)} at n = {n:,} and has not been caught."
    if n < np.size(lead):
        story += f" The curve ends there: outcome {n + 1:,} cost infinitely many bits."
    return f"{simple} {story}"


def _bits(lead: float) -> str:
    return f"{abs(lead):,.{2 if abs(lead) < 1000 else 0}f} bits"
