"""Running counts, for every predictor that learns separately in each context.

A label is a whole number, 0 or more. Only equality of labels matters.
"""

from math import prod

import numpy as np

from .._checks import Ints


def times_seen(labels: Ints) -> Ints:
    """How often each label has come before, along the last axis.

    Sorting by label, and then by place, brings equal labels together in their order of arrival,
    so a label's place within its run is its count.

    >>> times_seen(np.array([7, 3, 7, 7, 3])).tolist()
    [0, 0, 1, 2, 1]
    """
    n = labels.shape[-1]
    width, place = n.bit_length(), np.arange(n, dtype=np.int32)
    # With the place in its low bits, one plain sort does it, which is quicker than argsort.
    labels = _with_room(labels, 1 << width)
    short = int(labels.max(initial=0)) << width < 2**31  # which sorts twice as fast
    keys: Ints = np.left_shift(labels, width, dtype=np.int32 if short else np.int64, order="C")
    keys += place
    keys.sort()
    order = np.bitwise_and(keys, (1 << width) - 1, dtype=np.intp)
    order += n * np.arange(prod(keys.shape[:-1])).reshape(*keys.shape[:-1], 1)  # rows end to end
    keys >>= width
    run_start = np.zeros(keys.shape, dtype=np.int32)
    np.multiply(place[1:], keys[..., 1:] != keys[..., :-1], out=run_start[..., 1:])
    np.maximum.accumulate(run_start, axis=-1, out=run_start)
    seen = keys  # fresh memory costs as much as the arithmetic, so reuse what is free
    seen.ravel()[order.ravel()] = np.subtract(place, run_start, out=run_start).ravel()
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
