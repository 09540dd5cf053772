"""The exact expected lead of the (Conditional) Bernoulli example, in linear time.

The triple sum (3.68) collapses. After i outcomes, a context with parameter θ has had
J ~ Bin(i, 1/d) visits, K ~ Bin(i, θ/d) ones and M ~ Bin(i, (1 − θ)/d) zeros, so its next outcome
costs the rich model

    E log(J + α + β) − θ E log(K + α) − (1 − θ) E log(M + β).

Each term is an integral with the binomial generating function inside: for B ~ Bin(i, p),

    E ln(B + a) = ∫₀^∞ (e^−t − e^−at (1 − p + p e^−t)^i) dt/t.
"""

from math import isqrt

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import xlog1py, xlogy

from .. import _checks as check
from .._checks import Floats

#: The trapezoid rule in ln t errs by about e^(−π²/STEP), which is below rounding.
STEP = 0.28


def expected_lead(
    theta_star: ArrayLike,
    n: int,
    d: int = 1,
    theta0: float = 0.6,
    alpha: float = 0.5,
    beta: float = 0.5,
) -> Floats:
    """E[L_rich − L_simple] for sample sizes 1…n (Figures 2.2 and 3.1).

    Each outcome falls in one of d equally likely contexts. `theta_star` is one value for all
    of them, or one per context. The simple model always says `theta0`; the rich one learns each
    context from a Beta(α, β) prior.

    >>> expected_lead(1.0, n=2, theta0=0.5).round(3)    # 1 − 1, then log₂(4/3) − 1 more
    array([ 0.   , -0.585])
    """
    thetas, d = checked_source(theta_star, d)
    n, theta0 = check.count("n", n), check.probability("theta0", theta0)
    alpha, beta = check.positive("alpha", alpha), check.positive("beta", beta)

    # The integrand is flat below the first node and has died out above the last.
    first, last = -36 - np.log(n + alpha + beta + 1), np.log(40) - np.log(min(alpha, beta, 1))
    t = np.exp(np.arange(first, last + STEP, STEP))
    rich = _expected_log(n, 1 / d, alpha + beta, t)
    for theta, contexts in zip(*np.unique(thetas, return_counts=True), strict=True):
        share = contexts / len(thetas)
        rich -= share * theta * _expected_log(n, theta / d, alpha, t)
        rich -= share * (1 - theta) * _expected_log(n, (1 - theta) / d, beta, t)
    simple = -np.mean(xlogy(thetas, theta0) + xlog1py(1 - thetas, -theta0))
    return np.cumsum(rich - simple) / np.log(2)


def checked_source(theta_star: ArrayLike, d: int) -> tuple[Floats, int]:
    """The parameters (one, or one per context) and the number of contexts."""
    thetas = np.atleast_1d(check.probabilities("theta_star", theta_star))
    d = check.count("d", d, least=1)
    if np.ndim(theta_star) == 0:
        return thetas, d
    if thetas.ndim > 1 or thetas.size == 0 or d not in {1, thetas.size}:
        raise ValueError(
            "theta_star must be one value or one per context, "
            f"but it has shape {thetas.shape} and d is {d}"
        )
    return thetas, thetas.size


def _expected_log(n: int, p: float, a: float, t: Floats) -> Floats:
    """E ln(B + a) for B ~ Bin(i, p) and i = 0…n − 1, from the integrand at the nodes t.

    With i = row + column, the i-th power splits in two, and all n sums are one matrix product.
    """
    log_base = np.log1p(np.maximum(p * np.expm1(-t), np.nextafter(-1, 0)))
    width = isqrt(n) + 1
    rows = np.outer(np.arange(0, n, width), log_base) - a * t
    columns = np.outer(log_base, np.arange(width))
    # Stop at e^−300, as good as 0: numbers that underflow are slow to multiply.
    powers = np.exp(np.maximum(rows, -300)) @ np.exp(np.maximum(columns, -300))
    return STEP * (np.exp(-t).sum() - powers.ravel()[:n])
