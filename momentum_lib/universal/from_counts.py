"""Codelengths that depend on a sequence only through how often each symbol occurs in it.

`counts` has one entry per symbol along its last axis, and any axes before that hold other
sequences. For a coin it is (ones, zeros), in the order of Beta(α, β). A length is that of one
sequence with those counts, order included.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaln, gammaln, xlogy

from .. import _checks as check
from .._checks import Floats, Ints


def all_counts(n: int) -> Ints:
    """(ones, zeros) for n flips with 0, 1, …, n ones.

    >>> all_counts(2).tolist()
    [[0, 2], [1, 1], [2, 0]]
    """
    ones = np.arange(check.count("n", n) + 1)
    return np.column_stack([ones, ones[::-1]])


def iid_length(counts: ArrayLike, chances: ArrayLike) -> Floats:
    """−log P(xⁿ) for one fixed coin or die, which gives symbol j probability `chances[j]`.

    >>> print(iid_length([2, 1, 0], chances=[0.5, 0.25, 0.25]))
    4.0
    """
    counts, chances = checked_counts(counts), check.distribution("chances", chances)
    check.same_length(counts=counts.T, chances=chances)
    return bits_of(counts, chances)


def best_fit_length(counts: ArrayLike) -> Floats:
    """−log P(xⁿ) for the coin or die that fits best with hindsight: regret is measured from here.

    These lengths break Kraft's inequality, so no code has them (§1.4.2).

    >>> best_fit_length([[2, 0], [1, 1], [2, 2]])
    array([0., 2., 4.])
    """
    counts = checked_counts(counts)
    return bits_of(counts, fractions(counts))


def bayes_length(counts: ArrayLike, prior: ArrayLike = 0.5) -> Floats:
    """−log ∫ P_θ(xⁿ) w(θ) dθ, equation (1.9), for a Dirichlet prior w; Jeffreys' by default.

    `prior` is one parameter for all symbols, or one each: (α, β) for a coin.

    >>> print(round(2 ** -bayes_length([2, 1]), 6))    # 1/2 · 3/4 · 1/6
    0.0625
    """
    counts, prior = checked_counts(counts), check.numbers("prior", prior)
    usable = (prior >= 1e-300) & (prior <= 1e300)  # beyond these, the Beta integral overflows
    check.require(usable, "prior", prior, "be positive, from 1e-300 to 1e300")
    k = counts.shape[-1]
    if prior.shape not in {(), (k,)}:
        raise ValueError(f"prior must be one value or {k} values, not shape {prior.shape}")
    prior = np.broadcast_to(prior, k)
    nats = _log_rising(prior.sum(), counts.sum(axis=-1)) - _log_rising(prior, counts).sum(axis=-1)
    return nats / np.log(2)


def checked_counts(counts: ArrayLike) -> Floats:
    array = check.numbers("counts", counts)
    if array.ndim == 0 or array.shape[-1] == 0:
        raise ValueError(f"counts must have one entry for each symbol, but it is {counts!r}")
    whole = (array >= 0) & (array < np.inf) & (array == np.floor(array))
    check.require(whole, "counts", counts, "be whole numbers, 0 or more")
    return array


# The functions below trust their arguments.


def fractions(counts: Floats) -> Floats:
    """The maximum-likelihood estimate; all zeros for an empty sequence."""
    return counts / np.maximum(counts.sum(axis=-1, keepdims=True), 1)


def bits_of(counts: Floats, chances: Floats) -> Floats:
    return 0.0 - xlogy(counts, chances).sum(axis=-1) / np.log(2)


def _log_rising(start: Floats, steps: Floats) -> Floats:
    """ln of start · (start + 1) ⋯ (start + steps − 1).

    This is ln Γ(start + steps) − ln Γ(start), in a form that keeps its digits for a huge start.
    """
    at_least_one = np.maximum(steps, 1)
    return np.where(steps > 0, gammaln(at_least_one) - betaln(start, at_least_one), 0.0)
