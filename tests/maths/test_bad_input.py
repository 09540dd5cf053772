"""Bad input is refused with a message that names the argument and the value."""

import numpy as np
import pytest

import momentum_lib as ml

CASES = {
    r"theta is 1\.2": lambda: ml.sample_bernoulli(1.2, 5, 0),
    "theta is nan": lambda: ml.fixed_bernoulli([1], np.nan),
    "n is -1": lambda: ml.sample_bernoulli(0.5, -1, 0),
    r"n is 2\.5": lambda: ml.expected_lead(0.5, 2.5),
    "n is 10000001": lambda: ml.expected_lead(0.5, 10**7 + 1),
    "n is 1000000000000": lambda: ml.expected_lead(0.5, 10**400),
    "n is nan": lambda: ml.expected_lead(0.5, np.nan),
    "seed is None": lambda: ml.sample_bernoulli(0.5, 5, None),
    r"y\[1\] is 2": lambda: ml.beta_bernoulli([0, 2]),
    "y must be numbers": lambda: ml.beta_bernoulli(["H", "T"]),
    "y must be one row": lambda: ml.beta_bernoulli([[0, 1]]),
    "alpha is 0": lambda: ml.beta_bernoulli([0], alpha=0),
    "y has 2 and context has 1": lambda: ml.beta_bernoulli([0, 1], context=[1]),
    r"context\[1\] is nan": lambda: ml.beta_bernoulli([0, 1], context=[1, np.nan]),
    r"losses\[1\]\[0\] is nan": lambda: ml.bayes([[1], [np.nan]]),
    "losses must be numbers, in rows of equal length": lambda: ml.bayes([[1], [1, 2]]),
    "prior must sum to 1": lambda: ml.bayes([[1], [2]], [0.5, 0.6]),
    "simple has 1 and rich has 2": lambda: ml.switch_point_procedure([1], [1, 2]),
    "prior must be a PowerLawPrior": lambda: ml.switch_point_code([1], [1], "uniform"),
    r"exponent is 1\.0": lambda: ml.PowerLawPrior(1),
    "exponent is the text '2'": lambda: ml.PowerLawPrior("2"),
    "rate is 0": lambda: ml.GeometricPrior(0),
    r"lead\[1\] is nan": lambda: ml.measure_momentum([1, np.nan, -1]),
    "d is 0": lambda: ml.expected_lead(0.5, 5, d=0),
    "one per context.* d is 3": lambda: ml.expected_lead([0.1, 0.2], 5, d=3),
    "paths × n is": lambda: ml.expected_switch_lead(0.5, 10**6, paths=10**6),
}


@pytest.mark.parametrize("message", CASES)
def test_it_is_refused(message):
    with pytest.raises(ValueError, match=message):
        CASES[message]()
