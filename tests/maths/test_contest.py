"""The contest against the combiners run directly, and the yardsticks against plain loops."""

import numpy as np
import pytest

import momentum_lib as ml
from momentum_lib.analysis import contest
from momentum_lib.analysis.chance import Forecasts, LastOutcomeLearner, Learner, yardsticks

Y = ml.sample_bernoulli(0.5, 400, seed=1)
SIMPLE, RICH = ml.fixed_bernoulli(Y, 0.6), ml.beta_bernoulli(Y)


@pytest.mark.parametrize("points", [1000, 20])
@pytest.mark.parametrize("fails_at", [None, 123])
def test_curves_are_those_of_the_combiners_even_when_thinned(monkeypatch, points, fails_at):
    monkeypatch.setattr(contest, "MAX_POINTS", points)
    rich = np.where(np.arange(400) == fails_at, np.inf, RICH)
    result = contest.run_contest(SIMPLE, rich, rate=0.1)
    assert (len(result.n), result.n[0], result.n[-1]) == (min(points, 400), 1, 400)
    for name, direct in {
        "Bayes": ml.bayes([SIMPLE, rich]),
        "Switch-Point code": ml.switch_point_code(SIMPLE, rich),
        "Switch-Point procedure": ml.switch_point_procedure(SIMPLE, rich),
        "switch distribution": ml.switch_distribution([SIMPLE, rich]),
        "fixed share": ml.fixed_share([SIMPLE, rich], 0.1),
    }.items():
        at, weight = result.n - 1, result.weights[name]
        assert result.totals[name] == pytest.approx(direct.bits.cumsum()[at])
        blend = (1 - weight) * 2 ** -SIMPLE[at] + weight * 2 ** -rich[at]
        assert blend == pytest.approx(2 ** -direct.bits[at])


def test_empty_data_give_empty_curves():
    assert contest.run_contest([], []).totals["Bayes"].size == 0


def test_models_follow_their_rows_through_a_shuffle():
    rows, context = np.random.default_rng(0).permutation(400), np.arange(400) % 3
    y = Y[rows]
    assert Learner(context).bits(y, rows) == pytest.approx(ml.beta_bernoulli(y, context=rows % 3))
    assert LastOutcomeLearner().bits(y, rows) == pytest.approx(ml.markov(y, 1, 2))
    assert not Forecasts(Y.astype(float)).bits(y, rows).any()


def test_a_learner_is_right_in_the_world_of_its_own_fractions():
    truth = Learner(np.array([5, 0, 5, 0])).truth(np.array([1, 0, 0, 0]))
    assert truth.tolist() == [0.5, 0, 0.5, 0]


def test_yardsticks_agree_with_one_sequence_at_a_time():
    def size(y):
        lead = np.cumsum(ml.beta_bernoulli(y) - ml.fixed_bernoulli(y, 0.6))
        return ml.measure_momentum(lead).size

    found = yardsticks(Y, Forecasts(np.full(400, 0.6)), Learner(), repeats=600)
    chance = [size(ml.sample_bernoulli(0.6, 400, seed)) for seed in range(600)]
    shuffled = [size(np.random.default_rng(seed).permutation(Y)) for seed in range(600)]
    assert len(found.chance) == len(found.shuffled) == 600
    assert found.chance.mean() == pytest.approx(np.mean(chance), abs=0.2)
    assert found.shuffled.mean() == pytest.approx(np.mean(shuffled), abs=0.2)
    assert found.shuffled.mean() > found.chance.mean() + 0.5
