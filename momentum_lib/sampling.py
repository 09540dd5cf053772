"""Coin flips to experiment on."""

import numpy as np
from numpy.typing import ArrayLike

from . import _checks as check
from ._checks import Ints


def sample_bernoulli(theta: ArrayLike, n: int, seed: int) -> Ints:
    """n outcomes, each a 1 with probability `theta` (one value, or one per outcome).

    A seed fixes a stream of uniform numbers, and an outcome is 1 when its number is below
    `theta`. So a larger `theta` only turns zeros into ones, and a larger n only appends.

    >>> sample_bernoulli(0.5, n=6, seed=0), sample_bernoulli(0.7, n=6, seed=0)
    (array([0, 1, 1, 1, 0, 0]), array([1, 1, 1, 1, 0, 0]))
    """
    theta, n = check.probabilities("theta", theta), check.count("n", n)
    if theta.shape not in {(), (n,)}:
        raise ValueError(f"theta must be one value or n = {n} values, not shape {theta.shape}")
    return (check.generator(seed).random(n) < theta).astype(np.int64)
