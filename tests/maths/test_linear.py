"""The linear predictors: the contract for densities, and refitting from scratch as a reference."""

from functools import partial

import mpmath
import numpy as np
import pytest
from scipy import stats

import momentum_lib as ml
from momentum_lib.predictors.linear import BLOCK

PREDICTORS = {
    "Bayes": partial(ml.bayes_linear, sigma=0.7, prior_sd=2),
    "Bayes, learning σ": partial(ml.bayes_linear, sigma=0.7, prior_sd=2, learn_sigma=True),
    "plug-in": partial(ml.plug_in_linear, sigma=0.7),
    "plug-in, learning σ": partial(ml.plug_in_linear, sigma=0.7, learn_sigma=True),
}
predictors = pytest.mark.parametrize("predictor", PREDICTORS.values(), ids=PREDICTORS)


def sample(n, d, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(n, d))
    y = x @ rng.normal(size=d) + rng.normal(size=n)
    x.flags.writeable = y.flags.writeable = False
    return x, y


def refitted_errors(x, y):
    return np.array([y[t] - x[t] @ np.linalg.lstsq(x[:t], y[:t])[0] for t in range(len(y))])


@predictors
@pytest.mark.parametrize("n", [1, 2, 4, BLOCK + 1, BLOCK + 5])
def test_the_predictive_density_integrates_to_one(predictor, n):
    x, y = sample(n, 3)
    nodes, weights = np.polynomial.legendre.leggauss(400)
    angles = nodes * np.pi / 2  # y = 3 tan(angle) reaches the whole line, heavy tails and all
    endings = np.column_stack([np.tile(y[:-1], (400, 1)), 3 * np.tan(angles)])
    density = 2 ** -predictor(x, endings)[:, -1]
    assert weights @ (density * 1.5 * np.pi / np.cos(angles) ** 2) == pytest.approx(1)


@predictors
def test_no_output_depends_on_a_later_outcome(predictor):
    x, y = sample(2 * BLOCK + 3, 3)
    whole = predictor(x, y)
    for n in range(len(y)):
        np.testing.assert_allclose(predictor(x[:n], y[:n]), whole[:n], atol=1e-9)
    wild = np.where(np.arange(len(y)) < 10, y, 1e30)
    np.testing.assert_array_equal(predictor(x, wild)[:10], whole[:10])


@pytest.mark.parametrize(("n", "d"), [(70, 3), (10, 25), (5, 0)])
def test_bayes_adds_up_to_the_marginal_likelihood(n, d):
    x, y = sample(n, d)
    shape = 0.7**2 * np.eye(n) + 2**2 * x @ x.T
    known, learnt = stats.multivariate_normal(cov=shape), stats.multivariate_t(shape=shape, df=1)
    for name, marginal in (("Bayes", known), ("Bayes, learning σ", learnt)):
        assert PREDICTORS[name](x, y).sum() == pytest.approx(-marginal.logpdf(y) / np.log(2))


@pytest.mark.parametrize(("n", "d"), [(70, 3), (80, 40), (10, 25)])
def test_least_squares_agrees_with_refitting(n, d):
    x, y = sample(n, d)
    fit = ml.recursive_least_squares(x, y)
    np.testing.assert_allclose(fit.errors, refitted_errors(x, y), atol=1e-6)
    np.testing.assert_allclose(fit.coefficients, np.linalg.lstsq(x, y)[0], atol=1e-6)


def test_the_plug_in_uses_the_refitted_mean_and_variance():
    x, y = sample(40, 2)
    errors = refitted_errors(x, y)
    left = [np.sum((y[:t] - x[:t] @ np.linalg.lstsq(x[:t], y[:t])[0]) ** 2) for t in range(40)]
    learnt = np.sqrt((0.7**2 + np.array(left)) / np.arange(1, 41))
    for name, sigma in (("plug-in", 0.7), ("plug-in, learning σ", learnt)):
        expected = -stats.norm.logpdf(errors, scale=sigma) / np.log(2)
        np.testing.assert_allclose(PREDICTORS[name](x, y), expected)


def test_repeated_and_late_variables():
    x, y = sample(90, 2)
    x = np.column_stack([x, x[:, 0], np.zeros(90), np.arange(90) > 50])
    np.testing.assert_allclose(
        ml.recursive_least_squares(x, y).errors, refitted_errors(x, y), atol=1e-5
    )


