"""Normalised maximum likelihood for a coin or a die: the least worst-case regret (§1.4.2).

P(xⁿ) = max_θ P_θ(xⁿ) / C(n, k),   where C(n, k) sums the numerator over all kⁿ sequences.

Its regret is log C(n, k) on every sequence: the parametric complexity of the model.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from .from_counts import best_fit_length, checked_counts

MAX_OUTCOMES, MAX_SYMBOLS = 10**10, 10**6


def nml_length(counts: ArrayLike) -> Floats:
    """The best fit plus the complexity, for `counts` with one entry per symbol on the last axis.

    >>> 2 ** -nml_length([[2, 0], [1, 1]])    # 1 and 1/4, over 2.5
    array([0.4, 0.1])
    """
    counts = checked_counts(counts)
    n = counts.sum(axis=-1)
    check.require(n <= MAX_OUTCOMES, "the total of counts", n, f"be at most {MAX_OUTCOMES:,}")
    sizes = np.unique(n)
    complexities = np.array([multinomial_complexity(size, counts.shape[-1]) for size in sizes])
    return best_fit_length(counts) + complexities[np.searchsorted(sizes, n)]


def multinomial_complexity(n: int, k: int) -> float:
    """log C(n, k), exactly, for n rolls of a die with k faces; k = 2 is the Bernoulli model.

    It takes about √n + k steps, by the recurrence of Kontkanen and Myllymäki (2007),
    C(n, k) = C(n, k − 1) + n/(k − 2) · C(n, k − 2). The limits are n ≤ 10¹⁰ and k ≤ 10⁶.

    >>> round(2 ** multinomial_complexity(2, 2), 6)    # 1 + 1/4 + 1/4 + 1
    2.5
    """
    n = check.count("n", n, most=MAX_OUTCOMES)
    k = check.count("k", k, least=1, most=MAX_SYMBOLS)
    if n == 0 or k == 1:
        return 0.0
    ratios = [_bernoulli_normaliser(n)]  # C(n, j) / C(n, j − 1), since C itself would overflow
    for j in range(3, k + 1):
        ratios.append(1 + n / ((j - 2) * ratios[-1]))
    return float(np.log2(ratios).sum())


def _bernoulli_normaliser(n: int) -> float:
    """C(n, 2) = Σⱼ n! / ((n − j)! nʲ) over j = 0…n.

    Term j is at most exp(−j(j − 1)/2n), so those past 10√n are lost in rounding.
    """
    j = np.arange(min(n, 10 * math.isqrt(n) + 10))
    return float(1 + np.cumprod(1 - j / n).sum())
