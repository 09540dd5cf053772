"""Prefix codes: no codeword is the start of another (thesis §1.2.2 and §1.2.3).

A code with given lengths exists exactly when Σ 2^−length ≤ 1, which is Kraft's inequality. Here
a code is a list of codewords, one per outcome, and a codeword is a string of 0 and 1.
"""

from collections import deque

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats

#: The smallest probability that a float can hold needs 1,074 bits.
MAX_CODEWORD = 2000


def kraft_sum(lengths: ArrayLike, base: float = 2) -> float:
    """Σ base^−length: the share of the code tree that codewords of these lengths take up.

    `base` is the size of the code's alphabet. Lengths may be fractions, or `inf`.

    >>> kraft_sum([1, 2, 3]), kraft_sum([1, 1, 1], base=3)
    (0.875, 1.0)
    """
    lengths, base = check.numbers("lengths", lengths, ndim=1), check.positive("base", base)
    check.require(lengths >= 0, "lengths", lengths, "be 0 or more")
    check.require(base > 1, "base", base, "be above 1")
    return float(np.sum(base**-lengths))


def prefix_code(lengths: ArrayLike) -> list[str]:
    """A binary prefix code with these lengths, as Theorem 1.2.1 promises.

    From short to long, each outcome takes the first node at its depth that is still free.

    >>> prefix_code([2, 1, 3, 3])
    ['10', '0', '110', '111']
    """
    given = check.numbers("lengths", lengths, ndim=1)
    whole = (given >= 0) & (given <= MAX_CODEWORD) & (given == np.floor(given))
    check.require(whole, "lengths", given, f"be whole numbers from 0 to {MAX_CODEWORD:,}")
    depths = given.astype(int).tolist()
    code = [""] * len(depths)
    taken = depth = 0  # how many nodes at this depth are taken or blocked
    for i in sorted(range(len(depths)), key=depths.__getitem__):
        taken, depth = taken << (depths[i] - depth), depths[i]
        if taken == 1 << depth:
            raise ValueError(
                f"lengths must satisfy Kraft's inequality, but their sum is {kraft_sum(given):.6g}"
                f" and no room is left for lengths[{i}], which is {depth}"
            )
        code[i] = binary(taken, depth)
        taken += 1
    return code


def shannon_fano_lengths(probabilities: ArrayLike) -> Floats:
    """⌈−log P(x)⌉ for each outcome; `inf` for one that cannot happen.

    >>> shannon_fano_lengths([0.5, 0.3, 0.2, 0])
    array([ 1.,  2.,  3., inf])
    """
    check.distribution("probabilities", probabilities)
    # Neither rescaled nor put through a logarithm: the least error could add a whole bit.
    fraction, exponent = np.frexp(np.asarray(probabilities, dtype=float))
    return np.where(fraction > 0, 1.0 - exponent, np.inf)


def huffman_code(probabilities: ArrayLike) -> list[str]:
    """A prefix code with the least expected length: keep joining the two least likely nodes.

    Every outcome gets a codeword, even at probability 0. A lone outcome gets the empty one.

    >>> huffman_code([0.5, 0.3, 0.2])
    ['0', '11', '10']
    """
    weights = check.distribution("probabilities", probabilities)
    outcomes, order = len(weights), np.argsort(weights, kind="stable")
    # Two queues of (weight, node). Each join outweighs the last, so both stay sorted.
    single = deque(zip(weights[order].tolist(), order.tolist(), strict=True))
    joined: deque[tuple[float, int]] = deque()

    def least_likely() -> tuple[float, int]:
        return (single if not joined or (single and single[0] < joined[0]) else joined).popleft()

    joins = []
    for parent in range(outcomes, 2 * outcomes - 1):
        (p, zero), (q, one) = least_likely(), least_likely()
        joined.append((p + q, parent))
        joins.append((parent, zero, one))
    words = [""] * (2 * outcomes - 1)
    for parent, zero, one in reversed(joins):
        words[zero], words[one] = words[parent] + "0", words[parent] + "1"
    return words[:outcomes]


def binary(number: int, digits: int) -> str:
    """A number below 2^digits, written with exactly that many digits.

    >>> binary(5, 4), binary(0, 0)
    ('0101', '')
    """
    return f"{number:0{digits}b}" if digits else ""
