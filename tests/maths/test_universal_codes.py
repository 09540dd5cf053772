"""Codes from counts, NML and two-part codes, against enumeration and high-precision sums."""

import re
from itertools import product

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import momentum_lib as ml

quick = settings(max_examples=40, derandomize=True, deadline=None)


def counts_of_every_sequence(n, k):
    return np.array([[x.count(j) for j in range(k)] for x in product(range(k), repeat=n)])


def coin_counts(n):
    return np.column_stack([np.arange(n + 1), n - np.arange(n + 1)])


def best_probability(x):
    return np.prod([x.count(symbol) / len(x) for symbol in x])


@pytest.mark.parametrize(("n", "k"), [(0, 3), (1, 1), (5, 1), (1, 7), (2, 2), (9, 2), (4, 5)])
def test_nml_is_the_best_fit_normalised_over_every_sequence(n, k):
    best = np.array([best_probability(x) for x in product(range(k), repeat=n)])
    counts = counts_of_every_sequence(n, k)
    assert ml.multinomial_complexity(n, k) == pytest.approx(np.log2(best.sum()), abs=1e-12)
    np.testing.assert_allclose(2 ** -ml.best_fit_length(counts), best)
    np.testing.assert_allclose(2 ** -ml.nml_length(counts), best / best.sum())


@pytest.mark.parametrize(
    ("n", "k", "bits"),
    [
        (10, 2, 2.220396726),
        (100, 2, 3.723554262),
        (50, 10, 19.097800417),
        (500, 100, 207.790527054),
        (10**6, 100, 729.851381330),
        (10**8, 100, 1058.292719782),
    ],
)
def test_complexity_has_its_known_values(n, k, bits):
    assert ml.multinomial_complexity(n, k) == pytest.approx(bits, abs=1e-8)


@pytest.mark.parametrize(("n", "k"), [(3, 10**5), (121, 2), (2000, 2), (2000, 3), (1500, 4000)])
def test_complexity_agrees_with_a_sum_that_uses_no_recurrence_and_drops_no_term(n, k):
    with mpmath.workdps(30):
        term = total = mpmath.mpf(1)
        for j in range(n):
            term *= mpmath.mpf((n - j) * (k - 1 + j)) / (n * (j + 1))
            total += term
        expected = float(mpmath.log(total, 2))
    assert ml.multinomial_complexity(n, k) == pytest.approx(expected, rel=1e-11)


def test_complexity_meets_its_expansion_at_the_largest_n():
    n = 10**10
    expansion = np.sqrt(np.pi * n / 2) + 2 / 3 + np.sqrt(2 * np.pi / n) / 24
    assert ml.multinomial_complexity(n, 2) == pytest.approx(np.log2(expansion), abs=1e-10)


@pytest.mark.parametrize("prior", [0.5, 1, (0.2, 3, 7)])
def test_bayes_is_a_distribution(prior):
    assert np.sum(2 ** -ml.bayes_length(counts_of_every_sequence(5, 3), prior)) == pytest.approx(1)


@quick
@given(
    y=st.lists(st.integers(0, 1), max_size=40),
    prior=st.tuples(*[st.sampled_from([1e-300, 1e-9, 0.05, 0.5, 1, 60, 1e15, 1e300])] * 2),
    theta=st.sampled_from([0, 0.3, 0.9999, 1]),
)
def test_lengths_from_counts_are_the_totals_of_the_predictors(y, prior, theta):
    counts = sum(y), len(y) - sum(y)
    learned, fixed = ml.beta_bernoulli(y, *prior).sum(), ml.fixed_bernoulli(y, theta).sum()
    assert ml.bayes_length(counts, prior) == pytest.approx(learned, abs=1e-9)
    assert ml.iid_length(counts, [theta, 1 - theta]) == pytest.approx(fixed)


def test_bayes_is_the_integral():
    def density(theta):
        return theta ** (3 + 2 - 1) * (1 - theta) ** (4 + 5 - 1) / mpmath.beta(2, 5)

    assert 2 ** -ml.bayes_length([3, 4], (2, 5)) == pytest.approx(mpmath.quad(density, [0, 1]))


def test_jeffreys_follows_nml_except_for_half_a_bit_at_the_boundary():
    counts = np.array([[5, 5], [1, 9], [0, 10]]) * 10**7
    gap = ml.bayes_length(counts) - ml.nml_length(counts)
    np.testing.assert_allclose(gap, [0, 0, 0.5], atol=1e-3)


@quick
@given(n=st.integers(0, 300), prior=st.tuples(*[st.floats(0.05, 200)] * 2), m=st.integers(1, 60))
def test_no_code_has_less_worst_case_regret_than_nml(n, prior, m):
    counts = coin_counts(n)
    for lengths in ml.bayes_length(counts, prior), ml.two_part_length(counts, ml.fisher_grid(m)):
        regret = lengths - ml.best_fit_length(counts)
        assert regret.min() >= -1e-9
        assert regret.max() >= ml.multinomial_complexity(n, 2) - 1e-9


