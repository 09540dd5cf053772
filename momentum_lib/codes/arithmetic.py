"""Arithmetic coding: any forecaster becomes a real prefix code for n outcomes.

Start with the interval [0, 1). Split it in the proportions of the forecast, 0 below and 1 above,
keep the part of the outcome that happened, and repeat. The last interval has width P(xⁿ). A
codeword stands for all binary fractions that start with it, and we send the shortest one whose
fractions all lie in that interval. Its length is from −log P(xⁿ) to −log P(xⁿ) + 2.

The interval is held in integers, and magnified whenever it gets narrow. So both sides round in
the same way, and a step takes the same time however long the sequence is. An outcome with a
probability below 2^−PRECISION is coded as if it had about that probability. A float is taken at
its exact value, so 5/6 can miss a perfect fit, and cost a bit more, where `Fraction(5, 6)` fits.
"""

import re
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Ints
from .forecasting import Forecaster, ask
from .prefix import binary

PRECISION = 128
ONE = 1 << PRECISION


def arithmetic_encode(y: ArrayLike, forecaster: Forecaster) -> str:
    """The codeword for `y`, as a string of 0 and 1.

    >>> arithmetic_encode([1, 1, 0], lambda past: 0.75)    # [28/64, 37/64) holds [7/16, 8/16)
    '0111'
    """
    y = check.outcomes("y", y)
    # The interval starts at the binary fraction 0.digits, continued by `low`. As in a long
    # addition, a digit may be above 1 until the carries are made.
    digits: list[int] = []
    low, width = 0, ONE
    for i, outcome in enumerate(y.tolist()):
        split = _share_of_zero(width, ask(forecaster, y[:i]))
        low, width = (low + split, width - split) if outcome else (low, split)
        if not width:
            raise ValueError(f"forecaster gave probability 0 to y[{i}], so y has no codeword")
        while 2 * width <= ONE:
            digit, low = divmod(2 * low, ONE)
            digits.append(digit)
            width *= 2
    return _shortest_inside(digits, low, width)


def arithmetic_decode(codeword: str, n: int, forecaster: Forecaster) -> Ints:
    """The n outcomes that `codeword` stands for, given the forecaster that made it.

    Whatever follows the codeword is ignored. Nothing marks a wrong one: any string decodes to
    some sequence, with zeros read past its end.

    >>> arithmetic_decode("0111", 3, lambda past: 0.75)
    array([1, 1, 0])
    """
    if not isinstance(codeword, str):
        raise ValueError(f"codeword must be a string of 0 and 1, but it is {codeword!r}")
    if stray := re.search("[^01]", codeword):
        raise ValueError(
            f"codeword must hold only 0 and 1, but codeword[{stray.start()}] is {stray[0]!r}"
        )
    y = np.zeros(check.count("n", n), dtype=np.int64)
    unread = map(int, codeword[PRECISION:])
    # How far the codeword's fraction lies above the start of the interval.
    offset, width = int(codeword[:PRECISION].ljust(PRECISION, "0"), 2), ONE
    for i in range(len(y)):
        split = _share_of_zero(width, ask(forecaster, y[:i]))
        y[i] = outcome = offset >= split
        offset, width = (offset - split, width - split) if outcome else (offset, split)
        while 2 * width <= ONE:
            offset, width = 2 * offset + next(unread, 0), 2 * width
    return y


def _share_of_zero(width: int, chance_of_one: float | Fraction) -> int:
    """⌊width · (1 − chance)⌋, exactly. Only an impossible outcome is left with no room."""
    numerator, denominator = chance_of_one.as_integer_ratio()
    return width * (denominator - numerator) // denominator


def _shortest_inside(digits: list[int], low: int, width: int) -> str:
    """Finish the codeword. The magnified width is over a half, so two more digits are enough."""
    for extra in range(3):
        step = ONE >> extra
        steps = -(-low // step)  # rounded up
        if (steps + 1) * step <= low + width:
            break
    carry, last = divmod(steps, 1 << extra)
    for i in reversed(range(len(digits))):
        carry, digits[i] = divmod(digits[i] + carry, 2)
    return "".join(map(str, digits)) + binary(last, extra)
