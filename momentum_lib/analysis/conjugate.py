"""The Bernoulli, geometric, Poisson and multinomial families, each with its conjugate prior.

The posterior then depends on the data only through their sum, so an expectation over sequences
is one over that count. Each family states its prior and its Fisher information in the same
parameter, as (3.54) requires. The families of `universal.families` carry no prior, and take the
mean as their parameter.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from .large_counts import (
    OfCount,
    average_over_counts,
    deviance,
    log_beta_density,
    log_binomial,
    log_gamma_density,
    log_poisson,
    prior_count,
)
from .redundancy import FamilyWithPrior

#: A geometric distribution with a smaller θ has too long a tail to add up.
SMALLEST_GEOMETRIC = 0.001


@dataclass(frozen=True)
class _WithBetaPrior(FamilyWithPrior):
    """A family whose parameter is a chance θ, with a Beta(α, β) prior."""

    alpha: float = 0.5
    beta: float = 0.5

    def __post_init__(self) -> None:
        prior_count("alpha", self.alpha)
        prior_count("beta", self.beta)

    def _checked(self, name: str, theta: ArrayLike) -> Floats:
        return _inner_chances(name, theta, ndim=0)

    def _log_prior(self, theta: Floats) -> Floats:
        return log_beta_density(theta, self.alpha, self.beta)

    def _divergence(self, theta: Floats, other: Floats) -> Floats:
        return deviance(theta, other) + deviance(1 - theta, 1 - other)


class BernoulliWithPrior(_WithBetaPrior):
    """P(1) = θ and P(0) = 1 − θ, with a Beta(α, β) prior: by default Jeffreys'."""

    def _log_fisher(self, theta: Floats) -> Floats:
        return -np.log(theta * (1 - theta))

    def _expected_log_posterior(self, theta: Floats, n: Floats) -> Floats:
        return _average_over_binomial(
            lambda k, n: log_beta_density(theta, k + self.alpha, n - k + self.beta), n, theta
        )


class GeometricWithPrior(_WithBetaPrior):
    """P(x) = θ (1 − θ)^x, the failures before a success, with a Beta(α, β) prior. θ ≥ 0.001."""

    def _checked(self, name: str, theta: ArrayLike) -> Floats:
        chance = super()._checked(name, theta)
        check.require(chance >= SMALLEST_GEOMETRIC, name, theta, f"be {SMALLEST_GEOMETRIC} or more")
        return chance

    def _log_fisher(self, theta: Floats) -> Floats:
        return -np.log(theta**2 * (1 - theta))

    def _expected_log_posterior(self, theta: Floats, n: Floats) -> Floats:
        return average_over_counts(
            lambda k, n: log_beta_density(theta, n + self.alpha, k + self.beta),
            lambda k, n: log_binomial(n, k, theta) + np.log(n / (n + k)),
            n,
            mean=(1 - theta) / theta,
            variance=(1 - theta) / theta**2,
        )

    def _divergence(self, theta: Floats, other: Floats) -> Floats:
        return super()._divergence(theta, other) / theta  # an outcome is 1/θ flips on average


@dataclass(frozen=True)
class PoissonWithPrior(FamilyWithPrior):
    """P(x) = e^−θ θ^x / x!, with a Gamma prior proportional to θ^(α−1) e^(−βθ). θ ≤ 10⁶."""

    alpha: float = 0.5
    beta: float = 0.5

    def __post_init__(self) -> None:
        prior_count("alpha", self.alpha)
        prior_count("beta", self.beta)

    def _checked(self, name: str, theta: ArrayLike) -> Floats:
        mean = check.numbers(name, theta, ndim=0)
        check.require(0 < mean <= 1e6, name, theta, "be positive and at most 1,000,000")
        return mean

    def _log_fisher(self, theta: Floats) -> Floats:
        return -np.log(theta)

    def _log_prior(self, theta: Floats) -> Floats:
        return log_gamma_density(theta, self.alpha, self.beta)

    def _expected_log_posterior(self, theta: Floats, n: Floats) -> Floats:
        return average_over_counts(
            lambda k, n: log_gamma_density(theta, k + self.alpha, n + self.beta),
            lambda k, n: log_poisson(k, n * theta),
            n,
            mean=theta,
            variance=theta,
        )

    def _divergence(self, theta: Floats, other: Floats) -> Floats:
        return deviance(theta, other)


@dataclass(frozen=True)
class MultinomialWithPrior(FamilyWithPrior):
    """θ lists the chance of each category. The prior is Dirichlet(α, …, α): by default Jeffreys'.

    Dirichlet variables are Gamma variables divided by their sum. So the density is a product with
    one factor per category, and its expected logarithm needs only each category's own count.
    """

    categories: int
    alpha: float = 0.5

    def __post_init__(self) -> None:
        object.__setattr__(self, "categories", check.count("categories", self.categories, least=2))
        prior_count("alpha", self.alpha)

    @property
    def dimension(self) -> int:
        return self.categories - 1

    def _checked(self, name: str, theta: ArrayLike) -> Floats:
        chances = _inner_chances(name, theta, ndim=1)
        if len(chances) != self.categories:
            raise ValueError(f"{name} must hold {self.categories} chances, not {len(chances)}")
        return check.distribution(name, chances)

    def _log_fisher(self, theta: Floats) -> Floats:
        return -np.log(theta).sum()

    def _log_prior(self, theta: Floats) -> Floats:
        total = self.categories * self.alpha
        factors = log_gamma_density(theta, self.alpha, total)
        return factors.sum() - log_gamma_density(1, total, total)

    def _expected_log_posterior(self, theta: Floats, n: Floats) -> Floats:
        extra = self.categories * self.alpha

        def factor(chance: Floats) -> Floats:
            return _average_over_binomial(
                lambda k, n: log_gamma_density(chance, k + self.alpha, n + extra), n, chance
            )

        chances, repeats = np.unique(theta, return_counts=True)
        factors = sum(times * factor(p) for p, times in zip(chances, repeats, strict=True))
        return factors - log_gamma_density(1, n + extra, n + extra)

    def _divergence(self, theta: Floats, other: Floats) -> Floats:
        return deviance(theta, other).sum()


def _average_over_binomial(value: OfCount, n: Floats, theta: Floats) -> Floats:
    return average_over_counts(
        value, lambda k, n: log_binomial(k, n - k, theta), n, theta, theta * (1 - theta), most=1
    )


def _inner_chances(name: str, theta: ArrayLike, ndim: int) -> Floats:
    chances = check.numbers(name, theta, ndim)
    check.require((chances > 0) & (chances < 1), name, theta, "lie strictly between 0 and 1")
    return chances
