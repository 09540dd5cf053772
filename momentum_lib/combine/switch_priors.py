"""Priors w(s) over the switch-point s, the number of outcomes given to the simple model."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import xlog1py, zeta

from .. import _checks as check
from .._checks import Floats


class SwitchPrior(ABC):
    """A distribution on s = 0, 1, 2, … that is positive on one unbroken run of values."""

    def bits(self, s: ArrayLike) -> Floats:
        """−log₂ w(s): the price of naming switch-point s."""
        s = check.numbers("s", s)
        check.require((s >= 0) & (s < np.inf) & (s == np.floor(s)), "s", s, "be 0, 1, 2, …")
        with np.errstate(divide="ignore"):
            return 0.0 - self._log_mass(s)

    def table(self, n: int) -> tuple[Floats, Floats]:
        """log₂ w(s) and log₂ Σ_{t > s} w(t), for s = 0…n."""
        s = np.arange(n + 1.0)
        with np.errstate(divide="ignore"):
            return self._log_mass(s), self._log_later(s)

    @abstractmethod
    def _log_mass(self, s: Floats) -> Floats: ...

    @abstractmethod
    def _log_later(self, s: Floats) -> Floats: ...


@dataclass(frozen=True)
class PowerLawPrior(SwitchPrior):
    """w(s) = (s + 1 − first)^−exponent / ζ(exponent) for s ≥ first.

    >>> PowerLawPrior().bits([0, 99]).round(2)
    array([ 3.4 , 10.71])
    """

    exponent: float = 1.1
    first: int = 0

    def __post_init__(self) -> None:
        exponent = check.positive("exponent", self.exponent)
        check.require(1 < exponent <= 20, "exponent", exponent, "be above 1 and at most 20")
        check.count("first", self.first)

    def _log_mass(self, s: Floats) -> Floats:
        log_mass = -self.exponent * np.log2(self._rank(s)) - np.log2(zeta(self.exponent))
        return np.where(s >= self.first, log_mass, -np.inf)

    def _log_later(self, s: Floats) -> Floats:
        # ζ(exponent, r) is the whole tail from rank r on, but is slow: call it once, at the far
        # end, and add the terms back one by one.
        terms = np.exp2(self._log_mass(s + 1))
        terms[-1] = zeta(self.exponent, self._rank(s[-1] + 1)) / zeta(self.exponent)
        return np.log2(np.cumsum(terms[::-1])[::-1])

    def _rank(self, s: Floats) -> Floats:
        return np.maximum(s + 1 - self.first, 1)


@dataclass(frozen=True)
class GeometricPrior(SwitchPrior):
    """w(s) = rate · (1 − rate)^s: the same chance of switching before every outcome."""

    rate: float

    def __post_init__(self) -> None:
        check.probability("rate", self.rate)
        check.positive("rate", self.rate)

    def _log_mass(self, s: Floats) -> Floats:
        return np.log2(self.rate) + xlog1py(s, -self.rate) / np.log(2)

    def _log_later(self, s: Floats) -> Floats:
        return xlog1py(s + 1, -self.rate) / np.log(2)


@dataclass(frozen=True)
class UniformPrior(SwitchPrior):
    """w(s) = 1/(horizon + 1) for s = 0…horizon: sure to have switched by the horizon."""

    horizon: int

    def __post_init__(self) -> None:
        check.count("horizon", self.horizon, most=10**15)

    def _log_mass(self, s: Floats) -> Floats:
        return np.log2((s <= self.horizon) / (self.horizon + 1))

    def _log_later(self, s: Floats) -> Floats:
        return np.log2(np.maximum(self.horizon - s, 0) / (self.horizon + 1))


#: The prior as printed in §2.2, s^−1.1 / 10.5844. It has no value at s = 0, so it starts at 1.
THESIS_PRIOR = PowerLawPrior(1.1, first=1)

#: The same prior moved down by one, so that "the rich model from the start" is a choice too.
DEFAULT_PRIOR = PowerLawPrior(1.1)


def checked_prior(name: str, prior: SwitchPrior) -> SwitchPrior:
    if not isinstance(prior, SwitchPrior):
        raise ValueError(
            f"{name} must be a PowerLawPrior, GeometricPrior or UniformPrior, but it is {prior!r}"
        )
    return prior
