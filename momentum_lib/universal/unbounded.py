"""Codes for a model whose mean μ has no bound, so that neither NML nor Jeffreys' prior exists:

    ∫ max_μ p_μ(xⁿ) dxⁿ = ∞     and     ∫ √I(μ) dμ = ∞.

One way out is to truncate the range of the mean. Another is to take the first outcome as given,
and code the rest. `families` holds the closed forms for each model, and `luckiness` a third way.
"""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats

LN2 = np.log(2)


class UnboundedFamily(ABC):
    """Independent outcomes from an exponential family, whose best-fitting mean is their average.

    Data `x` are one sequence, or one sequence per row; a codelength is then one number per row.
    Over counts, read every integral over data as a sum.
    """

    #: The lower end of the range of means.
    lowest_mean = 0.0

    def best_fit(self, x: ArrayLike) -> Floats:
        """−log max_μ p_μ(xⁿ): the bits of the best mean in hindsight. It is not a code.

        >>> from momentum_lib import Geometric
        >>> print(Geometric().best_fit([0, 2]))    # mean 1: probabilities 1/2 and 1/8
        4.0
        """
        x = self._checked(x)
        mean = x.sum(axis=-1, keepdims=True) / max(x.shape[-1], 1)
        return (0.0 - self._log_density(x, mean).sum(axis=-1)) / LN2

    def truncated_complexity(self, n: int, low: float, high: float) -> float:
        """log ∫ max_μ p_μ(xⁿ) dxⁿ, over the sequences whose average lies from `low` to `high`.

        >>> from momentum_lib import Geometric
        >>> round(2 ** Geometric().truncated_complexity(1, low=0, high=1), 6)    # 1 + 1/4
        1.25
        """
        n = check.count("n", n, least=1)
        if self.jeffreys_integral(low, high) == np.inf:
            return np.inf
        with np.errstate(divide="ignore"):  # a range that holds no sequence has log 0
            return float(self._log_truncated(n, float(low), float(high)) / LN2)

    def jeffreys_integral(self, low: float, high: float) -> float:
        """∫ √I(μ) dμ from `low` to `high`, where I is the Fisher information.

        >>> from momentum_lib import Poisson
        >>> Poisson().jeffreys_integral(0, 9), Poisson().jeffreys_integral(0, np.inf)
        (6.0, inf)
        """
        start, end = check.numbers("low", low, ndim=0), check.numbers("high", high, ndim=0)
        check.require(start >= self.lowest_mean, "low", low, f"be at least {self.lowest_mean:g}")
        check.require(end > start, "high", high, f"be above low = {low}")
        with np.errstate(divide="ignore"):
            return float(self._jeffreys_primitive(end) - self._jeffreys_primitive(start))

    def conditional_nml(self, x: ArrayLike) -> Floats:
        """Bits for x₂…xₙ given x₁: the best fit to all n, plus log ∫ max_μ p_μ(x₁, z₂…zₙ) dz.

        >>> from momentum_lib import NormalLocation
        >>> print(NormalLocation().conditional_nml([5, 5]).round(4))    # log √(4π)
        1.8257
        """
        x = self._with_start(x)
        starts, which = np.unique(x[..., 0], return_inverse=True)
        if x.shape[-1] == 1:
            return np.zeros_like(x).sum(axis=-1)
        normalisers = np.array([self._log_conditional(x.shape[-1], start) for start in starts])
        return self.best_fit(x) + normalisers[which] / LN2

    def conditional_bayes(self, x: ArrayLike) -> Floats:
        """Bits for x₂…xₙ by Bayes, with Jeffreys' posterior after x₁ as the prior.

        That is −log m(xⁿ)/m(x₁), where m(xⁿ) = ∫ p_μ(xⁿ) √I(μ) dμ.

        >>> from momentum_lib import Poisson
        >>> print(Poisson().conditional_bayes([0, 0, 0, 0]).round(6))    # m = √(π/n)
        1.0
        """
        x = self._with_start(x)
        return (self._log_marginal(x[..., :1]) - self._log_marginal(x)) / LN2

    def _checked(self, x: ArrayLike) -> Floats:
        x = check.numbers("x", x)
        if x.ndim == 0:
            raise ValueError(f"x must be a row of outcomes, or several rows, but it is {x}")
        check.require(np.isfinite(x), "x", x, "be finite")
        return x

    def _with_start(self, x: ArrayLike) -> Floats:
        x = self._checked(x)
        if x.shape[-1] == 0:
            raise ValueError("x must begin with a start-up point, but it is empty")
        return x

    # A family supplies these five. They trust their arguments and use natural logarithms.

    @abstractmethod
    def _log_density(self, x: Floats, mean: Floats) -> Floats:
        """ln p_μ(x), outcome by outcome."""

    @abstractmethod
    def _jeffreys_primitive(self, mean: Floats) -> Floats:
        """A function whose derivative is √I(μ)."""

    @abstractmethod
    def _log_marginal(self, x: Floats) -> Floats:
        """ln m(xⁿ)."""

    @abstractmethod
    def _log_truncated(self, n: int, low: float, high: float) -> float:
        """ln of the truncated NML normaliser."""

    @abstractmethod
    def _log_conditional(self, n: int, start: float) -> float:
        """ln of the conditional NML normaliser, for n ≥ 2."""
