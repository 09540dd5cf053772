"""Every closed form for the unbounded families, against summation or integration of its
definition with scipy's own densities."""

from itertools import product

import mpmath
import numpy as np
import pytest
from scipy import stats
from scipy.integrate import quad
from scipy.special import lambertw

import momentum_lib as ml

NORMAL, GAMMA, EXPONENTIAL = ml.NormalLocation(1.7), ml.Gamma(2.5), ml.Gamma()
POISSON, GEOMETRIC = ml.Poisson(), ml.Geometric()

DENSITY = {
    NORMAL: lambda x, mean: stats.norm.pdf(x, mean, 1.7),
    GAMMA: lambda x, mean: stats.gamma.pdf(x, 2.5, scale=mean / 2.5),
    EXPONENTIAL: lambda x, mean: stats.expon.pdf(x, scale=mean),
    POISSON: stats.poisson.pmf,
    GEOMETRIC: lambda x, mean: stats.nbinom.pmf(x, 1, 1 / (1 + mean)),
}
#: In an exponential family, the Fisher information for the mean is one over the variance.
VARIANCE = {
    NORMAL: lambda mean: 1.7**2,
    GAMMA: lambda mean: mean**2 / 2.5,
    EXPONENTIAL: lambda mean: mean**2,
    POISSON: lambda mean: mean,
    GEOMETRIC: lambda mean: mean * (1 + mean),
}

families = pytest.mark.parametrize("family", DENSITY, ids=repr)
densities = pytest.mark.parametrize("family", [NORMAL, GAMMA, EXPONENTIAL], ids=repr)
counts = pytest.mark.parametrize("family", [POISSON, GEOMETRIC], ids=repr)


def best_probability(family, x):
    x = np.asarray(x)
    return DENSITY[family](x, x.mean(axis=-1, keepdims=True)).prod(axis=-1)


def gauss(low, high, points=200):
    nodes, weights = np.polynomial.legendre.leggauss(points)
    return low + (high - low) * (nodes + 1) / 2, weights * (high - low) / 2


@families
def test_best_fit_is_the_maximum_of_the_likelihood(family):
    x, means = np.array([3, 1, 7, 2]), np.linspace(0.25, 10, 40)
    likelihood = DENSITY[family](x, means[:, None]).prod(axis=1)
    assert family.best_fit(x) == pytest.approx(-np.log2(likelihood.max()))


@families
def test_jeffreys_integral(family):
    expected = quad(lambda mean: VARIANCE[family](mean) ** -0.5, 0.3, 40)[0]
    assert family.jeffreys_integral(0.3, 40) == pytest.approx(expected)


@families
def test_both_integrals_diverge_and_grow_alike(family):
    assert family.jeffreys_integral(1, np.inf) == np.inf
    assert family.truncated_complexity(5, 1, np.inf) == np.inf
    for high in (10, 1000):
        asymptote = np.log2(np.sqrt(10_000 / (2 * np.pi)) * family.jeffreys_integral(1, high))
        assert family.truncated_complexity(10_000, 1, high) == pytest.approx(asymptote, abs=1e-3)


def test_gamma_diverges_at_zero_too():
    assert GAMMA.truncated_complexity(3, 0, 1) == GAMMA.jeffreys_integral(0, 1) == np.inf


@densities
def test_truncated_complexity_by_integration_over_pairs(family):
    (means, outer), (steps, inner) = gauss(0.5, 6), gauss(-1, 1)
    reach = np.full_like(means, 15) if family == NORMAL else means
    gaps = reach[:, None] * steps
    pairs = np.stack([means[:, None] + gaps, means[:, None] - gaps], axis=-1)
    total = 2 * (outer * reach) @ best_probability(family, pairs) @ inner
    assert family.truncated_complexity(2, 0.5, 6) == pytest.approx(np.log2(total), abs=1e-7)


@counts
@pytest.mark.parametrize(("low", "high"), [(0, 4), (1, 3), (0.4, 2.5)])
def test_truncated_complexity_by_listing_the_sequences(family, low, high):
    kept = [x for x in product(range(13), repeat=3) if low <= np.mean(x) <= high]
    expected = np.log2(best_probability(family, kept).sum())
    assert family.truncated_complexity(3, low, high) == pytest.approx(expected)


@pytest.mark.parametrize("last", [999, 1000, 1001, 200_000])
def test_a_long_series_agrees_with_adding_every_term(last):
    total = np.arange(last + 1)
    poisson, geometric = (
        stats.poisson.pmf(total, total),
        stats.nbinom.pmf(total, 8, 8 / (8 + total)),
    )
    for family, terms in ((POISSON, poisson), (GEOMETRIC, geometric)):
        expected = np.log2(terms.sum())
        assert family.truncated_complexity(8, 0, last / 8) == pytest.approx(expected, abs=1e-7)


def test_the_ends_of_a_range_are_kept_whatever_the_rounding():
    total = np.arange(7, 30)  # 100 · 0.07 > 7 and 100 · 0.29 < 29 in floating point
    expected = np.log2(stats.poisson.pmf(total, total).sum())
    assert POISSON.truncated_complexity(100, 0.07, 0.29) == pytest.approx(expected)
    assert POISSON.truncated_complexity(1, 0.2, 0.8) == -np.inf


@families
def test_conditional_bayes_by_integration_over_the_mean(family):
    def marginal(x):
        def integrand(mean):
            return DENSITY[family](np.array(x), mean).prod() / np.sqrt(VARIANCE[family](mean))

        return quad(integrand, family.lowest_mean, np.inf, epsabs=0, epsrel=1e-7)[0]

    expected = -np.log2(marginal([3, 1, 7, 2]) / marginal([3]))
    assert family.conditional_bayes([3, 1, 7, 2]) == pytest.approx(expected)


