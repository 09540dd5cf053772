"""A Switch-Point code for data with no natural order (thesis §4.7.3).

    P(xⁿ) = the mean, over orders o, of Pₛ(xⁿ taken in order o)                          (4.3)

Unlike the other combiners it needs the predictors themselves, to run them again in each order.
It is a code for each n, but the codes for n and n + 1 do not agree on the first n outcomes. So
it is not a source: it has a total, and no bits per outcome.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import gammaln

from .. import _checks as check
from .._checks import Floats, Ints
from .mixture import log_sum
from .switch_point import switch_point_code
from .switch_priors import DEFAULT_PRIOR, SwitchPrior

Predictor = Callable[[NDArray], ArrayLike]

#: Either limit stands for about ten seconds of work.
MAX_ORDERS, MAX_OUTCOMES = 10**5, 10**8


def order_insensitive_length(
    data: ArrayLike,
    simple: Predictor,
    rich: Predictor,
    k: int | None = None,
    seed: int = 0,
    prior: SwitchPrior = DEFAULT_PRIOR,
) -> float:
    """Total bits by (4.3): over all orders, or over `k` random ones.

    `simple` and `rich` turn data into bits per outcome. An outcome may be a row of numbers, such
    as a context and a label. With random orders, the total depends on how the data were filed
    only as it depends on the seed.

    >>> from momentum_lib import beta_bernoulli, fixed_bernoulli
    >>> models = lambda y: fixed_bernoulli(y, 0.6), beta_bernoulli
    >>> [round(order_insensitive_length(y, *models), 4) for y in ([1, 1, 0], [0, 1, 1])]
    [2.9252, 2.9252]
    """
    lengths = lengths_over_orders(data, simple, rich, k, seed, prior)
    return float(np.log2(len(lengths)) - log_sum(-lengths))


def lengths_over_orders(
    data: ArrayLike,
    simple: Predictor,
    rich: Predictor,
    k: int | None = None,
    seed: int = 0,
    prior: SwitchPrior = DEFAULT_PRIOR,
) -> Floats:
    """The Switch-Point code's total in each of `k` random orders, drawn without looking at data.

    Without `k`: in each order that gives a different sequence. These stand for equally many of
    the n! orders, so a mean over them is the mean over all.

    >>> from momentum_lib import beta_bernoulli
    >>> lengths_over_orders([1, 1, 0], beta_bernoulli, beta_bernoulli).round(3)
    array([4., 4., 4.])
    """
    if check.numbers("data", data).ndim == 0:
        raise ValueError(f"data must be a row of outcomes, but it is {data!r}")
    data = np.asarray(data)
    for name, predictor in (("simple", simple), ("rich", rich)):
        if not callable(predictor):
            kind = type(predictor).__name__
            raise ValueError(f"{name} must be a function from data to bits, not of type {kind}")
    most = max(1, min(MAX_ORDERS, MAX_OUTCOMES // max(len(data), 1)))
    sequences: Iterable[NDArray]
    if k is None:
        sequences = _rearrangements(data, most)
    else:
        random = check.generator(seed)
        sequences = (random.permutation(data) for _ in range(check.count("k", k, 1, most)))
    return np.array([switch_point_code(simple(x), rich(x), prior).bits.sum() for x in sequences])


def _rearrangements(data: NDArray, most: int) -> Iterator[NDArray]:
    values, counts = np.unique(data, axis=0, return_counts=True)
    if gammaln(len(data) + 1) - gammaln(counts + 1).sum() > np.log(most + 0.5):
        raise ValueError(
            f"data must have at most {most:,} different orders when k is None, but these "
            f"{len(data):,} outcomes have more: give k, a number of random orders"
        )
    return (values[labels] for labels in _placings(counts))


def _placings(counts: Ints) -> Iterator[Ints]:
    """Every sequence in which each label i comes counts[i] times."""
    if len(counts) <= 1:
        yield np.zeros(counts.sum(), dtype=np.int64)
        return
    for rest in _placings(counts[:-1]):
        for places in combinations(range(counts.sum()), len(rest)):
            labels = np.full(counts.sum(), len(counts) - 1)
            labels[list(places)] = rest
            yield labels
