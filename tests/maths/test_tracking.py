"""Combiners with several switches, against sums over their priors and loops in logarithms."""

from functools import partial
from itertools import combinations_with_replacement, permutations, product

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import momentum_lib as ml

TEN = [1, 0, 1, 1, 0, 0, 0, 1, 0, 0]
MODELS = partial(ml.fixed_bernoulli, theta=0.6), ml.beta_bernoulli
PRIORS = [ml.PowerLawPrior(), ml.PowerLawPrior(2, 2), ml.GeometricPrior(0.3), ml.UniformPrior(3)]

one_loss = st.one_of(st.floats(0, 8), st.just(np.inf))
three_rows = st.lists(st.tuples(*[one_loss] * 3), min_size=1, max_size=6).map(np.transpose)


def rough_losses(models, n, seed):
    """Ordinary losses, with some that underflow as probabilities and some that are infinite."""
    random = np.random.default_rng(seed)
    scale = random.choice([1, 30, 3000, np.inf], size=(models, n), p=[0.7, 0.1, 0.1, 0.1])
    return scale * random.exponential(size=(models, n))


def in_mpmath(losses, share):
    """Bits and weights from Bayes' rule followed by `share`, in numbers that cannot underflow."""
    models = len(losses)
    weights = np.full(models, mpmath.mpf(1) / models)
    posteriors, bits, history = [weights], [], []
    for column in losses.T:
        history.append(weights.astype(float))
        joint = weights * [mpmath.mpf(2) ** -loss for loss in column.tolist()]
        bits.append(float(-mpmath.log(joint.sum(), 2)))
        posterior = joint / joint.sum() if joint.sum() else weights
        weights = share(posterior, posteriors)
        posteriors.append(posterior)
    return bits, np.transpose(history)


def test_totals_worked_in_40_digits():
    losses = [model(TEN) for model in MODELS]
    assert ml.switch_distribution(losses).bits.sum() == pytest.approx(11.2292072025, abs=1e-9)
    assert ml.fixed_share(losses, 0.1).bits.sum() == pytest.approx(11.1855447015, abs=1e-9)


def test_switch_distribution_on_seattle():
    rain = ml.data.seattle_rain()
    losses = [ml.beta_bernoulli(rain.wet), ml.beta_bernoulli(rain.wet, context=rain.month)]
    assert ml.switch_distribution(losses).bits.sum() == pytest.approx(1311.7982, abs=1e-4)


@pytest.mark.parametrize("rate", [0, 1e-100, 1e-6, 0.2, 1])
@pytest.mark.parametrize(("models", "n"), [(1, 9), (2, 150), (5, 37), (128, 4), (129, 4)])
def test_sharing_agrees_with_its_definition(models, n, rate):
    losses = rough_losses(models, n, seed=n)
    shares = {
        ml.fixed_share: lambda now, past: (1 - rate) * now + rate / models,
        ml.mix_past_posteriors: lambda now, past: (1 - rate) * now + rate * sum(past) / len(past),
    }
    for combiner, share in shares.items():
        bits, weights = in_mpmath(losses, share)
        result = combiner(losses, rate)
        np.testing.assert_allclose(result.bits, bits, atol=1e-9)
        np.testing.assert_allclose(result.weights, weights, rtol=1e-8, atol=1e-300)


@pytest.mark.parametrize("models", [2, 130])
@pytest.mark.parametrize("rate", [1e-100, 0.01])
def test_fixed_share_when_every_outcome_takes_all_but_the_floor(models, rate):
    """The fastest that the weights can shrink, so the stretches are as short as they get."""
    losses = np.where(np.arange(models)[:, None] == np.arange(400) % models, 0, np.inf)
    expected = np.log2(models) - np.log2([1] + [rate] * 399)
    np.testing.assert_allclose(ml.fixed_share(losses, rate).bits, expected)


def switch_distribution_by_its_prior(p):
    """Pick a model; with chance ½ keep it for good, or else draw the next switch from
    1/(t(t + 1)), given that it lies ahead, and start again."""
    n = p.shape[1]

    def after(s):
        to_the_end = (0.5 + 0.5 * (s + 1) / n) * p[:, s:].prod(axis=1).mean()
        return to_the_end + sum(
            0.5 * (s + 1) / (t * (t + 1)) * p[:, s:t].prod(axis=1).mean() * after(t)
            for t in range(s + 1, n)
        )

    return after(0)