@quick
@given(grid=st.lists(st.floats(0, 1), min_size=1, max_size=8), n=st.integers(0, 12))
def test_the_two_part_code_names_the_best_coin_of_any_grid(grid, n):
    for ones, zeros in coin_counts(n):
        y = [1] * ones + [0] * zeros
        best = min(ml.fixed_bernoulli(y, theta).sum() for theta in grid)
        named = ml.two_part_estimate([ones, zeros], grid)
        assert named in grid
        assert ml.fixed_bernoulli(y, named).sum() == pytest.approx(best)
        assert ml.two_part_length([ones, zeros], grid) == pytest.approx(np.log2(len(grid)) + best)


def test_a_two_part_code_is_defective_and_longer_than_the_mixture():
    counts, grid = counts_of_every_sequence(8, 2), ml.uniform_grid(4)
    mixture = np.mean([2 ** -ml.iid_length(counts, [theta, 1 - theta]) for theta in grid], axis=0)
    assert mixture.sum() == pytest.approx(1)
    assert np.all(2 ** -ml.two_part_length(counts, grid) < mixture)


def test_the_fisher_grid_takes_equal_steps_in_fisher_distance():
    grid = ml.fisher_grid(7)
    steps = [
        float(mpmath.quad(lambda theta: (theta * (1 - theta)) ** -0.5, grid[i : i + 2]))
        for i in range(6)
    ]
    np.testing.assert_allclose(steps, np.pi / 7)


def test_the_code_for_the_integers_is_complete_and_takes_any_size():
    assert sum(2 ** -ml.integer_length(i) for i in range(1, 1000)) == pytest.approx(1 - 1 / 1000)
    assert ml.integer_length(2**5000) == pytest.approx(10_000)
    assert ml.integer_length(np.uint8(255)) == pytest.approx(np.log2(255 * 256))


@pytest.mark.parametrize(
    "length",
    [
        ml.best_fit_length,
        ml.bayes_length,
        ml.nml_length,
        lambda counts: ml.iid_length(counts, [0.6, 0.4]),
        lambda counts: ml.two_part_length(counts, [0.3]),
    ],
)
def test_many_sequences_at_once_are_each_coded_as_if_alone(length):
    counts = np.random.default_rng(0).integers(0, 9, (3, 4, 2)).astype(float)
    counts.flags.writeable = False
    np.testing.assert_allclose(length(counts), [[length(pair) for pair in row] for row in counts])
    assert length([0, 0]) == 0
    assert length(np.empty((0, 2))).shape == (0,)


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (ml.multinomial_complexity, (-1, 2), "n is -1"),
        (ml.multinomial_complexity, (2.5, 2), "n is 2.5"),
        (ml.multinomial_complexity, (10**11, 2), "n is 100000000000"),
        (ml.multinomial_complexity, (5, 0), "k is 0"),
        (ml.multinomial_complexity, (5, 10**7), "k is 10000000"),
        (ml.best_fit_length, ([3, -1],), "counts[1] is -1"),
        (ml.best_fit_length, ([0.5, 0.5],), "counts[0] is 0.5"),
        (ml.nml_length, ([1, np.nan],), "counts[1] is nan"),
        (ml.nml_length, ([1, np.inf],), "counts[1] is inf"),
        (ml.nml_length, (7,), "it is 7"),
        (ml.nml_length, ([],), "it is []"),
        (ml.nml_length, ([10**10, 1],), "total of counts is 10000000001"),
        (ml.bayes_length, ([1, 2], 0), "prior is 0"),
        (ml.bayes_length, ([1, 2], 1e-320), "prior is 1e-320"),
        (ml.bayes_length, ([1, 2], 1e308), "prior is 1e+308"),
        (ml.bayes_length, ([1, 2], [1, 1, 1]), "one value or 2 values"),
        (ml.iid_length, ([1, 2], [0.5, 0.6]), "sums to 1.1"),
        (ml.iid_length, ([1, 2, 3], [0.5, 0.5]), "counts has 3"),
        (ml.two_part_length, ([1, 2, 3], [0.5]), "shape (3,)"),
        (ml.two_part_length, ([1, 2], []), "at least one coin"),
        (ml.two_part_length, ([1, 2], [1.5]), "grid[0] is 1.5"),
        (ml.fisher_grid, (0,), "m is 0"),
        (ml.integer_length, (0,), "i is 0"),
        (ml.integer_length, (1.5,), "i is 1.5"),
    ],
)
def test_bad_input_is_refused_by_name(function, arguments, complaint):
    with pytest.raises(ValueError, match=re.escape(complaint)):
        function(*arguments)
