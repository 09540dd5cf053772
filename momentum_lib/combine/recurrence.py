"""Runs a linear update of some weights over a long sequence, with few rounds of Python.

One round per outcome would be slow. So the outcomes are cut into blocks, and each round takes
one step in all the blocks at once. A block must know its weights at the start, and because the
update is linear, they can be found beforehand:

1. Run each block from each unit vector. That gives its effect as a matrix.
2. Take the starting weights through these matrices, block after block.
3. Run each block again from its true start.

Plain probabilities are safe here, without logarithms, only if the update keeps every weight
above some floor. Whatever underflows is then too small ever to matter.
"""

from collections.abc import Callable
from math import isqrt

import numpy as np

from .._checks import Floats

#: Changes `weights`, of shape (states, runs, blocks), in place. It is also given each block's
#: next column of likelihoods, of shape (models, 1, blocks), and that outcome's number t.
Update = Callable[[Floats, Floats, Floats], None]

#: With more states than this, the matrices cost more than the rounds that they save.
MAX_STATES_IN_BLOCKS = 64


def weights_over_time(update: Update, states: int, likelihoods: Floats) -> Floats:
    """Column t holds the weights before outcome t + 1, from a uniform start, up to a factor.

    >>> def bayes_rule(weights, likelihoods, t):
    ...     weights *= likelihoods
    >>> weights = weights_over_time(bayes_rule, 2, np.array([[1, 1, 1], [0.5, 0.5, 0.5]]))
    >>> weights[0] / weights[1]
    array([1., 2., 4.])
    """
    models, n = likelihoods.shape
    blocks = 1 + (2 * isqrt(n) if states <= MAX_STATES_IN_BLOCKS else 0)
    length = -(-n // blocks)
    padded = np.pad(likelihoods, [(0, 0), (0, blocks * length - n)], constant_values=1)
    rounds = np.ascontiguousarray(padded.reshape(models, 1, blocks, length).transpose(3, 0, 1, 2))
    times = np.arange(1.0, blocks * length + 1).reshape(blocks, length).T

    def step(weights: Floats, i: int) -> None:
        # Scaling the likelihoods scales the weights, and they are the smaller array.
        update(weights, rounds[i] / weights.sum(axis=(0, 1)), times[i])

    weights = np.ones((states, 1, blocks))
    if blocks > 1:
        matrices = np.repeat(np.eye(states)[..., None], blocks, axis=2)
        for i in range(length):
            step(matrices, i)
        for block in range(blocks - 1):
            after = matrices[..., block] @ weights[..., block]
            weights[..., block + 1] = after / after.sum()

    history = np.empty((states, blocks, length))
    for i in range(length):
        history[..., i] = weights[:, 0]
        step(weights, i)
    return history.reshape(states, -1)[:, :n]
