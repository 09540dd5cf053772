"""Forecasting systems written as plain functions, and their log loss (thesis §1.2.6, §4.1.1).

A forecaster takes the outcomes so far, a read-only array of 0 and 1, and returns its probability
that the next one is a 1: a float, or a `Fraction` if it must be exact.
"""

from collections.abc import Callable
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats, Ints

Forecaster = Callable[[Ints], float | Fraction]


def log_loss(y: ArrayLike, forecaster: Forecaster) -> Floats:
    """The bits that `forecaster` pays for each outcome. By (1.6) they add up to a codelength.

    >>> log_loss([1, 1, 0], lambda past: 0.75 if len(past) else 0.5).round(3)
    array([1.   , 0.415, 2.   ])
    """
    y = check.outcomes("y", y)
    chances = np.array([ask(forecaster, y[:i]) for i in range(len(y))], dtype=float)
    with np.errstate(divide="ignore"):
        return 0.0 - np.log2(np.where(y, chances, 1 - chances))


def ask(forecaster: Forecaster, past: Ints) -> float | Fraction:
    """One forecast, checked. `past` is made read-only, so pass a slice."""
    if not callable(forecaster):
        raise ValueError(f"forecaster must be a function of the past, but it is {forecaster!r}")
    past.setflags(write=False)
    chance = forecaster(past)
    if isinstance(chance, (float, int, Fraction)) and 0 <= chance <= 1:
        return chance
    # Only now the general check, which is too slow to run on every outcome.
    return check.probability(f"forecaster(y[:{len(past)}])", chance)  # type: ignore[arg-type]
