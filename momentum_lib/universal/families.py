"""The normal, Gamma, Poisson and geometric families, each with its mean μ as the parameter.

The best fit depends on the data through their sum alone. So an integral over all sequences is
one over that sum, which has a closed form for the densities and is a series for the counts.
"""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaln, gammaln, xlog1py, xlogy

from .. import _checks as check
from .._checks import Floats
from .unbounded import UnboundedFamily

#: The largest sum of counts that an NML series may centre on. Beyond it, rounding would show.
MAX_TOTAL = 10**8
#: The terms of a series that are added one by one.
EXACT_TERMS = 1000
NODES, WEIGHTS = np.polynomial.legendre.leggauss(8)


@dataclass(frozen=True)
class NormalLocation(UnboundedFamily):
    """Normal outcomes with a known standard deviation. I(μ) = 1/σ²."""

    sigma: float = 1.0
    lowest_mean = -np.inf

    def __post_init__(self) -> None:
        check.positive("sigma", self.sigma)

    def _log_density(self, x: Floats, mean: Floats) -> Floats:
        return -0.5 * ((x - mean) / self.sigma) ** 2 - np.log(self.sigma * np.sqrt(2 * np.pi))

    def _jeffreys_primitive(self, mean: Floats) -> Floats:
        return mean / self.sigma

    def _log_marginal(self, x: Floats) -> Floats:
        fit = self._log_density(x, x.mean(axis=-1, keepdims=True)).sum(axis=-1)
        return fit + 0.5 * np.log(2 * np.pi / x.shape[-1])

    def _log_truncated(self, n: int, low: float, high: float) -> float:
        return self._log_peak(n) + np.log(high - low)

    def _log_conditional(self, n: int, start: float) -> float:
        return self._log_peak(n)

    def _log_peak(self, n: int) -> float:
        """The density of the average of n outcomes, at its own mean."""
        return 0.5 * np.log(n / (2 * np.pi)) - np.log(self.sigma)


@dataclass(frozen=True)
class Gamma(UnboundedFamily):
    """Positive outcomes with a known shape k. I(μ) = k/μ². Shape 1 is the exponential family."""

    shape: float = 1.0

    def __post_init__(self) -> None:
        check.positive("shape", self.shape)

    def _checked(self, x: ArrayLike) -> Floats:
        x = super()._checked(x)
        check.require(x > 0, "x", x, "be positive")
        return x

    def _log_density(self, x: Floats, mean: Floats) -> Floats:
        k = self.shape
        return k * np.log(k * x / mean) - k * x / mean - np.log(x) - gammaln(k)

    def _jeffreys_primitive(self, mean: Floats) -> Floats:
        return np.sqrt(self.shape) * np.log(mean)

    def _log_marginal(self, x: Floats) -> Floats:
        k, shares = self.shape, x / x.sum(axis=-1, keepdims=True)
        each = k * np.log(shares) - np.log(x) - gammaln(k)
        return each.sum(axis=-1) + gammaln(x.shape[-1] * k) + 0.5 * np.log(k)

    def _log_truncated(self, n: int, low: float, high: float) -> float:
        return self._log_peak(n) + np.log(np.log(high) - np.log(low))

    def _log_conditional(self, n: int, start: float) -> float:
        return self._log_peak(n) - np.log(start)

    def _log_peak(self, n: int) -> float:
        """The density of the logarithm of the average of n outcomes, at ln μ."""
        shape = n * self.shape
        return shape * np.log(shape) - shape - gammaln(shape)


class Counts(UnboundedFamily):
    """Outcomes 0, 1, 2, …. The NML series refuse sums past `MAX_TOTAL`."""

    def _checked(self, x: ArrayLike) -> Floats:
        x = super()._checked(x)
        check.require((x >= 0) & (x % 1 == 0), "x", x, "hold whole numbers, 0 or more")
        return x

    def _log_truncated(self, n: int, low: float, high: float) -> float:
        check.require(n * high <= MAX_TOTAL, "high", high, f"be at most {MAX_TOTAL:,}/n")
        first, last = round(n * low), round(n * high)  # n · 0.07 may round to either side of 7
        first, last = first + (first / n < low), last - (last / n > high)
        return _log_series(lambda total: self._log_total(total, n, total / n), first, last)

    def _log_conditional(self, n: int, start: float) -> float:
        check.require(n * start <= MAX_TOTAL, "x₁", start, f"be at most {MAX_TOTAL:,}/n")

        def term(rest: Floats) -> Floats:
            mean = (start + rest) / n
            return self._log_density(np.asarray(start), mean) + self._log_total(rest, n - 1, mean)

        # The terms gather round n · start, and fall off at least as fast as 1/rest².
        return _log_series(term, 0, 1e12 * n * (start + 1), panel=(start + 1) ** -0.5)

    @abstractmethod
    def _log_total(self, total: Floats, n: int, mean: Floats) -> Floats:
        """ln of the probability that n outcomes add up to `total`."""


@dataclass(frozen=True)
class Poisson(Counts):
    """p_μ(x) = e^−μ μˣ / x!, with I(μ) = 1/μ."""

    def _log_density(self, x: Floats, mean: Floats) -> Floats:
        return xlogy(x, mean) - mean - gammaln(x + 1)

    def _jeffreys_primitive(self, mean: Floats) -> Floats:
        return 2 * np.sqrt(mean)

    def _log_marginal(self, x: Floats) -> Floats:
        shape = x.sum(axis=-1) + 0.5
        return gammaln(shape) - shape * np.log(x.shape[-1]) - gammaln(x + 1).sum(axis=-1)

    def _log_total(self, total: Floats, n: int, mean: Floats) -> Floats:
        return self._log_density(total, n * mean)


@dataclass(frozen=True)
class Geometric(Counts):
    """p_μ(x) = μˣ / (1 + μ)ˣ⁺¹, with I(μ) = 1/(μ(1 + μ))."""

    def _log_density(self, x: Floats, mean: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return -xlog1py(x, 1 / mean) - np.log1p(mean)

    def _jeffreys_primitive(self, mean: Floats) -> Floats:
        return 2 * np.arcsinh(np.sqrt(mean))

    def _log_marginal(self, x: Floats) -> Floats:
        return betaln(x.sum(axis=-1) + 0.5, x.shape[-1])

    def _log_total(self, total: Floats, n: int, mean: Floats) -> Floats:
        ways = -betaln(total + 1, n) - np.log(total + n)
        return ways + n * self._log_density(total / n, mean)


def _log_series(
    log_term: Callable[[Floats], Floats], first: int, last: float, panel: float = 1.0
) -> float:
    """ln Σ exp(log_term(t)) for t from `first` to `last`, for terms that change slowly far out.

    After `EXACT_TERMS` of them, the sum is an integral from t − ½ to t + ½ for each term. It is
    taken by Gauss's rule, on panels of the given width in ln t.
    """
    t = np.arange(first, min(first + EXACT_TERMS, last + 1), dtype=float)
    weights = np.ones(len(t))
    if last >= first + EXACT_TERMS:
        low, high = np.log([t[-1] + 0.5, last + 0.5])
        edges, width = np.linspace(low, high, int((high - low) / panel) + 2, retstep=True)
        nodes = np.exp(edges[:-1, None] + width * (NODES + 1) / 2)
        t, weights = np.append(t, nodes), np.append(weights, nodes * WEIGHTS * width / 2)
    logs = log_term(t)
    top = logs.max(initial=-np.inf)
    return top + np.log(weights @ np.exp(logs - top))
