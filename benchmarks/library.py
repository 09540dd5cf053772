"""The library beside what a user would otherwise write or install. Both must give one answer."""

from collections import Counter
from functools import partial
from math import ceil, log2
from pydoc_data.topics import topics

import jax
import numpy as np
from dynamax.hidden_markov_model import hmm_filter
from hmmlearn import _hmmc
from nltk.lm import Lidstone, Vocabulary
from numpy.testing import assert_allclose
from scipy.special import xlogy, zeta
from scipy.stats import binom

import momentum_lib as ml
from momentum_lib._checks import Floats

from .timing import race

PANELS = (0.6, 0.55, 0.65, 0.5, 0.7, 0.3, 0.9)


def exact_lead(n: int, d: int, theta: float, target: float | None) -> None:
    def direct() -> Floats:
        """(3.68): over outcomes i, visits j of the context, and ones k among those."""
        j, k = np.arange(n)[:, None], np.arange(n)
        forecast = np.minimum((k + 0.5) / (j + 1), 1 - 1e-12)  # k > j has probability 0
        cost = -xlogy(theta, forecast) - xlogy(1 - theta, 1 - forecast)
        rich = binom.pmf(k, j, 1 / d) @ (binom.pmf(k, j, theta) * cost).sum(axis=1)
        return np.cumsum(rich + theta * np.log(0.6) + (1 - theta) * np.log(0.4)) / np.log(2)

    ours = partial(ml.expected_lead, theta, n, d)
    assert_allclose(ours(), direct(), atol=1e-7)
    race(f"Exact expected lead, n = {n:,}, d = {d} (direct sum)", ours, direct, target)


def figure_2_4(n: int = 800, paths: int = 10_000) -> None:
    def averaged(theta: float) -> tuple[Floats, Floats]:
        y, seen = np.random.default_rng(1).random((paths, n)) < theta, np.arange(n)
        forecast = (np.cumsum(y, axis=1) - y + 0.5) / (seen + 1)
        rich = -np.cumsum(np.log2(np.where(y, forecast, 1 - forecast)), axis=1)
        simple = -np.cumsum(np.where(y, np.log2(0.6), np.log2(0.4)), axis=1)
        w = np.arange(1.0, n + 2) ** -1.1 / zeta(1.1)
        odds = np.exp2(rich - simple)
        switched = (w[0] + np.cumsum(w[1:] * odds, axis=1)) / odds
        code = simple - np.log2(switched + 1 - np.cumsum(w)[1:])
        expected_simple = -(seen + 1) * (theta * np.log2(0.6) + (1 - theta) * np.log2(0.4))
        return code.mean(axis=0) - expected_simple, code.std(axis=0) / np.sqrt(paths)

    needed = {}
    for theta in PANELS:
        mean, stderr = averaged(theta)
        pilot = ml.expected_switch_lead(theta, n, paths=2000)
        assert np.all(abs(pilot.mean - mean) < 5 * np.hypot(stderr, pilot.stderr) + 1e-6)
        needed[theta] = max(20, ceil(2000 * (pilot.stderr.mean() / stderr.mean()) ** 2))
    race(
        f"Figure 2.4, seven panels, {sum(needed.values())} paths in all (10,000 each)",
        lambda: [ml.expected_switch_lead(theta, n, paths=needed[theta]) for theta in PANELS],
        lambda: [averaged(theta) for theta in PANELS],
        target=20,
    )


def tracking(k: int, n: int, target: float | None, rate: float = 0.01) -> None:
    """Both are hidden Markov models; the switch distribution has 2K states."""
    jax.config.update("jax_enable_x64", True)
    losses = np.random.default_rng(0).exponential(size=(k, n))
    nats, start = -np.log(2) * losses.T, np.full(k, 1 / k)
    share = (1 - rate) * np.eye(k) + rate / k
    moves = np.vstack([np.full((k, 2 * k), 1 / (2 * k)) - np.eye(k, 2 * k), np.zeros((k, 2 * k))])
    twice = np.hstack([nats, nats])

    def switching(t: int) -> jax.Array:
        return jax.numpy.eye(2 * k) + jax.numpy.asarray(moves) / (t + 2)

    def limit() -> float:
        return _hmmc.forward_scaling(start, share, np.exp(nats))[0]

    fixed = partial(ml.fixed_share, losses, rate)
    switch = partial(ml.switch_distribution, losses)
    both = np.full(2 * k, 1 / (2 * k))
    for name, ours, peer in [
        ("Fixed share", fixed, partial(hmm_filter, start, share, nats)),
        ("Switch distribution", switch, partial(hmm_filter, both, None, twice, switching)),
    ]:
        assert_allclose(ours().bits.sum(), -peer().marginal_loglik / np.log(2))
        finished = partial(lambda peer: jax.block_until_ready(peer()), peer)
        race(f"{name}, K = {k}, n = {n:,} (dynamax)", ours, finished, target)
    assert_allclose(fixed().bits.sum(), -limit() / np.log(2))
    race(f"Fixed share, K = {k}, n = {n:,} (hmmlearn's C loop)", fixed, limit, None)


def markov(order: int, size: int, target: float | None) -> None:
    """nltk twice: by its usual calls, and by the quicker ones that skip its vocabulary."""
    text = "".join(topics.values()).encode()[:size]
    letters = text.decode("latin-1")

    def nltk(tuned: bool) -> list[float]:
        known = Vocabulary(Counter(map(chr, range(255))))  # and one label for the unknown
        model = Lidstone(0.5, order + 1, vocabulary=known)
        score = model.unmasked_score if tuned else model.score
        update = model.counts.update if tuned else model.fit
        bits = [8.0] * order
        for i in range(order, len(text)):
            gram = tuple(letters[i - order : i + 1])
            bits.append(-log2(score(gram[-1], gram[:-1])))
            update([[gram]])
        return bits

    ours = partial(ml.markov, np.frombuffer(text, np.uint8), order, 256)
    for name, tuned in [("nltk", False), ("nltk, tuned", True)]:
        assert_allclose(ours(), nltk(tuned))
        job = f"Markov order {order}, {size // 1000} kB ({name})"
        race(job, ours, partial(nltk, tuned), target)


def main() -> None:
    exact_lead(3000, 32, 0.8, target=500)
    exact_lead(300, 5, 0.37, target=None)
    figure_2_4()
    tracking(8, 100_000, target=2)
    tracking(3, 2000, target=None)
    tracking(2, 1_000_000, target=None)
    tracking(32, 30_000, target=None)
    markov(2, 150_000, target=100)
    markov(1, 5000, target=None)
    markov(5, 400_000, target=None)
