"""One contract for every predictor and every combiner: it is a probability distribution over
sequences, it never looks ahead, and it leaves its input alone."""

from functools import partial
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import momentum_lib as ml

PRIORS = {
    "default": ml.PowerLawPrior(),
    "literal": ml.THESIS_PRIOR,
    "geometric": ml.GeometricPrior(0.3),
    "uniform": ml.UniformPrior(3),
}

#: Each takes two rows of bits.
COMBINERS = {
    "bayes": lambda a, b: ml.bayes([a, b]),
    "bayes, unequal prior": lambda a, b: ml.bayes([a, b], [0.9, 0.1]),
    **{f"code, {name}": partial(ml.switch_point_code, prior=p) for name, p in PRIORS.items()},
    "procedure": ml.switch_point_procedure,
    **{
        f"ordered code, {name}": lambda a, b, p=p: ml.ordered_switch_code([a, b, a], p)
        for name, p in PRIORS.items()
    },
    "ordered procedure": lambda a, b: ml.ordered_switch_procedure([a, b, a]),
    "switch distribution": lambda a, b: ml.switch_distribution([a, b]),
    **{
        f"{share.__name__}, rate {rate}": lambda a, b, share=share, rate=rate: share([a, b], rate)
        for share in (ml.fixed_share, ml.mix_past_posteriors)
        for rate in (1e-100, 0.1, 1)
    },
}

#: Each takes zeros and ones.
PREDICTORS = {
    "fixed": lambda y: ml.fixed_bernoulli(y, 0.6),
    "fixed and sure": lambda y: ml.fixed_bernoulli(y, 1),
    "Jeffreys": ml.beta_bernoulli,
    "Beta(2, 7)": lambda y: ml.beta_bernoulli(y, 2, 7),
    "contexts": lambda y: ml.beta_bernoulli(y, context=np.arange(len(y)) % 3),
    **{f"Markov order {k}": partial(ml.markov, order=k, alphabet_size=2) for k in (0, 1, 3)},
    "Markov, small alpha": lambda y: ml.markov(y, 2, 2, alpha=0.01),
}


def combined(combiner, theta):
    return lambda y: combiner(ml.fixed_bernoulli(y, theta), ml.beta_bernoulli(y)).bits


SOURCES = PREDICTORS | {name: combined(combiner, 0.6) for name, combiner in COMBINERS.items()}

sources = pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
combiners = pytest.mark.parametrize("combiner", COMBINERS.values(), ids=COMBINERS)
one_loss = st.one_of(st.floats(0, 2000), st.just(np.inf))
two_rows = st.lists(st.tuples(one_loss, one_loss), min_size=1, max_size=12).map(np.transpose)


@sources
def test_probabilities_of_all_sequences_sum_to_one(source):
    assert sum(2 ** -source(y).sum() for y in product([0, 1], repeat=7)) == pytest.approx(1)


@sources
def test_no_output_depends_on_a_later_outcome(source):
    y = ml.sample_bernoulli(0.5, 40, seed=3)
    y.flags.writeable = False
    for n in range(len(y)):
        np.testing.assert_allclose(source(y[:n]), source(y)[:n], atol=1e-10)


@combiners
@given(losses=two_rows)
def test_weights_are_a_distribution_and_bits_are_never_nan(combiner, losses):
    losses.flags.writeable = False
    result = combiner(*losses)
    assert result.weights.shape[1:] == result.bits.shape == losses.shape[1:]
    np.testing.assert_allclose(result.weights.sum(axis=0), 1)
    assert np.all(result.weights >= 0)
    assert np.all(result.bits >= losses.min(axis=0) - 1e-8)
    assert np.all(result.bits <= losses.max(axis=0) + 1e-8)


@combiners
@given(losses=two_rows, other=st.tuples(one_loss, one_loss))
def test_weights_come_before_the_outcome(combiner, losses, other):
    changed = np.column_stack([losses[:, :-1], other])
    np.testing.assert_allclose(combiner(*changed).weights, combiner(*losses).weights, atol=1e-8)


@combiners
def test_an_outcome_that_nothing_survives_counts_as_a_tie(combiner):
    void, tie = combiner([1, np.inf, 2, 1], [3, np.inf, 1, 2]), combiner([1, 5, 2, 1], [3, 5, 1, 2])
    np.testing.assert_allclose(void.bits, np.where([0, 1, 0, 0], np.inf, tie.bits))
    np.testing.assert_allclose(void.weights, tie.weights)


@combiners
def test_no_data_give_empty_arrays(combiner):
    result = combiner([], [])
    assert result.bits.shape == result.weights.shape[1:] == (0,)
