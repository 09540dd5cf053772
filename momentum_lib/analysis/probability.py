"""The exact probabilities in Theorem 3.1.1 and its lemmas (thesis §3.1).

The lead depends on a sequence only through its number of ones, and is concave in that number.
So the simple model is ahead on one interval of counts, which bisection finds, and each
probability is made of binomial tails. Results are right to about 10⁻⁹ up to n = 10¹², and
to 10⁻⁶ beyond.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainc, betaln

from .. import _checks as check
from .._checks import Floats
from .large_counts import (
    MAX_LISTED,
    Real,
    likely_counts,
    log_beta_density,
    log_binomial,
    prior_count,
    sample_sizes,
)
from .size import TIE

#: θ₀, α and β.
Models = tuple[float, float, float]


def momentum_probability(
    theta_star: float,
    n1: int,
    n2: ArrayLike,
    c: float,
    theta0: float = 0.6,
    alpha: float = 0.5,
    beta: float = 0.5,
) -> Real:
    """The left side of (3.1): the chance of a lead above c bits at n₁ and below 0 at n₂.

    n₁ is at most 10⁹. n₂ is larger, at most 10¹⁵, and may be an array.

    >>> round(momentum_probability(0.5, n1=1, n2=2, c=0.2), 9)    # only 11 does both
    0.25
    """
    theta_star, c = check.probability("theta_star", theta_star), _checked_margin(c)
    n1, models = check.count("n1", n1, 1, MAX_LISTED), _checked_models(theta0, alpha, beta)
    n2 = sample_sizes("n2", n2, least=n1 + 1)

    ones, chance = likely_counts(theta_star, n1)
    ahead = _lead(ones, n1, *models) > c + TIE
    ones, chance = ones[ahead], chance[ahead]
    first, last = _counts_above(-TIE, n2.ravel(), *models)
    total = [
        chance @ (1 - _at_least_each(low - ones, rest, theta_star))
        + chance @ _at_least_each(high + 1 - ones, rest, theta_star)
        for low, high, rest in zip(first, last, n2.ravel() - n1, strict=True)
    ]
    return _as_chance(np.reshape(total, n2.shape))


def lead_probability(
    theta_star: ArrayLike,
    n: ArrayLike,
    c: float,
    theta0: float = 0.6,
    alpha: float = 0.5,
    beta: float = 0.5,
) -> Real:
    """The left side of (3.2): the chance of a lead above c bits at n, for n up to 10¹⁵.

    `theta_star` and n may be arrays, which broadcast against each other.

    >>> lead_probability(0.5, n=2, c=0.5)    # 01 and 10
    0.5
    """
    return _chance_above(_checked_margin(c) + TIE, theta_star, n, theta0, alpha, beta)


def behind_probability(
    theta_star: ArrayLike, n: ArrayLike, theta0: float = 0.6, alpha: float = 0.5, beta: float = 0.5
) -> Real:
    """The left side of (3.48): the chance that the simple model is behind at n, up to 10¹⁵.

    >>> behind_probability(0.5, n=2)    # 00 and 11
    0.5
    """
    return 1 - _chance_above(-TIE, theta_star, n, theta0, alpha, beta)


def psi_interval(n1: ArrayLike, theta0: float = 0.6) -> tuple[Real, Real]:
    """The ends a(n₁) and b(n₁) of Ψ (3.3), cut off at 0 and 1. Ψ itself leaves out θ₀.

    Between them, no θ beats θ₀ by more than one bit on any sequence of n₁ outcomes.

    >>> psi_interval(1, theta0=0.25)
    (0.0, 0.5)
    """
    n1, theta0 = sample_sizes("n1", n1), check.probability("theta0", theta0)
    factor = 2 ** (1 / n1)
    return _as_chance(1 - (1 - theta0) * factor), _as_chance(theta0 * factor)


def _lead(ones: Floats, n: Real, theta0: float, alpha: float, beta: float) -> Floats:
    """By Bayes' rule, P_simple / P_rich is the posterior density at θ₀ over the prior's."""
    # This is bayes_length − iid_length. But those are each about n bits long, and rounding them
    # puts their difference off by 0.004 bits at n = 10¹², and by over 10 bits at n = 10¹⁵.
    after = ones + alpha, n - ones + beta
    if theta0 in (0, 1):  # the densities are of no use there, and one sequence is possible
        nats = np.where(ones == n * theta0, betaln(alpha, beta) - betaln(*after), -np.inf)
    else:
        nats = log_beta_density(theta0, *after) - _log_prior_density(theta0, alpha, beta)
    return nats / np.log(2)


#: Every step of a bisection asks for the same one.
_log_prior_density = lru_cache(log_beta_density)


def _counts_above(
    level: float, n: Floats, theta0: float, alpha: float, beta: float
) -> tuple[Floats, Floats]:
    """The first and last count with a lead above `level`. With none, first = last + 1."""
    # One more 1 raises the lead as long as (ones + α)/(n − 1 + α + β) is below θ₀.
    top = np.clip(np.ceil(theta0 * (n - 1 + alpha + beta) - alpha), 0, n)
    inside, outside = np.stack([top, top]), np.stack([np.full_like(n, -1), n + 1])
    while np.any(abs(outside - inside) > 1):
        middle = inside + np.trunc((outside - inside) / 2)
        above = _lead(middle, n, theta0, alpha, beta) > level
        inside, outside = np.where(above, middle, inside), np.where(above, outside, middle)
    return np.where(_lead(top, n, theta0, alpha, beta) > level, inside[0], top + 1), inside[1]


def _chance_above(
    level: float, theta_star: ArrayLike, n: ArrayLike, theta0: float, alpha: float, beta: float
) -> Real:
    theta_star, n = check.probabilities("theta_star", theta_star), sample_sizes("n", n)
    try:
        np.broadcast_shapes(theta_star.shape, n.shape)
    except ValueError:
        shapes = f"{theta_star.shape} and {n.shape}"
        raise ValueError(f"theta_star and n must broadcast, but have shapes {shapes}") from None
    first, last = _counts_above(level, n, *_checked_models(theta0, alpha, beta))
    return _as_chance(_at_least(first, n, theta_star) - _at_least(last + 1, n, theta_star))


def _at_least(k: Floats, n: Real, theta: Real) -> Floats:
    """P(K ≥ k) for K ~ Bin(n, θ), and any whole k."""
    within = np.clip(k, 1, n)
    return np.where(k == within, betainc(within, n - within + 1, theta), k < 1)


def _at_least_each(k: Floats, n: float, theta: float) -> Floats:
    """The same for k falling in steps of one. Adding up is far quicker than a tail for each."""
    within = np.clip(k, 0, n)
    steps = np.where(k == within, np.exp(log_binomial(within, n - within, theta)), 0)
    return _at_least(k[:1] + 1, n, theta) + np.cumsum(steps)


def _as_chance(values: Real) -> Real:
    chances = np.clip(values, 0, 1)
    return chances if chances.ndim else float(chances)


def _checked_margin(c: float) -> float:
    margin = check.numbers("c", c, ndim=0)
    check.require(np.isfinite(margin), "c", c, "be finite")
    return float(margin)


def _checked_models(theta0: float, alpha: float, beta: float) -> Models:
    theta0 = check.probability("theta0", theta0)
    return theta0, prior_count("alpha", alpha), prior_count("beta", beta)
