"""Normal linear models, y = β·x + noise, as predictors of each y from its x and the past (§4.4.2).

`x` has a row per outcome and a column per variable; for an intercept, give it a column of ones.
Further axes in front of `x` and `y` hold separate data sets, and broadcast as usual in numpy.
The bits are those of a density, so they depend on the unit of y. Differences of them do not.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaln

from .. import _checks as check
from .._checks import Bools, Floats

#: Outcomes taken in at one step: enough to hide Python's overhead.
BLOCK = 32
MAX_VARIABLES = 500
#: Without a ridge, a direction in which x varies this much less than in another counts as unseen.
UNSEEN = 1e-12


def bayes_linear(
    x: ArrayLike,
    y: ArrayLike,
    sigma: float = 1.0,
    prior_sd: float = 1.0,
    learn_sigma: bool = False,
) -> Floats:
    """Bits per outcome, for noise of standard deviation `sigma` and a prior β ~ N(0, prior_sd² I).

    With `learn_sigma`, `sigma` is only a first guess, worth one outcome, and the prior on β scales
    with the noise (the normal-inverse-gamma prior). The forecasts are then Student's t.

    >>> bayes_linear([[1], [1]], [2, 1]).round(3)    # N(0, 2) at 2, then N(1, 3/2) at 1
    array([3.268, 1.618])
    """
    sigma, prior_sd = check.positive("sigma", sigma), check.positive("prior_sd", prior_sd)
    in_range = 1e-100 <= prior_sd / sigma <= 1e100  # the ridge squares this ratio
    check.require(in_range, "prior_sd", prior_sd, "lie between 1e-100 and 1e100 times sigma")
    fit = recursive_least_squares(x, y, ridge=(sigma / prior_sd) ** 2)
    if learn_sigma:
        return _student_bits(fit.errors, _learnt_sigma(fit, sigma) * fit.spreads)
    return _normal_bits(fit.errors, sigma * fit.spreads)


def plug_in_linear(
    x: ArrayLike, y: ArrayLike, sigma: float = 1.0, learn_sigma: bool = False
) -> Floats:
    """Bits per outcome, taking the least-squares fit to the past for the truth.

    With a fixed `sigma`, the total ranks models as predictive least squares does. With
    `learn_sigma`, the variance is the mean squared residual, counting `sigma` as one residual.

    >>> plug_in_linear([[1], [1]], [2, 1]).round(3)    # N(0, 1) at 2, then N(2, 1) at 1
    array([4.211, 2.047])
    """
    sigma = check.positive("sigma", sigma)
    fit = recursive_least_squares(x, y)
    return _normal_bits(fit.errors, _learnt_sigma(fit, sigma) if learn_sigma else sigma)


class LeastSquares(NamedTuple):
    """`errors` are each y minus its forecast from the past. `spreads` are √(1 + xᵀA⁻¹x): the
    factor by which doubt about β widens that forecast. `coefficients` fit all of the data."""

    errors: Floats
    spreads: Floats
    coefficients: Floats


def recursive_least_squares(x: ArrayLike, y: ArrayLike, ridge: float = 0.0) -> LeastSquares:
    """Forecast each y with β = A⁻¹b, where A = ridge · I + Σ xxᵀ and b = Σ xy over the past.

    Without a ridge, the past may leave β open. The shortest of the best fits is then used (at
    first, β = 0), and an x that points in a new direction has an infinite spread.

    The time is linear in n. A is kept as RᵀR and b as Rᵀz, since forming A would lose half of
    the digits.

    >>> recursive_least_squares([[1], [1], [1]], [2, 4, 9]).errors.round(6)    # y − 0, 2, 3
    array([2., 2., 6.])
    """
    x, y = _checked(x, y)
    penalty = check.numbers("ridge", ridge, ndim=0)
    check.require(0 <= penalty < np.inf, "ridge", ridge, "be finite, 0 or more")
    *sets, n, d = x.shape
    r = np.broadcast_to(np.sqrt(penalty) * np.eye(d), (*sets, d, d))
    z = np.zeros((*y.shape[:-1], 1, d))
    errors, spreads = np.empty(y.shape), np.empty(y.shape)
    start = 0
    while start < n:
        rows = x[..., start : start + BLOCK, :]
        u, new = (rows @ np.linalg.inv(r), np.False_) if ridge else _up_to_new_direction(rows, r)
        now = slice(start, start + u.shape[-2])
        errors[..., now], spread = _one_by_one(u, y[..., None, now], z)
        spreads[..., now] = np.where(new, np.inf, spread)
        q, r = np.linalg.qr(np.concatenate([x[..., now, :], r], axis=-2))
        z = np.concatenate([y[..., None, now], z], axis=-1) @ q
        start = now.stop
    inverse = np.linalg.inv(r) if ridge else np.linalg.pinv(r, UNSEEN)
    return LeastSquares(errors, spreads, (z @ inverse.mT)[..., 0, :])


def _up_to_new_direction(rows: Floats, r: Floats) -> tuple[Floats, Bools]:
    """u = xR⁺ for the rows up to the first that leaves the span of the past, and which one does."""
    left, sizes, right = np.linalg.svd(r)
    floor = UNSEEN * sizes.max(axis=-1, keepdims=True, initial=0)
    seen, parts = (sizes > floor)[..., None, :], rows @ right.mT
    u = (parts / np.where(seen, sizes[..., None, :], np.inf)) @ left.mT
    new = np.linalg.norm(parts * ~seen, axis=-1) > floor * (1 + np.linalg.norm(u, axis=-1))
    size = np.argwhere(new)[:, -1].min(initial=BLOCK) + 1
    return u[..., :size, :], new[..., :size]


def _one_by_one(u: Floats, outcomes: Floats, z: Floats) -> tuple[Floats, Floats]:
    """The errors and spreads within a block, whose rows are u = xR⁻¹.

    Seen from the block's start, its outcomes miss their forecasts with covariance I + uuᵀ = SᵀS.
    Dividing by the triangular S takes out of each miss what the earlier ones have revealed.
    """
    *sets, size, _ = u.shape
    noise = np.broadcast_to(np.eye(size), (*sets, size, size))
    s = np.linalg.qr(np.concatenate([u.mT, noise], axis=-2), mode="r")
    spreads = np.diagonal(s, axis1=-2, axis2=-1)
    surprises = (outcomes - z @ u.mT) @ np.linalg.inv(s)
    return surprises[..., 0, :] * spreads, np.abs(spreads)


def _learnt_sigma(fit: LeastSquares, guess: float) -> Floats:
    """Before each outcome. The (error/spread)² add up to the residual sum of squares."""
    squares = np.full(fit.errors.shape, guess**2)
    squares[..., 1:] = (fit.errors / fit.spreads)[..., :-1] ** 2
    return np.sqrt(np.cumsum(squares, axis=-1) / np.arange(1, fit.errors.shape[-1] + 1))


def _normal_bits(errors: Floats, scale: Floats | float) -> Floats:
    return np.log2(scale * np.sqrt(2 * np.pi)) + (errors / scale) ** 2 / (2 * np.log(2))


def _student_bits(errors: Floats, scale: Floats) -> Floats:
    """Outcome t has t degrees of freedom: one for the guess, and one for each earlier outcome."""
    t = np.arange(1, errors.shape[-1] + 1)
    nats = betaln(0.5, t / 2) + (t + 1) / 2 * np.log1p((errors / scale) ** 2 / t)
    return np.log2(scale * np.sqrt(t)) + nats / np.log(2)


def _checked(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    x, y = check.numbers("x", x), check.numbers("y", y)
    if x.ndim < 2 or y.ndim < 1 or x.shape[-2] != y.shape[-1]:
        raise ValueError(
            f"x must have one row of variables for each y, but x has shape {x.shape} "
            f"and y has shape {y.shape}"
        )
    check.count("the number of columns of x", x.shape[-1], most=MAX_VARIABLES)
    check.require(np.isfinite(x), "x", x, "be finite")
    check.require(np.isfinite(y), "y", y, "be finite")
    try:
        return x, np.broadcast_to(y, np.broadcast_shapes(x.shape[:-1], y.shape))
    except ValueError:
        raise ValueError(
            f"x and y must hold matching data sets, but their shapes are {x.shape} and {y.shape}"
        ) from None
