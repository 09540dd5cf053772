"""Theorem 3.1.1's probabilities, against every sequence, 40 digits, and the proof's own bounds."""

from itertools import product

import mpmath
import numpy as np
import pytest
from scipy.special import betaln
from scipy.stats import binom, norm

import momentum_lib as ml
from momentum_lib.analysis.probability import _lead

PRIORS = [(0.5, 0.5), (1, 1), (60, 40), (0.05, 200)]


def plain_leads(n, theta0=0.6, alpha=0.5, beta=0.5):
    k = np.arange(n + 1)
    rich = betaln(alpha, beta) - betaln(k + alpha, n - k + beta)
    return (rich + k * np.log(theta0) + (n - k) * np.log1p(-theta0)) / np.log(2)


@pytest.mark.parametrize("prior", PRIORS)
@pytest.mark.parametrize("theta0", [0, 0.1, 0.5, 0.6, 1])
def test_probabilities_are_sums_over_all_sequences(theta0, prior):
    ys = np.array(list(product([0, 1], repeat=7)))
    leads = np.cumsum([ml.beta_bernoulli(y, *prior) - ml.fixed_bernoulli(y, theta0) for y in ys], 1)
    for theta, c in product([0, 0.3, 1], [-1, 0, 0.4, 50]):
        chance = np.where(ys, theta, 1 - theta).prod(axis=1)
        ahead, behind = leads > c + 1e-9, leads < -1e-9
        got = ml.lead_probability(theta, range(1, 8), c, theta0, *prior)
        assert got == pytest.approx(chance @ ahead, abs=1e-12)
        got = ml.behind_probability(theta, range(1, 8), theta0, *prior)
        assert got == pytest.approx(chance @ behind, abs=1e-12)
        got = ml.momentum_probability(theta, 3, [4, 5, 6, 7], c, theta0, *prior)
        assert got == pytest.approx(chance @ (ahead[:, [2]] & behind[:, 3:]), abs=1e-12)


@pytest.mark.parametrize("prior", PRIORS)
@pytest.mark.parametrize(("theta", "n1", "n2"), [(0.55, 100, 800), (0.63, 900, 1500)])
def test_it_is_the_double_sum_over_counts(theta, n1, n2, prior):
    first, rest = np.ogrid[: n1 + 1, : n2 - n1 + 1]
    chance = binom.pmf(first, n1, theta) * binom.pmf(rest, n2 - n1, theta)
    ahead, behind = plain_leads(n1, 0.6, *prior) > 0.3, plain_leads(n2, 0.6, *prior) < 0
    expected = chance[ahead[first] & behind[first + rest]].sum()
    assert ml.momentum_probability(theta, n1, n2, 0.3, 0.6, *prior) == pytest.approx(expected)


def test_known_values():
    assert ml.momentum_probability(0.55, 100, 800, 1) == pytest.approx(0.4296811637, abs=1e-10)
    edge = ml.momentum_probability(0.6 * 2**0.001, 1000, [1e6, 1e7, 1e8, 1e9], 3)
    assert edge == pytest.approx([0.00158, 0.0767, 0.92411, 0.92413], abs=5e-5)


@pytest.mark.parametrize("n", [39, 10**4, 10**9, 10**15])
def test_the_lead_keeps_its_digits(n):
    for k in (0, int(0.6 * n), int(0.6 * n + 2 * n**0.5), n):
        with mpmath.workdps(50):
            half, theta0 = mpmath.mpf(0.5), mpmath.mpf(0.6)
            simple = theta0**k * (1 - theta0) ** (n - k)
            exact = mpmath.log(simple * mpmath.pi / mpmath.beta(k + half, n - k + half), 2)
        assert _lead(k, n, 0.6, 0.5, 0.5) == pytest.approx(float(exact), rel=1e-12, abs=1e-7)


@pytest.mark.parametrize("prior", [*PRIORS, (10**6, 10**6)])
def test_the_lead_is_the_difference_of_two_codelengths(prior):
    ones = np.arange(201)
    counts = np.column_stack([ones, 200 - ones])
    expected = ml.bayes_length(counts, prior) - ml.iid_length(counts, [0.6, 0.4])
    assert _lead(ones, 200, 0.6, *prior) == pytest.approx(expected, abs=1e-7)


