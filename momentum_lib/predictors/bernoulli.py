"""Predictors of zeros and ones: a fixed coin, and a coin learned from a Beta prior."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import betaln, xlog1py, xlogy

from .. import _checks as check
from .._checks import Floats, Ints
from .counts import times_seen


def fixed_bernoulli(y: ArrayLike, theta: float) -> Floats:
    """The Single Bernoulli model (§1.3.1): always predict a 1 with probability `theta`.

    >>> fixed_bernoulli([1, 0], theta=0.25).round(3)
    array([2.   , 0.415])
    """
    return fixed_bits(check.outcomes("y", y), check.probability("theta", theta))


def beta_bernoulli(
    y: ArrayLike, alpha: float = 0.5, beta: float = 0.5, context: ArrayLike | None = None
) -> Floats:
    """The Full Bernoulli model with a Beta prior: predict a 1 with (ones + α)/(count + α + β).

    The default is Jeffreys' prior. With a `context` (one label per outcome, numbers or
    strings), each label keeps its own counts, as in (3.67); the labels themselves are not coded.

    >>> 2 ** -beta_bernoulli([1, 1, 0])    # 1/2, then 3/4, then 1/6
    array([0.5       , 0.75      , 0.16666667])
    """
    y = check.outcomes("y", y)
    alpha, beta = check.positive("alpha", alpha), check.positive("beta", beta)
    if context is not None:
        context = _numbered(context)
        check.same_length(y=y, context=context)
    return beta_bits(y, alpha, beta, context)


def beta_density(theta: ArrayLike, alpha: float = 0.5, beta: float = 0.5) -> Floats:
    """The Beta prior's density, proportional to θ^(α−1) (1 − θ)^(β−1).

    >>> beta_density([0.25, 0.5], alpha=2, beta=1)
    array([0.5, 1. ])
    """
    theta = check.probabilities("theta", theta)
    alpha, beta = check.positive("alpha", alpha), check.positive("beta", beta)
    return np.exp(xlogy(alpha - 1, theta) + xlog1py(beta - 1, -theta) - betaln(alpha, beta))


# The functions below trust their arguments and work along the last axis, so that a
# simulation can hand them many sequences at once.


def fixed_bits(y: Ints, theta: float) -> Floats:
    with np.errstate(divide="ignore"):
        return (0.0 - np.log2([1 - theta, theta]))[y]


def beta_bits(y: Ints, alpha: float, beta: float, context: Ints | None = None) -> Floats:
    if context is None:
        count = np.arange(y.shape[-1])
        ones = np.cumsum(y, axis=-1) - y
        same = np.where(y, ones, count - ones)
    else:
        count, same = times_seen(context), times_seen(2 * context + y)
    return np.log2(count + (alpha + beta)) - np.log2(same + np.array([beta, alpha])[y])


def _numbered(context: ArrayLike) -> Ints:
    """Replace each label by a number from 0 up."""
    labels: NDArray = np.asarray(context)
    if labels.ndim != 1:
        raise ValueError(f"context must be one row of labels, but it has shape {labels.shape}")
    try:
        check.require(labels == labels, "context", labels, "have no missing labels")
        return np.unique(labels, return_inverse=True)[1]
    except TypeError as error:
        raise ValueError(f"context must hold labels of one kind, none missing: {error}") from None
