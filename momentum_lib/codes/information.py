"""What a code costs on average (thesis §1.2.4 and §1.2.5)."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import entr, rel_entr

from .. import _checks as check
from .._checks import Floats


def entropy(probabilities: ArrayLike) -> float:
    """H(P) = −Σ P(x) log P(x): no code needs fewer bits per outcome, on average.

    >>> entropy([0.5, 0.25, 0.25])
    1.5
    """
    return float(_in_bits(entr(check.distribution("probabilities", probabilities)).sum()))


def divergence(p: ArrayLike, q: ArrayLike) -> float:
    """Kullback–Leibler's D(P ‖ Q): the extra bits, on average, of using Q's code on P's data.

    >>> divergence([1, 0], [0.25, 0.75]), divergence([0.25, 0.75], [1, 0])
    (2.0, inf)
    """
    p, q = check.distribution("p", p), check.distribution("q", q)
    check.same_length(p=p, q=q)
    return float(_in_bits(rel_entr(p, q).sum()))


def bernoulli_divergence(theta: ArrayLike, other: ArrayLike) -> Floats:
    """D(θ ‖ other): the extra bits per outcome, on average, of using `other` on a θ coin.

    >>> bernoulli_divergence([1, 0.5], 0.5)
    array([1., 0.])
    """
    theta, other = check.probabilities("theta", theta), check.probabilities("other", other)
    return _in_bits(rel_entr(theta, other) + rel_entr(1 - theta, 1 - other))


def _in_bits(nats: ArrayLike) -> Floats:
    """For quantities that only rounding can make negative."""
    return np.maximum(nats, 0) / np.log(2)