@densities
def test_conditional_nml_by_integration_over_the_next_two_outcomes(family):
    z, weights = gauss(-25, 25, 300)
    if family != NORMAL:
        z, weights = np.exp(z), np.exp(z) * weights
    sequences = np.stack(np.broadcast_arrays(1.5, z[:, None], z), axis=-1)
    normaliser = weights @ best_probability(family, sequences) @ weights
    expected = -np.log2(best_probability(family, [1.5, 0.4, 3]) / normaliser)
    assert family.conditional_nml([1.5, 0.4, 3]) == pytest.approx(expected)


@pytest.mark.parametrize("start", [0, 1, 6])
def test_poisson_conditional_nml_by_listing_the_sequences(start):
    sequences = np.array([(start, *rest) for rest in product(range(130), repeat=2)])
    best = best_probability(POISSON, sequences)
    np.testing.assert_allclose(2 ** -POISSON.conditional_nml(sequences), best / best.sum())


@pytest.mark.parametrize(("n", "start"), [(2, 0), (2, 5), (7, 3), (40, 12)])
def test_geometric_conditional_nml_against_an_accelerated_series(n, start):
    def term(rest):
        total = rest + start
        ways = mpmath.binomial(rest + n - 2, n - 2)
        return ways * (total / (total + n)) ** total * (n / (total + n)) ** n

    with mpmath.workdps(30):
        head = mpmath.fsum(term(mpmath.mpf(rest)) for rest in range(100))
        normaliser = head + mpmath.sumem(term, [100, mpmath.inf])
    x = [start] + [2] * (n - 1)
    regret = GEOMETRIC.conditional_nml(x) - GEOMETRIC.best_fit(x)
    assert regret == pytest.approx(np.log2(float(normaliser)), abs=1e-7)


@pytest.mark.parametrize(("n", "start"), [(500, 4), (3, 400), (2, 20_000)])
def test_poisson_conditional_nml_where_the_series_peaks_far_out(n, start):
    total = start + np.arange(100_000)
    normaliser = stats.poisson.pmf(total, total) @ stats.binom.pmf(start, total, 1 / n)
    x = np.full(n, start)
    regret = POISSON.conditional_nml(x) - POISSON.best_fit(x)
    assert regret == pytest.approx(np.log2(normaliser), abs=1e-4 if start == 400 else 1e-7)


def test_the_normal_example():
    x = [0.3, -1.2, 0.8, 2.0, -0.4]
    assert ml.NormalLocation().conditional_nml(x) == pytest.approx(10.7054797266, abs=1e-9)
    assert ml.NormalLocation().conditional_bayes(x) == pytest.approx(10.7054797266, abs=1e-9)


@densities
def test_the_two_conditional_codes_are_equal_for_densities(family):
    x = np.random.default_rng(0).exponential(3, (20, 9))
    np.testing.assert_allclose(family.conditional_nml(x), family.conditional_bayes(x))


@counts
def test_for_counts_they_meet_only_in_the_limit(family):
    x = np.random.default_rng(0).poisson(4, 10**6)
    gaps = [family.conditional_nml(x[:n]) - family.conditional_bayes(x[:n]) for n in (5, 10**6)]
    assert abs(gaps[0]) > 1e-3 and abs(gaps[1]) < 1e-5


def test_on_zeros_they_stay_half_a_bit_apart():
    for n in (2, 50, 10**6):
        tree = -lambertw(-(1 - 1 / n) / np.e).real  # Σ tᵗ zᵗ / t! = 1 / (1 − tree(z))
        assert POISSON.conditional_nml(np.zeros(n)) == pytest.approx(-np.log2(1 - tree), abs=1e-6)
    gap = POISSON.conditional_nml(np.zeros(n)) - POISSON.conditional_bayes(np.zeros(n))
    assert gap == pytest.approx(-0.5, abs=1e-3)


@families
def test_rows_are_separate_sequences_and_nothing_costs_nothing(family):
    x = np.array([[3.0, 1, 4], [1, 5, 9], [3, 6, 5]])
    x.flags.writeable = False
    for code in (family.best_fit, family.conditional_nml, family.conditional_bayes):
        np.testing.assert_allclose(code(x), [code(row) for row in x])
    assert family.best_fit([]) == family.conditional_nml([2]) == family.conditional_bayes([2]) == 0


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: POISSON.best_fit([1, 2.5]), r"x\[1\] is 2.5"),
        (lambda: GEOMETRIC.conditional_nml([-1, 2]), r"x\[0\] is -1"),
        (lambda: GAMMA.conditional_bayes([1, 0]), "x must be positive"),
        (lambda: NORMAL.best_fit([np.nan]), "x must be finite"),
        (lambda: NORMAL.best_fit(3), "x must be a row"),
        (lambda: NORMAL.conditional_nml([]), "start-up point"),
        (lambda: POISSON.conditional_nml([10**9, 1]), "x₁ must be at most"),
        (lambda: POISSON.truncated_complexity(10, 0, 1e9), "high must be at most"),
        (lambda: POISSON.truncated_complexity(0, 0, 1), "n is 0"),
        (lambda: POISSON.jeffreys_integral(-1, 1), "low is -1"),
        (lambda: NORMAL.jeffreys_integral(2, 1), "high is 1"),
        (lambda: ml.NormalLocation(0), "sigma is 0"),
        (lambda: ml.Gamma(-2), "shape is -2"),
    ],
)
def test_bad_input_is_refused(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()
