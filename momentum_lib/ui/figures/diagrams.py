"""Pictures of codes: the binary tree, the Kraft budget, and boxes for pieces of an interval."""

from collections.abc import Iterable, Mapping
from itertools import accumulate, cycle, product

import numpy as np

from .marks import Mark, points, segments, vline
from .plots import Axis, Plot, plot
from .style import GREY, SERIES, Style

BRANCH = Style("", GREY, width=2)
UNUSED = Style("", BRANCH.tint(0.35), width=1)
WALK = Style("", SERIES[4].colour, width=7)
CENTRE = "middle center"
MAX_DEPTH = 6


def boxes(
    corners: Iterable[tuple[float, float, float, float]],
    style: Style,
    labels: Iterable[str] | None = None,
    name: str = "",
    opacity: float = 0.3,
) -> list[Mark]:
    """Tinted rectangles, each from (x0, y0) to (x1, y1), with a label in the middle if given."""
    x0, y0, x1, y1 = np.reshape(np.array(list(corners), dtype=float), (-1, 4)).T
    gap = np.full(len(x0), np.nan)
    x = np.column_stack([x0, x1, x1, x0, x0, gap]).ravel()
    y = np.column_stack([y0, y0, y1, y1, y0, gap]).ravel()
    [pen] = segments([], Style("", style.colour, width=1), name).traces
    outline = pen | {"x": x, "y": y, "fill": "toself", "fillcolor": style.tint(opacity)}
    marks = [Mark((outline,), detail=len(x))]
    if labels is not None:
        marks.append(points((x0 + x1) / 2, (y0 + y1) / 2, labels=labels, position=CENTRE, size=0))
    return marks


def code_tree(
    code: Mapping[str, str | None], depth: int, walk: str | None = None, says: str = ""
) -> Plot:
    """The binary tree down to `depth`, with each outcome's codeword on its node and everything
    behind that node tinted. An outcome may have None. `walk` marks a path from the root."""
    words = {outcome: word for outcome, word in code.items() if word is not None}
    for word in [*words.values(), walk or ""]:
        if word.strip("01") or not len(word) <= depth <= MAX_DEPTH:
            raise ValueError(
                f"a codeword must be at most depth = {depth} zeros and ones, and depth at most "
                f"{MAX_DEPTH}, but one is {word!r}"
            )
    height = 300 if depth < 4 else 400
    nodes = ["".join(bits) for n in range(1, depth + 1) for bits in product("01", repeat=n)]
    used = [node for node in nodes if any(word.startswith(node) for word in words.values())]
    marks = [_branches(nodes, UNUSED), _branches(used, BRANCH)]
    if walk is not None:
        marks.append(_branches([walk[: i + 1] for i in range(len(walk))], WALK))
        marks.append(points(*_place(walk), WALK, symbol="circle-open", size=26))
    middles = np.reshape([np.add(_place(node[:-1]), _place(node)) / 2 for node in used], (-1, 2))
    bits = [node[-1] for node in used]
    beside = middles[:, 1] + np.array([16 if bit == "1" else -12 for bit in bits]) / height
    marks.append(points(middles[:, 0], beside, labels=bits, position=CENTRE, size=0))
    for outcome, style in zip(code, cycle(SERIES)):
        if outcome in words:
            word = words[outcome]
            (x, y), half = _place(word), 0.5 ** (len(word) + 1)
            marks += boxes([(x, y - half, depth + 0.9, y + half)], style, opacity=0.16)
            shared = sum(other.startswith(word) for other in words.values()) > 1
            place = depth + 0.45, y - shared * half / 2
            label = points(*place, labels=[f"{outcome}: {word}"], position=CENTRE, size=0)
            marks += [points(x, y, style, size=13), label]
    x_axis = Axis(
        "depth: length of the codeword (bits)",
        limits=(-0.15, depth + 0.95),
        ticks={n: str(n) for n in range(depth + 1)},
    )
    return plot(marks, x=x_axis, y=Axis(limits=(1.01, -0.01)), says=says, height=height)


def kraft_budget(shares: Mapping[str, float], says: str = "") -> Plot:
    """Each outcome's share of the budget, end to end from large to small, in the tree's colours."""
    styles = dict(zip(shares, cycle(SERIES)))
    order = sorted(shares, key=shares.__getitem__, reverse=True)
    ends = accumulate(shares[outcome] for outcome in order)
    marks = [
        boxes([(end - shares[outcome], 0, end, 1)], styles[outcome], [outcome], opacity=0.45)
        for outcome, end in zip(order, ends, strict=True)
    ]
    x = Axis("budget spent: the Kraft sum", limits=(0, max(1.3, 1.02 * sum(shares.values()))))
    limit = vline(1, " limit")
    return plot(marks, limit, x=x, y=Axis(limits=(-0.1, 1.8)), says=says, height=60)


def _place(word: str) -> tuple[int, float]:
    """A node's depth, and the middle of the binary fractions that start with its word."""
    return len(word), int(word + "1", 2) / 2 ** (len(word) + 1)


def _branches(nodes: Iterable[str], style: Style) -> Mark:
    return segments(((*_place(node[:-1]), *_place(node)) for node in nodes), style)
