"""Exact and simulated expectations, against an average over every possible sequence."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import betaln
from scipy.stats import binom

import momentum_lib as ml


def over_all_sequences(measure, thetas, n, theta0=0.6, alpha=0.5, beta=0.5):
    total = 0
    for pairs in product(product(range(len(thetas)), [0, 1]), repeat=n):
        context, y = np.transpose(pairs)
        theta = np.array(thetas)[context]
        chance = np.prod(np.where(y, theta, 1 - theta) / len(thetas))
        simple, rich = ml.fixed_bernoulli(y, theta0), ml.beta_bernoulli(y, alpha, beta, context)
        total += chance * np.cumsum(measure(simple, rich), axis=-1)
    return total


@pytest.mark.parametrize("thetas", [[0.55], [0.0], [1.0], [0.8, 0.8], [0.1, 0.6, 1.0]])
def test_expected_lead_is_the_average_over_all_sequences(thetas):
    expected = over_all_sequences(lambda simple, rich: rich - simple, thetas, 4, 0.3, 2, 0.1)
    result = ml.expected_lead(thetas, 4, theta0=0.3, alpha=2, beta=0.1)
    np.testing.assert_allclose(result, expected, atol=1e-10)


@given(st.floats(0.001, 0.9999), st.integers(1, 3000), st.floats(0.05, 200), st.floats(0.05, 200))
def test_expected_lead_is_the_sum_over_counts(theta, n, alpha, beta):
    k = np.arange(n + 1)
    rich = betaln(alpha, beta) - betaln(k + alpha, n - k + beta)
    expected = binom.pmf(k, n, theta) @ (rich + k * np.log(0.6) + (n - k) * np.log(0.4)) / np.log(2)
    result = ml.expected_lead(theta, n, alpha=alpha, beta=beta)[-1]
    assert result == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    ("theta", "d", "size", "peak", "catch_up", "at_300"),
    [
        (0.55, 1, 2.184150549, 97, 562, 1.491519310),
        (0.65, 1, 2.163766092, 95, 544, 1.428402258),
        (0.5, 1, 1.189726658, 25, 100, -5.115246163),
        (0.7, 1, 1.146176547, 23, 92, -5.630382017),
        (0.59, 1, 4.499407419, 2407, 22832, 3.628854678),
        (0.38, 32, 0.449830740, 143, 186, -4.902130433),
        (0.4, 32, 4.504332998, 197, 358, 2.477785095),
        (0.8, 32, 6.133870428, 106, 279, -1.275730682),
        (0.9999, 32, 2.252560402, 18, 39, -143.524178874),
        (0.65, 32, 69.121647399, 3041, 17380, 35.299455553),
    ],
)
def test_known_curves(theta, d, size, peak, catch_up, at_300):
    lead = ml.expected_lead(theta, 30_000, d)
    found = ml.measure_momentum(lead)
    assert (found.peak, found.catch_up) == (peak, catch_up)
    assert (found.size, lead[299]) == pytest.approx((size, at_300), abs=1e-8)


def test_at_a_million_it_is_clarke_and_barrons_formula():
    formula = 0.5 * np.log2(10**6 * np.pi / (2 * np.e))
    assert ml.expected_lead(0.6, 10**6)[-1] == pytest.approx(formula, abs=1e-6)


@pytest.mark.parametrize(("thetas", "n"), [([0.55], 9), ([0.2, 0.9], 4)])
def test_simulation_is_within_its_standard_error(thetas, n):
    prior = ml.GeometricPrior(0.2)

    def measure(simple, rich):
        bayes = ml.bayes([simple, rich]).bits
        code = ml.switch_point_code(simple, rich, prior).bits
        procedure = ml.switch_point_procedure(simple, rich, prior).bits
        return [code - simple, bayes - simple, procedure - simple, bayes - procedure]

    result = ml.expected_switch_lead(thetas, n, paths=20_000, prior=prior)
    estimates = result, result.bayes, result.procedure, result.gain
    for estimate, exact in zip(estimates, over_all_sequences(measure, thetas, n), strict=True):
        assert np.all(abs(estimate.mean - exact) <= 4 * estimate.stderr + 1e-7)
        assert estimate.stderr.max() < 0.005


def test_the_standard_error_is_the_spread_between_seeds():
    runs = [ml.expected_switch_lead(0.55, 200, paths=100, seed=seed) for seed in range(60)]
    spread = np.std([run.mean[-1] for run in runs], ddof=1)
    assert np.mean([run.stderr[-1] for run in runs]) == pytest.approx(spread, rel=0.3)


def test_a_simulated_lead_is_the_lead_on_that_sample():
    y = ml.sample_bernoulli(0.55, 300, seed=7)
    lead = np.cumsum(ml.beta_bernoulli(y) - ml.fixed_bernoulli(y, 0.6))
    np.testing.assert_allclose(ml.simulate_leads(0.55, 300, paths=50, seed=7)[0], lead)


def test_no_data_give_empty_curves():
    assert ml.expected_lead(0.5, 0).shape == ml.expected_switch_lead(0.5, 0).mean.shape == (0,)
