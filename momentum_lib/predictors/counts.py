"""Running counts, for every predictor that learns separately in each context."""

import numpy as np

from .._checks import Ints


def times_seen(labels: Ints) -> Ints:
    """How often each label, a whole number, has come before.

    A stable sort brings equal labels together in their order of arrival, so a label's place
    within its run is its count.

    >>> times_seen(np.array([7, 3, 7, 7, 3]))
    array([0, 0, 1, 2, 1])
    """
    narrow = labels.astype(np.min_scalar_type(labels.max(initial=0)))  # small types sort faster
    order = np.argsort(narrow, axis=-1, kind="stable")
    runs = np.take_along_axis(narrow, order, axis=-1)
    place = np.arange(labels.shape[-1])
    run_start = np.maximum.accumulate(place * (runs != np.roll(runs, 1, axis=-1)), axis=-1)
    seen = np.empty(labels.shape, dtype=np.int64)
    np.put_along_axis(seen, order, place - run_start, axis=-1)
    return seen
