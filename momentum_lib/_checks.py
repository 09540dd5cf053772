"""Checks on arguments. Each returns the value in the form that the maths needs, or raises
a ValueError that names the argument and the value."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

MAX_LENGTH = 10**7
NUMBER = (int, float, np.integer, np.floating)


def require(ok: ArrayLike, name: str, values: ArrayLike, rule: str) -> None:
    """Refuse the first of `values` for which `ok` is false."""
    if not np.all(ok):
        where = np.unravel_index(np.argmin(ok), np.shape(ok))
        index = "".join(f"[{i}]" for i in where)
        raise ValueError(f"{name} must {rule}, but {name}{index} is {np.asarray(values)[where]}")


def numbers(name: str, values: ArrayLike, ndim: int | None = None) -> Floats:
    if isinstance(values, str):
        raise ValueError(f"{name} must be numbers, but {name} is the text {values!r}")
    try:
        array = np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must be numbers, in rows of equal length: {error}") from None
    if ndim is not None and array.ndim != ndim:
        wanted = ("one number", "one row of numbers", "rows of numbers")[ndim]
        got = repr(values) if array.ndim == 0 else f"an array of shape {array.shape}"
        raise ValueError(f"{name} must be {wanted}, but it is {got}")
    return array


def probabilities(name: str, values: ArrayLike, ndim: int | None = None) -> Floats:
    array = numbers(name, values, ndim)
    require((array >= 0) & (array <= 1), name, values, "lie between 0 and 1")
    return array


def probability(name: str, value: float) -> float:
    return float(probabilities(name, value, ndim=0))


def distribution(name: str, values: ArrayLike) -> Floats:
    array = probabilities(name, values, ndim=1)
    if abs(array.sum() - 1) > 1e-6:
        raise ValueError(f"{name} must sum to 1, but it sums to {array.sum():.10g}")
    return array / array.sum()


def positive(name: str, value: float) -> float:
    number = numbers(name, value, ndim=0)
    require(0 < number < np.inf, name, value, "be positive and finite")
    return float(number)


def count(name: str, value: Any, least: int = 0, most: int = MAX_LENGTH) -> int:
    """A whole number; 1e6 is one too."""
    if not (isinstance(value, NUMBER) and least <= value <= most and value % 1 == 0):
        raise ValueError(
            f"{name} must be a whole number from {least:,} to {most:,}, but {name} is {value!r}"
        )
    return int(value)


def generator(seed: int) -> np.random.Generator:
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise ValueError(f"seed must be an integer, 0 or more, but seed is {seed!r}")
    return np.random.default_rng(seed)


def outcomes(name: str, values: ArrayLike) -> Ints:
    array = numbers(name, values, ndim=1)
    require((array == 0) | (array == 1), name, values, "hold only 0 and 1")
    return array.astype(np.int64)


def bits(name: str, values: ArrayLike, ndim: int = 1) -> Floats:
    """Losses may be +inf (probability 0) or negative (a density above 1)."""
    array = numbers(name, values, ndim)
    require(array > -np.inf, name, array, "hold bits, never NaN or -inf")
    return array


def same_length(**arrays: NDArray[Any]) -> None:
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = " and ".join(f"{name} has {len(array)}" for name, array in arrays.items())
        raise ValueError(f"{' and '.join(arrays)} must be of equal length, but {lengths}")
