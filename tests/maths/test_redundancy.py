"""Redundancy against sums over sequences and over counts, and against Clarke and Barron."""

from itertools import product

import mpmath
import numpy as np
import pytest
from scipy import stats
from scipy.special import betaln, gammaln, rel_entr

import momentum_lib as ml

PRIORS = [(0.5, 0.5), (3, 0.05), (60, 40)]
CASES = [
    (ml.BernoulliWithPrior(2, 5), 0.55),
    (ml.PoissonWithPrior(2, 0.3), 3),
    (ml.GeometricWithPrior(1, 4), 0.2),
    (ml.MultinomialWithPrior(4, 1.5), [0.1, 0.2, 0.2, 0.5]),
]


@pytest.mark.parametrize("prior", PRIORS)
@pytest.mark.parametrize("theta", [0.001, 0.55, 0.9999])
def test_bernoulli_agrees_with_the_expected_lead(theta, prior):
    got = ml.BernoulliWithPrior(*prior).expected_lead(theta, np.arange(1, 1501), 0.6)
    assert got == pytest.approx(ml.expected_lead(theta, 1500, 1, 0.6, *prior), abs=1e-8)


@pytest.mark.parametrize("alpha", [0.05, 0.5, 7])
def test_multinomial_is_the_sum_over_all_sequences(alpha):
    theta, total = np.array([0.2, 0.2, 0.6]), 0
    for x in product(range(3), repeat=5):
        bayes = np.prod([(x[:i].count(x[i]) + alpha) / (i + 3 * alpha) for i in range(5)])
        total += rel_entr(theta[list(x)].prod(), bayes) / np.log(2)
    assert ml.MultinomialWithPrior(3, alpha).redundancy(theta, 5) == pytest.approx(total, abs=1e-12)


def test_two_categories_are_a_coin():
    n, die, coin = (
        [1, 50, 10**4, 10**12],
        ml.MultinomialWithPrior(2, 3),
        ml.BernoulliWithPrior(3, 3),
    )
    assert die.expected_lead([0.3, 0.7], n, [0.4, 0.6]) == pytest.approx(
        coin.expected_lead(0.3, n, 0.4)
    )


def test_counts_are_sums_over_pairs_of_outcomes():
    x, y = np.ogrid[:150, :150]
    truth = stats.poisson.pmf(x, 2) * stats.poisson.pmf(y, 2)
    bayes = stats.nbinom.pmf(x, 3, 0.5 / 1.5) * stats.nbinom.pmf(y, 3 + x, 1.5 / 2.5)
    expected = rel_entr(truth, bayes).sum() / np.log(2)
    assert ml.PoissonWithPrior(3, 0.5).redundancy(2, 2) == pytest.approx(expected, abs=1e-12)
    truth = 0.3**2 * 0.7 ** (x + y)
    bayes = stats.betanbinom.pmf(x, 1, 3, 0.5) * stats.betanbinom.pmf(y, 1, 4, 0.5 + x)
    expected = rel_entr(truth, bayes).sum() / np.log(2)
    assert ml.GeometricWithPrior(3, 0.5).redundancy(0.3, 2) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(("a", "b"), PRIORS)
@pytest.mark.parametrize("n", [1, 7, 105, 600])
def test_skipping_terms_loses_nothing(n, a, b):
    k = np.arange(30_000)
    for theta in (0.01, 20):
        bayes = a * np.log(b) - gammaln(a) + gammaln(k + a) - (k + a) * np.log(n + b)
        nats = stats.poisson.pmf(k, n * theta) @ (k * np.log(theta) - n * theta - bayes)
        got = ml.PoissonWithPrior(a, b).redundancy(theta, n)
        assert got == pytest.approx(nats / np.log(2), abs=1e-8)
    for theta in (0.05, 0.99):
        truth, bayes = n * np.log(theta) + k * np.log1p(-theta), betaln(n + a, k + b) - betaln(a, b)
        nats = stats.nbinom.pmf(k, n, theta) @ (truth - bayes)
        got = ml.GeometricWithPrior(a, b).redundancy(theta, n)
        assert got == pytest.approx(nats / np.log(2), abs=1e-8)


