"""Redundancy: the expected bits that a Bayesian code pays beyond the truth (thesis §3.2).

By Bayes' rule it is

    E log P_θ(Xⁿ)/P_Bayes(Xⁿ) = E log w(θ | Xⁿ)/w(θ).

Here are that definition, Clarke and Barron's formula for it, and the expected lead that follows.
`conjugate` supplies four families.
"""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from .._checks import Floats
from .large_counts import sample_sizes


class FamilyWithPrior(ABC):
    """An exponential family with a prior. θ lies inside the parameter space, never on its edge.

    Results are in bits. n is one sample size or an array of them, from 1 to 10¹⁵.
    """

    def redundancy(self, theta: ArrayLike, n: ArrayLike) -> Floats:
        """The left side of (3.54), exactly.

        >>> from momentum_lib import BernoulliWithPrior
        >>> print(BernoulliWithPrior().redundancy(0.5, n=2).round(4))    # ½ log(2/3) + ½ log 2
        0.2075
        """
        theta, n = self._checked("theta", theta), sample_sizes("n", n)
        return (self._expected_log_posterior(theta, n) - self._log_prior(theta)) / np.log(2)

    def clarke_barron(self, theta: ArrayLike, n: ArrayLike) -> Floats:
        """The right side of (3.54) without its o(1): d/2 log(n/2πe) + log(√|I(θ)| / w(θ)).

        >>> from momentum_lib import BernoulliWithPrior
        >>> print(BernoulliWithPrior().clarke_barron(0.3, n=2).round(4))    # ½ log(π/e)
        0.1044
        """
        theta, n = self._checked("theta", theta), sample_sizes("n", n)
        volume = self.dimension / 2 * np.log(n / (2 * np.pi * np.e))
        return (volume + self._log_fisher(theta) / 2 - self._log_prior(theta)) / np.log(2)

    def divergence(self, theta: ArrayLike, other: ArrayLike) -> float:
        """D(θ ‖ other) for one outcome. It keeps its digits when the two are very close.

        >>> from momentum_lib import GeometricWithPrior
        >>> round(GeometricWithPrior().divergence(0.5, 0.25), 3)    # log(4/3)
        0.415
        """
        nats = self._divergence(self._checked("theta", theta), self._checked("other", other))
        return float(nats / np.log(2))

    def expected_lead(self, theta_star: ArrayLike, n: ArrayLike, theta0: ArrayLike) -> Floats:
        """E[L_rich − L_simple] against the single distribution θ₀: equation (3.59).

        >>> from momentum_lib import BernoulliWithPrior
        >>> print(BernoulliWithPrior().expected_lead(0.55, n=97, theta0=0.6).round(2))
        2.18
        """
        theta, theta0 = self._checked("theta_star", theta_star), self._checked("theta0", theta0)
        return self.redundancy(theta, n) - sample_sizes("n", n) * self.divergence(theta, theta0)

    @property
    def dimension(self) -> int:
        """d, the number of free parameters."""
        return 1

    # What a family must supply, in natural logarithms.

    @abstractmethod
    def _checked(self, name: str, theta: ArrayLike) -> Floats: ...

    @abstractmethod
    def _log_fisher(self, theta: Floats) -> Floats: ...

    @abstractmethod
    def _log_prior(self, theta: Floats) -> Floats: ...

    @abstractmethod
    def _expected_log_posterior(self, theta: Floats, n: Floats) -> Floats: ...

    @abstractmethod
    def _divergence(self, theta: Floats, other: Floats) -> Floats: ...
