"""Sampling and the Bernoulli predictors, against integrals and scipy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, special, stats

import momentum_lib as ml

TEN = [1, 0, 1, 1, 0, 0, 0, 1, 0, 0]
shapes = st.floats(0.05, 200)


def test_ten_outcomes():
    assert ml.fixed_bernoulli(TEN, 0.6).sum() == pytest.approx(10.8794309460, abs=1e-9)
    assert ml.beta_bernoulli(TEN).sum() == pytest.approx(11.7332134593, abs=1e-9)


def test_the_total_is_the_integral_over_the_prior():
    mixture, _ = integrate.quad(lambda t: t**4 * (1 - t) ** 6 * stats.beta.pdf(t, 2, 3), 0, 1)
    assert ml.beta_bernoulli(TEN, 2, 3).sum() == pytest.approx(-np.log2(mixture))


def test_a_million_outcomes_lose_no_accuracy():
    y = ml.sample_bernoulli(0.3, 10**6, seed=1)
    nats = special.betaln(0.5, 0.5) - special.betaln(y.sum() + 0.5, len(y) - y.sum() + 0.5)
    assert ml.beta_bernoulli(y).sum() == pytest.approx(nats / np.log(2), abs=1e-6)


@given(st.lists(st.tuples(st.booleans(), st.sampled_from(["a", "b", "µ"])), min_size=1), shapes)
def test_each_context_learns_alone(pairs, alpha):
    y, context = map(np.array, zip(*pairs, strict=True))
    bits = ml.beta_bernoulli(y, alpha, 2, context)
    for label in set(context):
        here = context == label
        np.testing.assert_allclose(bits[here], ml.beta_bernoulli(y[here], alpha, 2))


def test_many_contexts_are_kept_apart():
    labels = np.tile(np.arange(70_000), 2)
    bits = ml.beta_bernoulli(np.ones(len(labels)), context=labels)
    np.testing.assert_allclose(bits, np.repeat([1, np.log2(4 / 3)], 70_000))


def test_a_sure_coin_pays_nothing_or_everything():
    assert ml.fixed_bernoulli([1, 0], 1).tolist() == [0, np.inf]


@given(st.floats(0.01, 0.99), shapes, shapes)
def test_density(theta, alpha, beta):
    assert ml.beta_density(theta, alpha, beta) == pytest.approx(stats.beta.pdf(theta, alpha, beta))


def test_a_sample_morphs_with_theta_and_grows_with_n():
    low, high = ml.sample_bernoulli(0.3, 10_000, 5), ml.sample_bernoulli(0.4, 20_000, 5)
    assert np.all(low <= high[:10_000])
    assert stats.binomtest(low.sum(), 10_000, 0.3).pvalue > 0.01
    assert not ml.sample_bernoulli(0, 99, 5).any() and ml.sample_bernoulli(1, 99, 5).all()