@given(three_rows)
def test_switch_distribution_is_the_sum_over_its_prior(losses):
    total = ml.switch_distribution(losses).bits.sum()
    assert 2**-total == pytest.approx(switch_distribution_by_its_prior(2**-losses), 1e-9, 0)


@pytest.mark.parametrize(("models", "n"), [(2, 3000), (8, 500), (64, 100), (65, 100)])
def test_switch_distribution_agrees_with_a_loop_in_logarithms(models, n):
    losses = rough_losses(models, n, seed=1)
    parts, bits = np.full((2, models), -np.log2(2 * models)), []
    for t, column in enumerate(losses.T, start=1):
        bits.append(-np.logaddexp2.reduce(parts - column, axis=None))
        if bits[-1] < np.inf:
            parts += bits[-1] - column
        pool = np.logaddexp2.reduce(parts[0]) - np.log2(t + 1)
        parts[0] += np.log2(t / (t + 1))
        parts = np.logaddexp2(parts, pool - np.log2(2 * models))
    np.testing.assert_allclose(ml.switch_distribution(losses).bits, bits, atol=1e-8)


@pytest.mark.parametrize("seed", range(10))
def test_guarantees(seed):
    random = np.random.default_rng(seed)
    losses, rate, (models, n) = 1 + random.exponential(size=(4, 200)), 0.02, (4, 200)
    path = np.repeat(random.integers(models, size=seed + 1), -(-n // (seed + 1)))[:n]
    losses[path, np.arange(n)] = 0
    bayes, switches = ml.bayes(losses).bits.sum(), np.count_nonzero(np.diff(path))
    price = 2 + switches * np.log2(models / rate) - (n - 1 - switches) * np.log2(1 - rate)
    assert ml.fixed_share(losses, rate).bits.sum() <= price
    assert ml.switch_distribution(losses).bits.sum() <= bayes + 1
    assert ml.ordered_switch_procedure(losses).bits.sum() <= bayes + np.log2(5 / 4)


def test_a_million_outcomes_and_a_lead_of_half_a_million_bits():
    half = 500_000
    losses = np.repeat([[0.0, 1.0], [1.0, 0.0]], half, axis=1)
    # Nothing changes in the quiet second half, so a short one costs the same but for the rate.
    short = ml.fixed_share(losses[:, half - 200 : half + 200], 0.001).bits
    long = ml.fixed_share(losses, 0.001).bits
    assert long.sum() == pytest.approx(short.sum() + (2 * half - 400) * short[-1])
    a0 = a1 = b0 = b1 = 0.25  # the total is some 34 bits, so plain numbers will do
    for t in range(1, 2 * half + 1):
        p0, p1 = (1, 0.5) if t <= half else (0.5, 1)
        part, stay = (a0 * p0 + a1 * p1) / (t + 1) / 4, t / (t + 1)
        a0, a1, b0, b1 = (
            a0 * p0 * stay + part,
            a1 * p1 * stay + part,
            b0 * p0 + part,
            b1 * p1 + part,
        )
    expected = -np.log2(a0 + a1 + b0 + b1)
    assert ml.switch_distribution(losses).bits.sum() == pytest.approx(expected, abs=1e-6)
    # The switch-points on either side of the best one add up to twice its share.
    expected = ml.PowerLawPrior().bits(half) - np.log2(3)
    assert ml.ordered_switch_code(losses).bits.sum() == pytest.approx(expected, abs=1e-3)


def ordered_by_enumeration(losses, prior):
    """Keep every choice of switch-points apart, with n + 1 standing for all that are later."""
    models, n = losses.shape
    mass = 2 ** -prior.bits(np.arange(n + 1))
    mass = np.append(mass, max(1 - mass.sum(), 0))
    weights, paths = [], []
    for points in combinations_with_replacement(range(n + 2), models - 1):
        if mass[list(points)].all():
            given_earlier = np.prod([mass[s:].sum() for s in points[:-1]])
            weights.append(mass[list(points)].prod() / given_earlier)
            paths.append(np.searchsorted(points, np.arange(n), side="right"))
    weights, bits = np.array(weights), []
    for t, model in enumerate(np.transpose(paths)):
        joint = weights * 2 ** -losses[model, t]
        bits.append(np.log2(weights.sum() / joint.sum()) if joint.any() else np.inf)
        weights = joint if joint.any() else weights
    return bits


@pytest.mark.parametrize("prior", PRIORS, ids=str)
@given(losses=three_rows)
def test_ordered_code_is_the_sum_over_switch_points(losses, prior):
    for rows in (losses, losses[[0, 1, 2, 0]]):
        bits = ml.ordered_switch_code(rows, prior).bits
        np.testing.assert_allclose(bits, ordered_by_enumeration(rows, prior), atol=1e-7)


@pytest.mark.parametrize("prior", PRIORS, ids=str)
@pytest.mark.parametrize("seed", range(5))
def test_with_two_models_the_ordered_code_is_the_switch_point_code(prior, seed):
    losses = rough_losses(2, 30, seed)
    for many, two in [
        (ml.ordered_switch_code, ml.switch_point_code),
        (ml.ordered_switch_procedure, ml.switch_point_procedure),
    ]:
        np.testing.assert_allclose(many(losses, prior).bits, two(*losses, prior).bits, atol=1e-8)
    np.testing.assert_allclose(ml.ordered_switch_code(losses[:1], prior).bits, losses[0])


@pytest.mark.parametrize(
    ("data", "simple", "rich"),
    [
        ([1, 0, 0, 1, 0], *MODELS),
        ([2, 0, 1, 0, 2], *(partial(ml.markov, order=k, alphabet_size=3) for k in (0, 1))),
        (
            [[0, 1], [1, 1], [0, 1], [1, 0]],
            lambda rows: ml.beta_bernoulli(rows[:, 1]),
            lambda rows: ml.beta_bernoulli(rows[:, 1], context=rows[:, 0]),
        ),
    ],
)
def test_order_insensitive_code_is_the_mean_over_all_orders(data, simple, rich):
    orders = map(np.array, permutations(data))
    mean = np.mean([2 ** -ml.switch_point_code(simple(x), rich(x)).bits.sum() for x in orders])
    assert ml.order_insensitive_length(data, simple, rich) == pytest.approx(-np.log2(mean))
    sampled = ml.order_insensitive_length(data, simple, rich, k=300)
    assert sampled == pytest.approx(-np.log2(mean), abs=0.05)


@pytest.mark.parametrize("k", [None, 1, 3])
def test_order_insensitive_code_meets_kraft_with_equality(k):
    lengths = [ml.order_insensitive_length(y, *MODELS, k) for y in product([0, 1], repeat=5)]
    assert np.exp2(np.negative(lengths)).sum() == pytest.approx(1)


def test_order_insensitive_code_is_not_a_source():
    short, *longer = (ml.order_insensitive_length(y, *MODELS) for y in ([1], [1, 0], [1, 1]))
    assert abs(2**-short - np.exp2(np.negative(longer)).sum()) > 1e-4


def test_order_insensitive_code_at_the_edges():
    sure = partial(ml.fixed_bernoulli, theta=1)
    assert ml.order_insensitive_length([], *MODELS) == 0
    assert ml.order_insensitive_length([], *MODELS, k=2) == 0
    assert ml.order_insensitive_length([0, 1], sure, sure) == np.inf
    assert np.isfinite(ml.order_insensitive_length(TEN * 1000, *MODELS, k=2))


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: ml.fixed_share([[1]], 1.5), "rate is 1.5"),
        (lambda: ml.fixed_share([[1]], 1e-200), "rate is 1e-200"),
        (lambda: ml.mix_past_posteriors([[1]], -1), "rate is -1"),
        (lambda: ml.switch_distribution([[1, np.nan]]), r"losses\[0\]\[1\] is nan"),
        (lambda: ml.switch_distribution([[1, 2], [1]]), "rows of equal length"),
        (lambda: ml.ordered_switch_code([1, 2]), "losses must be rows"),
        (lambda: ml.ordered_switch_code([[1]], 0.5), "prior must be"),
        (lambda: ml.order_insensitive_length(TEN * 10, *MODELS), "give k"),
        (lambda: ml.order_insensitive_length(TEN, *MODELS, k=0), "k is 0"),
        (lambda: ml.order_insensitive_length(TEN, *MODELS, k=10**9), "k is 1000000000"),
        (lambda: ml.order_insensitive_length(TEN, [1], [1]), "simple must be a function"),
        (lambda: ml.order_insensitive_length(1, *MODELS), "data must be a row"),
    ],
)
def test_bad_input_is_named(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()
