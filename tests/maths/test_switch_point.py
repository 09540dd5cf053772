"""Bayes and the Switch-Point code, against equation (2.1) summed term by term in 40 digits."""

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import momentum_lib as ml

TEN = [1, 0, 1, 1, 0, 0, 0, 1, 0, 0]
WEIGHTS = {
    ml.PowerLawPrior(): lambda s: (s + 1) ** -mpmath.mpf(1.1) / mpmath.zeta(1.1),
    ml.PowerLawPrior(2): lambda s: 6 / (mpmath.pi * (s + 1)) ** 2,
    ml.THESIS_PRIOR: lambda s: s and s ** -mpmath.mpf(1.1) / mpmath.zeta(1.1),
    ml.GeometricPrior(0.25): lambda s: 0.25 * 0.75**s,
    ml.GeometricPrior(1): lambda s: int(s == 0),
    ml.UniformPrior(3): lambda s: (s <= 3) / 4,
    ml.UniformPrior(63): lambda s: 1 / 64,
}


def two_rows(loss):
    return st.lists(st.tuples(loss, loss), min_size=1, max_size=10).map(np.transpose)


finite = two_rows(st.floats(0, 40))
some_infinite = two_rows(st.one_of(st.floats(0, 8), st.floats(0, 3000), st.just(np.inf)))


@mpmath.workdps(40)
def by_definition(simple, rich, weight):
    """The codelength, and each term's share with the one for all s > n last."""
    n = len(simple)
    weights = [weight(s) for s in range(n + 1)]
    weights.append(1 - mpmath.fsum(weights))
    bits = [mpmath.fsum([*simple[:s], *rich[s:]]) for s in range(n + 2)]
    terms = [w * mpmath.mpf(2) ** -b for w, b in zip(weights, bits, strict=True)]
    total = mpmath.fsum(terms)
    return float(-mpmath.log(total, 2)), [float(term / (total or 1)) for term in terms]


def test_ten_outcomes():
    pair = ml.fixed_bernoulli(TEN, 0.6), ml.beta_bernoulli(TEN)
    results = ml.bayes(pair), ml.switch_point_code(*pair), ml.switch_point_procedure(*pair)
    expected = [11.2440646510, 10.9087001473, 11.1234047642]
    assert [result.bits.sum() for result in results] == pytest.approx(expected, abs=1e-9)
    assert [len(result.weights) for result in results] == [2, 2, 3]


def test_the_code_carries_on_after_the_rich_model_fails():
    pair = [1, 1, 1, 1], [0.5, np.inf, 0.5, 0.5]
    assert ml.bayes(pair).bits.sum() == pytest.approx(5)
    assert ml.switch_point_code(*pair).bits.sum() == pytest.approx(4.1549245096)


@pytest.mark.parametrize("prior", WEIGHTS, ids=repr)
@given(losses=some_infinite)
def test_code_and_posterior_are_equation_2_1(prior, losses):
    bits, shares = by_definition(*losses, WEIGHTS[prior])
    assert ml.switch_point_code(*losses, prior).bits.sum() == pytest.approx(bits, abs=1e-8)
    if bits < np.inf:
        mass, later = ml.switch_point_posterior(*losses, prior)
        assert [*mass, later] == pytest.approx(shares, abs=1e-9)


@given(some_infinite)
def test_bayes_is_the_average_of_the_probabilities(losses):
    expected = -np.logaddexp2(*(np.log2([0.3, 0.7]) - losses.sum(axis=1)))
    assert ml.bayes(losses, [0.3, 0.7]).bits.sum() == pytest.approx(expected, abs=1e-8)


@given(finite)
def test_the_procedure_loses_at_most_log_one_and_a_half(losses):
    loss = np.cumsum(ml.switch_point_procedure(*losses).bits - ml.bayes(losses).bits)
    assert np.all(loss <= np.log2(1.5) + 1e-9)


@given(finite)
def test_the_code_pays_at_most_the_price_of_naming_any_switch_point(losses):
    total = ml.switch_point_code(*losses).bits.sum()
    for s in range(losses.shape[1] + 1):
        assert (
            total <= losses[0, :s].sum() + losses[1, s:].sum() + ml.PowerLawPrior().bits(s) + 1e-9
        )


def test_a_million_outcomes_and_a_lead_of_100_000_bits():
    n, peak = 10**6, 400_000
    simple, rich = np.ones(n), np.where(np.arange(n) < peak, 1.25, 0.75)
    near = np.arange(peak - 400, peak + 400)
    share = np.sum(2 ** (-0.25 * abs(near - peak)) * (near + 1.0) ** -1.1) / float(mpmath.zeta(1.1))
    best = peak + 0.75 * (n - peak)
    assert ml.switch_point_code(simple, rich).bits.sum() == pytest.approx(best - np.log2(share))
    assert ml.bayes([simple, rich]).bits.sum() == pytest.approx(rich.sum() + 1, abs=1e-5)


@pytest.mark.parametrize(
    ("months", "totals", "size"),
    [
        (False, [1461.0000, 1443.6763, 1444.6763, 1443.1850], (4.7956, 515, 622)),
        (True, [1443.6763, 1326.4922, 1327.4922, 1325.3782], (7.7345, 127, 139)),
    ],
)
def test_seattle(months, totals, size):
    rain = ml.data.seattle_rain()
    ladder = [
        ml.fixed_bernoulli(rain.wet, 0.5),
        ml.beta_bernoulli(rain.wet),
        ml.beta_bernoulli(rain.wet, context=rain.month),
    ]
    pair = ladder[months : months + 2]
    rows = [*pair, ml.bayes(pair).bits, ml.switch_point_code(*pair).bits]
    assert np.sum(rows, axis=1) == pytest.approx(totals, abs=1e-4)
    found = ml.measure_momentum(np.cumsum(pair[1] - pair[0]))
    assert (found.size, found.peak, found.catch_up) == pytest.approx(size, abs=1e-4)
