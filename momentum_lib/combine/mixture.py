"""Bayesian model averaging, which is also regular MDL prediction: (1.12) and (1.16).

P(xⁿ) = Σₖ w(k) Pₖ(xⁿ),   so model k's weight is proportional to w(k) 2^−Lₖ.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Bools, Floats

LOWEST = np.finfo(float).min


@dataclass(frozen=True, eq=False)
class Combination:
    """`bits` per outcome, and in `weights` one row per model: its weight before each outcome."""

    bits: Floats
    weights: Floats


def bayes(losses: ArrayLike, prior: ArrayLike | None = None) -> Combination:
    """Mix the models, one row of `losses` each, by their posterior. The default prior is uniform.

    >>> bayes([[1, 1], [2, 2]]).weights.round(3)
    array([[0.5  , 0.667],
           [0.5  , 0.333]])
    """
    losses = checked_losses(losses)
    prior = np.full(len(losses), 1 / len(losses)) if prior is None else prior
    prior = check.distribution("prior", prior)
    check.same_length(losses=losses, prior=prior)
    evidence = np.where(_nothing_survives(losses, prior > 0), 0.0, losses)
    with np.errstate(divide="ignore"):
        return mix(np.log2(prior)[:, None] - totals(evidence)[:, :-1], losses)


def mix(log_weights: Floats, losses: Floats) -> Combination:
    """Predict each outcome by the average of the models under weights ∝ 2^log_weights."""
    log_weights = log_weights - log_weights.max(axis=0)
    log_weights -= log_sum(log_weights)
    return Combination(0.0 - log_sum(log_weights - losses), np.exp2(log_weights))


def log_sum(logs: Floats) -> Floats:
    """log₂ Σ 2^logs down the first axis, without overflow."""
    top = logs.max(axis=0)
    return top + np.log2(_beside_one(logs - np.maximum(top, LOWEST)).sum(axis=0))


def log_add(first: Floats | float, second: Floats) -> Floats:
    """`log_sum` of two terms, not both −∞, with one power instead of two."""
    top = np.maximum(first, second)
    return top + np.log2(1 + _beside_one(np.minimum(first, second) - top))


def log_running_sum(logs: Floats) -> Floats:
    """log₂ of the running sum of 2^logs, along the last axis."""
    if logs.size == 0:
        return logs
    top = logs.max(axis=-1, keepdims=True, initial=LOWEST)
    first = np.take_along_axis(logs, (logs > -np.inf).argmax(axis=-1, keepdims=True), axis=-1)
    if np.any(first < top - 960):  # too wide a range for one common scale
        return np.logaddexp2.accumulate(logs, axis=-1)
    with np.errstate(divide="ignore"):
        return top + np.log2(np.cumsum(np.exp2(logs - top), axis=-1))


def totals(bits: Floats) -> Floats:
    """Codelengths of the first 0, 1, …, n outcomes."""
    result = np.zeros((*bits.shape[:-1], bits.shape[-1] + 1))
    np.cumsum(bits, axis=-1, out=result[..., 1:])
    return result


def checked_losses(losses: ArrayLike) -> Floats:
    losses = check.bits("losses", losses, ndim=2)
    if len(losses) == 0:
        raise ValueError("losses must have a row for at least one model, but it has 0")
    return losses


def _beside_one(logs: Floats) -> Floats:
    """2^logs, in place, for a sum that holds a 1. There 2^−100 is as good as 0, and quicker."""
    return np.exp2(np.maximum(logs, -100, out=logs), out=logs)


def _nothing_survives(losses: Floats, alive: Bools) -> Bools:
    """The outcomes to which every model that still has weight gives probability 0."""
    fails = np.isinf(losses)
    void = np.zeros(losses.shape[1], dtype=bool)
    start = 0
    while True:  # one round for each time that some models drop out and others go on
        void[start:] = fails[alive, start:].all(axis=0)
        drops = fails[alive, start:].any(axis=0) & ~void[start:]
        if not drops.any():
            return void
        start += int(drops.argmax())
        alive = alive & ~fails[:, start]