def test_real_variables_in_their_raw_units():
    cars = ml.data.car_fuel()  # the first cars share their cylinders, and many more their year
    x = np.column_stack([np.ones(392), 1000 * cars.weight, cars.cylinders, cars.year])
    fit = ml.recursive_least_squares(x, cars.fuel)
    np.testing.assert_allclose(fit.errors, refitted_errors(x, cars.fuel), atol=1e-6)
    ranks = [0] + [np.linalg.matrix_rank(x[:t]) for t in range(1, 393)]
    np.testing.assert_array_equal(np.isinf(fit.spreads), np.diff(ranks))


@pytest.mark.parametrize("unit", [1e-8, 1e3, 1e8])
def test_the_unit_of_a_variable_does_not_matter_to_least_squares(unit):
    x, y = sample(70, 3)
    errors = ml.recursive_least_squares(x * [1, unit, 1], y).errors
    np.testing.assert_allclose(errors[3:], refitted_errors(x, y)[3:], atol=1e-5)


def test_a_variable_far_from_zero_keeps_its_digits():
    y = sample(70, 1)[1]
    x = np.column_stack([np.ones(70), 1e8 + np.arange(70)])
    with mpmath.workdps(60):
        exact_x, exact_y = mpmath.matrix(x), mpmath.matrix(y)
        a, b = exact_x.T * exact_x + mpmath.eye(2) / 100, exact_x.T * exact_y
        left = (exact_y.T * exact_y - b.T * mpmath.lu_solve(a, b))[0]
        nats = left / 2 + mpmath.log(mpmath.det(a * 100)) / 2 + 35 * mpmath.log(2 * mpmath.pi)
    assert ml.bayes_linear(x, y, prior_sd=10).sum() == pytest.approx(float(nats) / np.log(2))


def test_rounding_does_not_pile_up_over_many_outcomes():
    x, y = sample(100_000, 2)
    fit = ml.recursive_least_squares(x, y)
    coefficients, [left], *_ = np.linalg.lstsq(x, y)
    np.testing.assert_allclose(fit.coefficients, coefficients, rtol=1e-10)
    assert np.sum((fit.errors / fit.spreads) ** 2) == pytest.approx(left, rel=1e-10)


@predictors
def test_axes_in_front_hold_separate_data_sets(predictor):
    rng = np.random.default_rng(1)
    x, y = rng.normal(size=(3, 40, 2)), rng.normal(size=(2, 3, 40))
    x[1, :35, 0] = 0
    expected = [[predictor(*pair) for pair in zip(x, rows, strict=True)] for rows in y]
    np.testing.assert_allclose(predictor(x, y), expected)
    np.testing.assert_allclose(predictor(x, y[0, 0]), [predictor(rows, y[0, 0]) for rows in x])


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        ({"x": [1, 2]}, r"x has shape \(2,\)"),
        ({"y": [1, 2, 3]}, r"y has shape \(3,\)"),
        ({"x": np.ones((3, 2, 1)), "y": np.ones((4, 2))}, "matching data sets"),
        ({"x": [[1], [np.nan]]}, r"x\[1\]\[0\] is nan"),
        ({"y": [np.inf, 1]}, r"y\[0\] is inf"),
        ({"x": np.ones((2, 501))}, "columns of x is 501"),
        ({"sigma": 0}, "sigma is 0"),
        ({"prior_sd": -1}, "prior_sd is -1"),
        ({"prior_sd": 1e-200}, "prior_sd is 1e-200"),
        ({"prior_sd": 1e200}, r"prior_sd is 1e\+200"),
    ],
)
def test_bad_input_is_refused(bad, complaint):
    with pytest.raises(ValueError, match=complaint):
        ml.bayes_linear(**{"x": [[1], [2]], "y": [1, 2]} | bad)


def test_a_negative_ridge_is_refused():
    with pytest.raises(ValueError, match="ridge is -1"):
        ml.recursive_least_squares([[1]], [1], ridge=-1)


def test_the_cars_are_complete_in_order_and_in_metric_units():
    cars = ml.data.car_fuel()
    table = np.array(list(vars(cars).values()))
    assert table.shape == (7, 392) and np.isfinite(table).all()
    assert np.all(np.diff(cars.year) >= 0) and 1981 not in cars.year
    # A Chevrolet Chevelle Malibu: 18 miles to the gallon, 3,504 pounds, 307 cubic inches.
    np.testing.assert_allclose(table[:, 0], [13.07, 1.589, 8, 5.031, 130, 12, 1970], rtol=1e-3)
