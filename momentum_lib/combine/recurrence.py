"""Bayes' rule followed by sharing, over a long sequence, with few rounds of Python.

Each outcome multiplies a weight by its model's likelihood. Then the weight gives a share of
itself to a pool, which is spread evenly. Left unnormalised, that is linear in the weights:

    pool(t) = Σᵢ give(i, t) · weight(i, t)
    weight(i, t + 1) = keep(i, t) · weight(i, t) + pool(t)

List the unknowns in the order of time. Each depends only on a few just before it, so they solve a
triangular system with a narrow band, which BLAS does in one call. The weights only shrink, so we
start them very large, go on for as long as they are far from underflow, and start afresh there.

Plain probabilities are safe here, without logarithms, only because the pool keeps every weight
above a floor. Whatever underflows is then too small ever to matter.
"""

from functools import partial

import numpy as np
from scipy.linalg.blas import dtbsv

from .._checks import Floats

#: The weights' total at the start of a stretch, and the least that is trusted at its end.
START, LEAST = 1e300, 1e-100
#: The band for a stretch holds about this many numbers, so that it stays in the cache.
BAND_SIZE = 2**19
#: The band grows with the square of the number of weights. Above this many, a loop is quicker.
MAX_IN_BAND = 128


def shared_weights(likelihoods: Floats, shares: Floats) -> Floats:
    """Each model's weight before each outcome, from a uniform start, up to a factor per column.

    `likelihoods` has a row for each model, and the largest in each column is 1. A model's weight
    has one part for each row of `shares`, which says how much that part gives after each outcome.

    >>> weights = shared_weights(np.array([[1, 1], [0, 1]]), shares=np.full((1, 2), 0.5))
    >>> weights[0] / weights[1]
    array([1., 3.])
    """
    models, n = likelihoods.shape
    size = len(shares) * models
    longest = min(n, max(32, BAND_SIZE // (size + 1) ** 2))
    run = partial(_by_band, _new_band(longest, size)) if size <= MAX_IN_BAND else _by_loop

    history, weights = np.ones((models, n)), np.ones(size)
    t, length = 0, longest
    while t < n - 1:
        share, likelihood = shares[:, None, t : t + length], likelihoods[:, t : t + length]
        keep = ((1 - share) * likelihood).reshape(size, -1)
        give = (share / size * likelihood).reshape(size, -1)
        parts = run(weights / weights.sum() * START, keep, give)
        stretch = history[:, t : t + length]  # the next round overwrites what is not trusted
        parts.reshape(len(shares), models, -1).sum(axis=0, out=stretch)
        steps = int(np.count_nonzero(stretch.sum(axis=0) > LEAST)) - 1
        t, weights = t + steps, parts[:, steps]
        length = min(longest, steps + steps // 16 + 2)  # it will last about as long as this one
    return history


def _by_loop(start: Floats, keep: Floats, give: Floats) -> Floats:
    """The weights before each outcome of a stretch, by the two equations above."""
    weights = [start]
    for kept, given in zip(keep.T[:-1], give.T[:-1], strict=True):
        weights.append(kept * weights[-1] + given @ weights[-1])
    return np.transpose(weights)


def _by_band(band: Floats, start: Floats, keep: Floats, give: Floats) -> Floats:
    """The same as `_by_loop`, in one call."""
    size, length = keep.shape
    np.negative(keep[:, :-1], out=band[1:length, :size, 0].T)
    np.negative(give, out=band[:length, size, 1:-1].T)
    known = np.zeros(length * (size + 1))
    known[:size] = start
    matrix = band[:length].reshape(-1, size + 2).T
    solved = dtbsv(size + 1, matrix, known, trans=1, diag=1, overwrite_x=1)
    return np.ascontiguousarray(solved.reshape(length, -1).T[:size])


def _new_band(length: int, size: int) -> Floats:
    """`band[t, i]` is the equation for weight i at time t, or for the pool if i is `size`.

    It holds the factors of the `size` + 1 unknowns before that one, and a last place for its own
    factor, which BLAS takes to be 1. Only the pool's factor, −1, is the same in every stretch.
    """
    band = np.zeros((length, size + 1, size + 2))
    i = np.arange(size)
    band[:, i, size - i] = -1
    return band