@pytest.mark.parametrize(("family", "theta"), CASES)
def test_the_remainder_of_clarke_and_barron_falls_as_one_over_n(family, theta):
    n = np.array([1e4, 1e6, 1e15])
    remainder = family.redundancy(theta, n) - family.clarke_barron(theta, n)
    assert remainder[0] / remainder[1] == pytest.approx(100, rel=0.01)
    assert abs(remainder[2]) < 1e-7


def test_jeffreys_prior_gives_the_napkin_constant_for_every_coin():
    for theta in (0.01, 0.6):
        constant = ml.BernoulliWithPrior().clarke_barron(theta, 1)
        assert constant == pytest.approx(0.5 * np.log2(np.pi / (2 * np.e)))
    assert ml.BernoulliWithPrior().redundancy(0.6, 10**6) == pytest.approx(9.5701848, abs=1e-7)


def test_divergence_is_the_sum_over_outcomes():
    x = np.arange(1, 400)
    expected = stats.entropy(stats.geom.pmf(x, 0.2), stats.geom.pmf(x, 0.3), base=2)
    assert ml.GeometricWithPrior().divergence(0.2, 0.3) == pytest.approx(expected)
    expected = stats.entropy(stats.poisson.pmf(range(60), 2), stats.poisson.pmf(range(60), 5), 2)
    assert ml.PoissonWithPrior().divergence(2, 5) == pytest.approx(expected)


def test_a_tiny_divergence_keeps_its_digits():
    with mpmath.workdps(50):
        p, q = mpmath.mpf(0.6 + 1e-8), mpmath.mpf(0.6)
        exact = float(p * mpmath.log(p / q, 2) + (1 - p) * mpmath.log((1 - p) / (1 - q), 2))
    assert ml.BernoulliWithPrior().divergence(0.6 + 1e-8, 0.6) / exact == pytest.approx(1, abs=1e-6)


@pytest.mark.parametrize(("family", "theta"), CASES)
def test_redundancy_is_positive_rises_and_has_the_shape_of_n(family, theta):
    assert np.all(np.diff(family.redundancy(theta, np.arange(1, 300)), prepend=0) > 0)
    assert family.redundancy(theta, [[1, 2], [3, 4]]).shape == (2, 2)
    assert family.redundancy(theta, []).shape == (0,)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: ml.BernoulliWithPrior(0, 1), "alpha is 0"),
        (lambda: ml.PoissonWithPrior(1, -1), "beta is -1"),
        (lambda: ml.GeometricWithPrior(1e300, 1), "alpha must be at most 1,000,000"),
        (lambda: ml.MultinomialWithPrior(1), "categories is 1"),
        (lambda: ml.BernoulliWithPrior().redundancy(1, 10), "theta is 1"),
        (lambda: ml.BernoulliWithPrior().redundancy(0.5, 0), "n is 0"),
        (lambda: ml.BernoulliWithPrior().clarke_barron(0.5, 1e16), r"n is 1e\+16"),
        (lambda: ml.PoissonWithPrior().expected_lead(1, 10, 0), "theta0 is 0"),
        (lambda: ml.PoissonWithPrior().redundancy(1e7, 10), "at most 1,000,000"),
        (lambda: ml.GeometricWithPrior().redundancy(1e-9, 10), "theta is 1e-09"),
        (lambda: ml.MultinomialWithPrior(3).redundancy([0.5, 0.5], 10), "3 chances, not 2"),
        (lambda: ml.MultinomialWithPrior(2).redundancy([0.5, 0.6], 10), "sums to 1.1"),
    ],
)
def test_bad_arguments_are_named(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()
