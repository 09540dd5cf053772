"""Markov chains (thesis §4.7.1): predict each symbol from the few that came just before it.

P(symbol | context) = (times it followed this context + α) / (times this context came + α · A)

for an alphabet of A symbols. This is Bayes with a Dirichlet(α) prior in each context.
"""

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats, Ints
from .counts import pairs, times_seen

MAX_ALPHABET = 10**9


def markov(symbols: ArrayLike, order: int, alphabet_size: int, alpha: float = 0.5) -> Floats:
    """Bits per symbol when the context is the `order` symbols before it.

    `symbols` are whole numbers below `alphabet_size`. The first `order` of them have no full
    context: they cost log₂ `alphabet_size` each and update no count. No table of contexts is
    built, so memory grows with the text alone, whatever the order and the alphabet.

    >>> 2 ** -markov([0, 1, 0, 1], order=1, alphabet_size=2)    # at last, 0 has been seen before
    array([0.5 , 0.5 , 0.5 , 0.75])
    """
    size = check.count("alphabet_size", alphabet_size, least=1, most=MAX_ALPHABET)
    order, alpha = check.count("order", order), check.positive("alpha", alpha)
    check.require(1e-100 <= alpha <= 1e100, "alpha", alpha, "lie between 1e-100 and 1e100")
    text = _checked_symbols(symbols, size)
    one_in = np.full(len(text), float(size))  # 1 / probability
    if order < len(text):
        context = _windows(text[:-1], order)
        np.add(times_seen(context), alpha * size, out=one_in[order:])
        context = pairs(context, text[order:])
        one_in[order:] /= times_seen(context) + alpha
    return np.log2(one_in, out=one_in)


def _windows(text: Ints, length: int) -> Ints:
    """A label for each run of `length` symbols. Two runs side by side make one twice as long."""
    if length == 0:
        return np.zeros(len(text) + 1, dtype=np.int64)
    labels, covered = text, 1
    while covered < length:
        step = min(covered, length - covered)
        labels, covered = pairs(labels[:-step], labels[step:]), covered + step
    return labels


def _checked_symbols(symbols: ArrayLike, size: int) -> Ints:
    values = check.numbers("symbols", symbols, ndim=1)
    with np.errstate(invalid="ignore"):
        text = values.astype(np.min_scalar_type(size - 1))
    ok = (text == values) & (text < size)
    check.require(ok, "symbols", symbols, f"be whole numbers from 0 to {size - 1:,}")
    return text
