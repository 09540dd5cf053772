"""Tracking the best expert (thesis §4.7.1): combiners for a best model that keeps changing.

Each one is Bayes' rule with a second step after every outcome, which hands a little weight back
to the models that have lost it. So no weight gets very small, and a model can come back quickly.
"""

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from .mixture import Combination, bayes, checked_losses
from .recurrence import shared_weights

#: The rate puts a floor under the weights. Below this one, their products could underflow.
MIN_RATE = 1e-100


def fixed_share(losses: ArrayLike, rate: float) -> Combination:
    """Herbster and Warmuth (1998). From a uniform start on K models, after each outcome:

        weights = (1 − rate) · posterior + rate / K

    Rate 0 is Bayes. Any other rate must be at least 10⁻¹⁰⁰.

    >>> fixed_share([[0, 1], [np.inf, 1]], rate=0.1).weights
    array([[0.5 , 0.95],
           [0.5 , 0.05]])
    """
    losses, rate = checked_losses(losses), _checked_rate(rate)
    if rate == 0:
        return bayes(losses)
    likelihoods, best = _relative(losses)
    shares = np.broadcast_to(rate, (1, len(best)))
    return _predict(shared_weights(likelihoods, shares), likelihoods, best)


def switch_distribution(losses: ArrayLike) -> Combination:
    """Van Erven, Grünwald and de Rooij (2012): any number of switches, rarer as time goes on.

    A model's weight has a part that will switch again and a part that has settled, equal at the
    start. After outcome t, a share 1/(t + 1) of all that will switch again is spread evenly over
    all the parts. The settled parts alone are Bayes, so this takes at most 1 bit more than Bayes.

    >>> switch_distribution([[0, 1], [np.inf, 1]]).weights    # a quarter is spread evenly
    array([[0.5  , 0.875],
           [0.5  , 0.125]])
    """
    likelihoods, best = _relative(checked_losses(losses))
    shares = np.zeros((2, len(best)))  # the second row is for the settled parts
    shares[0] = 1 / np.arange(2.0, len(best) + 2)
    return _predict(shared_weights(likelihoods, shares), likelihoods, best)


def mix_past_posteriors(losses: ArrayLike, rate: float) -> Combination:
    """Bousquet and Warmuth (2002), with their uniform mixing scheme. After each outcome:

        weights = (1 − rate) · posterior + rate · (the mean of all earlier posteriors)

    The uniform start counts as the first of these. A model that was once good keeps a place in
    the mean, so it comes back sooner than one that never was. `rate` is as in `fixed_share`.
    The update is not linear, so it takes a round of Python per outcome: seconds for a million.

    >>> mix_past_posteriors([[0, 0, 1], [np.inf, np.inf, 1]], rate=0.1).weights[1]
    array([0.5  , 0.05 , 0.025])
    """
    losses, rate = checked_losses(losses), _checked_rate(rate)
    if rate == 0:
        return bayes(losses)
    likelihoods, best = _relative(losses)
    history = np.empty(likelihoods.T.shape)
    weights = np.full(len(losses), 1 / len(losses))
    past = weights.copy()
    for t, likelihood in enumerate(np.ascontiguousarray(likelihoods.T), start=1):
        history[t - 1] = weights
        posterior = weights * likelihood / weights.dot(likelihood)
        weights = (1 - rate) * posterior + rate / t * past
        past += posterior
    return _predict(history.T, likelihoods, best)


def _relative(losses: Floats) -> tuple[Floats, Floats]:
    """Each probability divided by the best model's, and that model's loss.

    Where all the models fail, all the ratios are 1.
    """
    best = losses.min(axis=0)
    with np.errstate(invalid="ignore"):
        likelihoods = best - losses
    likelihoods[:, best == np.inf] = 0
    return np.exp2(likelihoods, out=likelihoods), best


def _predict(weights: Floats, likelihoods: Floats, best: Floats) -> Combination:
    weights /= weights.sum(axis=0)
    mixed = np.einsum("kn,kn->n", weights, likelihoods)
    return Combination(np.subtract(best, np.log2(mixed, out=mixed), out=mixed), weights)


def _checked_rate(rate: float) -> float:
    rate = check.probability("rate", rate)
    check.require(rate == 0 or rate >= MIN_RATE, "rate", rate, f"be 0 or at least {MIN_RATE}")
    return rate
