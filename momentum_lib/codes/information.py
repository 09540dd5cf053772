"""What a code costs on average (thesis §1.2.5)."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import rel_entr

from .. import _checks as check
from .._checks import Floats


def bernoulli_divergence(theta: ArrayLike, other: ArrayLike) -> Floats:
    """D(θ ‖ other): the extra bits per outcome, on average, of using `other` on a θ coin.

    >>> bernoulli_divergence([1, 0.5], 0.5)
    array([1., 0.])
    """
    theta, other = check.probabilities("theta", theta), check.probabilities("other", other)
    nats = rel_entr(theta, other) + rel_entr(1 - theta, 1 - other)
    return np.maximum(nats, 0) / np.log(2)