def test_the_largest_samples_follow_the_normal_curve():
    n, shift = 10**15, 6
    theta = 0.6 + shift * np.sqrt(0.24 / n)
    z = np.sqrt(np.log(np.pi * n / 2))
    behind = norm.sf(z - shift) + norm.cdf(-z - shift)
    assert ml.behind_probability(theta, n) == pytest.approx(behind, abs=1e-6)
    both = behind * ml.lead_probability(theta, 100, 2)  # so early a start is all but independent
    assert ml.momentum_probability(theta, 100, n, 2) == pytest.approx(both, abs=1e-6)


@pytest.mark.parametrize(("theta", "n"), [(0.3, 50), (1e-6, 10**6), (0.9999, 10**5), (0.6, 10**7)])
def test_likely_counts_are_binomial_and_miss_nothing(theta, n):
    ones, chance = ml.likely_counts(theta, n)
    assert chance == pytest.approx(binom.pmf(ones, n, theta), rel=1e-8)
    assert binom.cdf(ones[0] - 1, n, theta) + binom.sf(ones[-1], n, theta) < 1e-20


@pytest.mark.parametrize("theta0", [0.05, 0.5, 0.6])
@pytest.mark.parametrize("n", [1, 2, 30, 1000])
def test_the_steps_of_the_proof_hold_at_every_sample_size(n, theta0):
    ones = np.arange(n + 1)
    lead, c = plain_leads(n, theta0), 0.5
    regret = lead + n * ml.bernoulli_divergence(ones / n, theta0)
    floor = 0.5 * np.log2(np.pi * n / 2)
    assert np.all((floor < regret) & (regret < 0.5 * np.log2(n) + 1 + 1e-9))
    for theta in ml.psi_interval(n, theta0):
        assert np.all(lead > floor - 1 - n * ml.bernoulli_divergence(ones / n, theta))
        assert 1 - ml.lead_probability(theta, n, c, theta0) <= 2 * 2 ** (c + 1 - floor)


def test_psi_is_where_the_truth_wins_at_most_one_bit():
    low, high = ml.psi_interval(50)
    for theta, y in [(low, [0] * 50), (high, [1] * 50)]:
        assert np.sum(ml.fixed_bernoulli(y, 0.6) - ml.fixed_bernoulli(y, theta)) == pytest.approx(1)


def test_the_worst_truth_in_psi_is_at_an_end():
    chances = [ml.lead_probability(t, 200, 2) for t in np.linspace(*ml.psi_interval(200), 21)]
    assert min(chances) == min(chances[0], chances[-1])


def test_each_sample_size_may_have_its_own_truths():
    sizes = [10, 200, 5000]
    each = [[ml.lead_probability(t, n, 1) for t in ml.psi_interval(n)] for n in sizes]
    assert pytest.approx(np.array(each)) == ml.lead_probability(ml.psi_interval(sizes), sizes, 1).T


def test_no_single_n2_serves_all_of_psi():
    assert np.all(ml.momentum_probability(0.6, 1000, np.logspace(4, 15, 12).round(), 3) < 2**-3)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((1.2, 10, 20, 1), "theta_star is 1.2"),
        ((0.5, 0, 20, 1), "n1 is 0"),
        ((0.5, 10**9 + 1, 10**12, 1), "n1 is 1000000001"),
        ((0.5, 10, 10, 1), "n2 is 10"),
        ((0.5, 10, [20, 20.5], 1), r"n2\[1\] is 20.5"),
        ((0.5, 10, 10**30, 1), "n2 must be a whole number from 11 to 1,000,000,000,000,000"),
        ((0.5, 10, 20, np.nan), "c is nan"),
        ((0.5, 10, 20, 1, -1), "theta0 is -1"),
        ((0.5, 10, 20, 1, 0.6, 0), "alpha is 0"),
        ((0.5, 10, 20, 1, 0.6, 1, 1e300), "beta must be at most 1,000,000"),
    ],
)
def test_bad_arguments_are_named(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        ml.momentum_probability(*arguments)


def test_truths_and_sample_sizes_must_fit_together():
    with pytest.raises(ValueError, match=r"theta_star and n .* \(2,\) and \(3,\)"):
        ml.behind_probability([0.5, 0.6], [1, 2, 3])


def test_no_sample_sizes_give_no_probabilities():
    assert ml.momentum_probability(0.5, 10, [], 1).shape == ml.lead_probability(0.5, [], 1).shape
    assert ml.behind_probability(0.5, []).shape == (0,)
