"""Running counts, for every predictor that learns separately in each context.

A label is a whole number, 0 or more. Only equality of labels matters.
"""

import numpy as np

from .._checks import Ints


def times_seen(labels: Ints) -> Ints:
    """How often each label has come before, along the last axis.

    Sorting by label, and then by place, brings equal labels together in their order of arrival,
    so a label's place within its run is its count.

    >>> times_seen(np.array([7, 3, 7, 7, 3]))
    array([0, 0, 1, 2, 1])
    """
    width = labels.shape[-1].bit_length()
    place = np.arange(labels.shape[-1], dtype=np.min_scalar_type(labels.shape[-1]))
    # With the place in its low bits, one plain sort does it, which is quicker than argsort.
    keys = np.left_shift(_with_room(labels, 1 << width), width, dtype=np.int64)
    keys += place
    keys.sort()
    order = keys.astype(place.dtype)
    order &= (1 << width) - 1
    keys >>= width
    run_start = np.zeros_like(order)
    np.multiply(place[1:], keys[..., 1:] != keys[..., :-1], out=run_start[..., 1:])
    np.maximum.accumulate(run_start, axis=-1, out=run_start)
    seen = keys  # fresh memory costs as much as the arithmetic, so reuse what is free
    np.put_along_axis(seen, order, np.subtract(place, run_start, out=run_start), axis=-1)
    return seen


def pairs(first: Ints, second: Ints) -> Ints:
    """One label for each pair of labels.

    >>> pairs(np.array([0, 1, 0]), np.array([9, 2, 9]))
    array([ 9, 12,  9])
    """
    second = _with_room(second, second.size)
    base = int(second.max(initial=0)) + 1
    labels = np.multiply(_with_room(first, base), base, dtype=np.int64)
    labels += second
    return labels


def _with_room(labels: Ints, factor: int) -> Ints:
    """The labels, numbered afresh from 0 if multiplying them by `factor` could overflow."""
    if (int(labels.max(initial=0)) + 1) * factor < 2**63:
        return labels
    return np.unique(labels, return_inverse=True)[1].reshape(labels.shape)
