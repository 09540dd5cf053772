"""Distributions of counts, in natural logarithms that keep their digits in huge samples.

At n = 10¹⁵, the terms of ln n! − ln k! − … have 17 digits before the point, and their sum has
none left. Stirling's formula lets the large parts cancel on paper instead:

    ln(e^−m m^k / k!) = −(k ln(k/m) − k + m) − (ln k! − k ln k + k).

Both brackets are small wherever the probability is not. The other distributions are ratios of
this one.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln, xlog1py, xlogy

from .. import _checks as check
from .._checks import Floats

#: The largest sample size. Up to here, floats hold every count exactly.
MAX_SAMPLE = 10**15
#: The largest sample size for which every likely count is listed: some 300,000 of them.
MAX_LISTED = 10**9
#: The largest α or β of a prior. Results are differences of its log densities, which grow with it.
MAX_PRIOR = 10**6
#: About the most terms of a sum that are in memory at once.
BATCH = 200_000

Real = Floats | float
#: A function of a count and of the sample size.
OfCount = Callable[[Floats, Floats], Floats]


def likely_counts(theta: float, n: int) -> tuple[Floats, Floats]:
    """The numbers of ones that n flips of a θ coin may give, and their binomial probabilities.

    Counts far out in the tails are left out: less than 10⁻²⁰ in all. n is at most 10⁹.

    >>> likely_counts(0.5, n=2)
    (array([0., 1., 2.]), array([0.25, 0.5 , 0.25]))
    """
    theta, n = check.probability("theta", theta), check.count("n", n, most=MAX_LISTED)
    low, high = _likely_range(n * theta, n * theta * (1 - theta), most=n)
    ones = np.arange(float(low), float(high) + 1)
    return ones, np.exp(log_binomial(ones, n - ones, theta))


def sample_sizes(name: str, values: ArrayLike, least: int = 1) -> Floats:
    """The check for one sample size or an array of them."""
    n = check.numbers(name, values)
    whole = (n >= least) & (n <= MAX_SAMPLE) & (n == np.floor(n))
    check.require(whole, name, values, f"be a whole number from {least:,} to {MAX_SAMPLE:,}")
    return n


def prior_count(name: str, value: float) -> float:
    """The check for a prior's α or β."""
    count = check.positive(name, value)
    check.require(count <= MAX_PRIOR, name, value, f"be at most {MAX_PRIOR:,}")
    return count


# The functions below trust their arguments. Their counts need not be whole.


def deviance(k: Real, mean: Real) -> Floats:
    """k ln(k/mean) − k + mean: the divergence between two Poisson distributions, in nats."""
    gap = np.subtract(k, mean, dtype=float)
    with np.errstate(divide="ignore", over="ignore"):
        excess = np.divide(abs(gap), np.minimum(k, mean), out=np.zeros_like(gap), where=gap != 0)
    return np.sign(gap) * xlog1py(k, excess) - gap


def log_poisson(k: Real, mean: Real) -> Floats:
    return -deviance(k, mean) - _stirling_rest(k)


def log_binomial(ones: Real, zeros: Real, theta: Real) -> Floats:
    n = ones + zeros
    return log_poisson(ones, n * theta) + log_poisson(zeros, n * (1 - theta)) + _stirling_rest(n)


def log_gamma_density(x: Real, shape: Real, rate: Real) -> Floats:
    return log_poisson(shape, rate * x) + np.log(shape) - np.log(x)


def log_beta_density(theta: Real, alpha: Real, beta: Real) -> Floats:
    scale = np.log(alpha / (alpha + beta) * beta) - np.log(theta * (1 - theta))
    return log_binomial(alpha, beta, theta) + scale


def average_over_counts(
    value: OfCount,
    log_chance: OfCount,
    n: Floats,
    mean: Real,
    variance: Real,
    most: float = np.inf,
) -> Floats:
    """E value(K, n) for each n, where K is the sum of n outcomes from 0 to `most`, each with this
    mean and variance, and `log_chance(k, n)` is ln P(K = k).

    Where the likely counts reach neither end of their range, the terms lie on a smooth bell.
    Two of them per standard deviation then give the whole sum, to within rounding.
    """
    sizes = n.ravel()
    tail = np.maximum(variance / mean, 1)
    low, high = _likely_range(sizes * mean, sizes * variance, sizes * most, tail)
    smooth = (low > 0) & (high < sizes * most)
    stride = np.where(smooth, np.maximum(np.sqrt(sizes * variance) // 2, 1), 1)
    terms = ((high - low) // stride + 1).astype(np.int64)
    averages = []
    for rows in np.array_split(np.arange(sizes.size), 1 + terms.sum() // BATCH):
        row = np.repeat(rows, terms[rows])
        k = low[row] + stride[row] * (np.arange(row.size) - np.searchsorted(row, row))
        chance = np.exp(log_chance(k, sizes[row]))
        starts = np.searchsorted(row, rows)
        total = np.add.reduceat(chance * value(k, sizes[row]), starts)
        averages.append(total / np.add.reduceat(chance, starts))
    return np.concatenate(averages).reshape(n.shape)


def _likely_range(mean: Real, variance: Real, most: Real, tail: Real = 1) -> tuple[Floats, Floats]:
    """Ten standard deviations either way, and room for tails that shrink by e in `tail` steps."""
    reach = 10 * np.sqrt(variance)
    low, high = np.floor(mean - reach - 40), np.ceil(mean + reach + 40 * tail)
    return np.maximum(low, 0), np.minimum(high, most)


def _stirling_rest(k: Real) -> Floats:
    """ln k! − (k ln k − k), from its series once that is the more accurate."""
    large = np.maximum(k, 40)
    square = large * large
    series = np.log(2 * np.pi * large) / 2 + (1 - (1 - 2 / 7 / square) / 30 / square) / 12 / large
    rest, small = np.asarray(series), np.less(k, 40)
    if small.any():
        few = np.asarray(k)[small]
        rest[small] = gammaln(few + 1) - xlogy(few, few) + few
    return rest
