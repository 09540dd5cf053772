"""Luckiness NML against its definition: a numerical maximum, and a numerical integral."""

import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.stats import multivariate_normal, norm

import momentum_lib as ml

BET = {"centre": 1.0, "width": 0.8, "sigma": 1.3}


def handicapped_fit(x, centre, width, sigma):
    def bits(mean):
        return (((mean - centre) / width) ** 2 / 2 - norm.logpdf(x, mean, sigma).sum()) / np.log(2)

    return minimize_scalar(bits).fun


@pytest.mark.parametrize("seed", range(5))
def test_the_luckiness_regret_is_constant(seed):
    x = np.random.default_rng(seed).normal(3 * seed - 5, 2, size=6)
    code = ml.normal_luckiness_nml(x, **BET)
    assert code.bits - handicapped_fit(x, **BET) == pytest.approx(code.luckiness_regret)
    assert code.luckiness_regret == ml.normal_luckiness_nml(np.zeros(6), **BET).luckiness_regret
    assert code.bits + norm.logpdf(x, x.mean(), 1.3).sum() / np.log(2) == pytest.approx(code.regret)


def test_it_is_a_density():
    grid, step = np.linspace(-14, 16, 121, retstep=True)
    pairs = np.stack(np.meshgrid(grid, grid), axis=-1)
    assert np.sum(2 ** -ml.normal_luckiness_nml(pairs, **BET).bits) * step**2 == pytest.approx(1)


def test_it_is_bayes_with_the_bell_as_prior():
    x = [0.3, -1.2, 0.8]
    marginal = multivariate_normal(np.ones(3), 1.3**2 * np.eye(3) + 0.8**2)
    assert ml.normal_luckiness_nml(x, **BET).bits == pytest.approx(-np.log2(marginal.pdf(x)))


def test_a_start_up_point_is_a_luckiness_function():
    x = np.random.default_rng(0).normal(40, 2, size=9)
    code = ml.normal_luckiness_nml(x[1:], centre=x[0], width=2, sigma=2)
    assert code.bits == pytest.approx(ml.NormalLocation(2).conditional_nml(x))


def test_no_data_cost_nothing():
    assert ml.normal_luckiness_nml([], **BET) == (0, 0, 0)


@pytest.mark.parametrize("bad", [{"centre": np.nan}, {"width": 0}, {"sigma": -1}, {"x": [np.inf]}])
def test_bad_input_is_refused(bad):
    with pytest.raises(ValueError, match=f"{next(iter(bad))} must"):
        ml.normal_luckiness_nml(**{"x": [1, 2]} | bad)
