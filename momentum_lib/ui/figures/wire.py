"""Arrays on their way to the browser: thinned, then packed."""

from base64 import b64encode
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._checks import Floats, Ints


def thin(x: NDArray[Any], y: Floats, detail: int, log: bool = False) -> Ints | slice:
    """Which points to draw: both ends, and the lowest and highest in each narrow strip of x."""
    if len(y) <= detail:
        return slice(None)
    space = np.geomspace if log and x[0] > 0 else np.linspace
    edges = space(x[0], x[-1], detail // 2, endpoint=False).astype(x.dtype)
    starts = np.unique(np.searchsorted(x, edges))
    lengths = np.diff(starts, append=len(y))
    keep = [np.array([0, len(y) - 1])]
    for extreme in (np.fmin, np.fmax):
        best = np.repeat(extreme.reduceat(y, starts), lengths)
        hits = np.flatnonzero((y == best) | np.isnan(best))
        keep.append(hits[np.searchsorted(hits, starts)])
    return np.unique(np.concatenate(keep))


def packed(value: Any, key: str = "") -> Any:
    """`value` as JSON, with arrays of numbers in plotly's binary form."""
    if isinstance(value, dict):
        return {key: packed(item, key) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [packed(item) for item in value]
    if not isinstance(value, np.ndarray | np.generic):
        return value
    if value.dtype.kind not in "iuf" or value.ndim == 0 or value.size == 0:
        return value.tolist()
    # Seven digits are plenty, except along a zoomed-in horizontal axis.
    short = key != "x" or np.array_equal(value.astype("f4"), value)
    dtype = "f4" if short else "f8"
    with np.errstate(over="ignore"):
        data = b64encode(value.astype(f"<{dtype}").tobytes()).decode()
    shape = {"shape": ",".join(map(str, value.shape))} if value.ndim > 1 else {}
    return {"dtype": dtype, "bdata": data} | shape
