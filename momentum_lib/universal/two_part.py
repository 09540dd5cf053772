"""Two-part codes (§1.2.7): name one coin from a grid, then code the data with that coin.

L(xⁿ) = log m + min over the m grid points of −log P_θ(xⁿ).

`counts` is (ones, zeros) along its last axis.
"""

import math
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from .from_counts import bits_of, checked_counts, fractions


def two_part_length(counts: ArrayLike, grid: ArrayLike) -> Floats:
    """Both parts together, with names of equal length for the coins in `grid`.

    >>> print(two_part_length([2, 2], grid=[0.5, 0.9]))    # 1 bit for the name, 4 for the data
    5.0
    """
    theta = two_part_estimate(counts, grid)
    return np.log2(np.size(grid)) + _coin_bits(checked_counts(counts), theta)


def two_part_estimate(counts: ArrayLike, grid: ArrayLike) -> Floats:
    """The coin in `grid` that the first part names: the one that codes the data shortest.

    The codelength is convex in θ, so this is one of the two neighbours of the fraction of ones.

    >>> two_part_estimate([[9, 1], [1, 9]], grid=[0.25, 0.5, 0.75])
    array([0.75, 0.25])
    """
    counts, grid = checked_counts(counts), np.sort(check.probabilities("grid", grid, ndim=1))
    if counts.shape[-1] != 2:
        raise ValueError(f"counts must be pairs (ones, zeros), but it has shape {counts.shape}")
    if len(grid) == 0:
        raise ValueError("grid must hold at least one coin, but it has 0")
    place = np.searchsorted(grid, fractions(counts)[..., 0])
    below, above = grid.take(place - 1, mode="clip"), grid.take(place, mode="clip")
    return np.where(_coin_bits(counts, below) <= _coin_bits(counts, above), below, above)[()]


def uniform_grid(m: int) -> Floats:
    """The midpoints of m equal parts of [0, 1].

    >>> uniform_grid(2)
    array([0.25, 0.75])
    """
    m = check.count("m", m, least=1)
    return (np.arange(m) + 0.5) / m


def fisher_grid(m: int) -> Floats:
    """m coins at spacings proportional to 1/√I(θ), so neighbours are equally hard to tell apart.

    With I(θ) = 1/(θ(1 − θ)), that is an even grid of angles φ, where θ = sin² φ.

    >>> fisher_grid(3).round(3)    # 15°, 45° and 75°
    array([0.067, 0.5  , 0.933])
    """
    return np.sin(uniform_grid(m) * np.pi / 2) ** 2


def integer_length(i: int) -> float:
    """log i + log(i + 1): a complete code for 1, 2, 3, …, to name one of infinitely many things.

    A Python integer may be of any size.

    >>> [round(2 ** -integer_length(i), 4) for i in (1, 2, 3)]    # 1/2, 1/6, 1/12
    [0.5, 0.1667, 0.0833]
    """
    if not (isinstance(i, Integral) and i >= 1):
        raise ValueError(f"i must be an integer, 1 or more, but i is {i!r}")
    return math.log2(int(i)) + math.log2(int(i) + 1)


def _coin_bits(counts: Floats, theta: Floats) -> Floats:
    return bits_of(counts, np.stack([theta, 1 - theta], axis=-1))
