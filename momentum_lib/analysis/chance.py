"""What a size is held against: the sizes that chance alone gives, and those of shuffled rows.

*Chance* draws new outcomes for the same rows, from a world in which the simple model is right.
*Shuffling* keeps every row whole and changes their order, which removes any drift.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats, Ints
from ..predictors.bernoulli import beta_bits
from .size import measure_momentum

_BATCH = 200_000  # outcomes simulated at a time


class Model(Protocol):
    def bits(self, y: Ints, rows: Ints) -> Floats:
        """Bits per outcome along the last axis, if `y` comes from these rows of the table."""


@dataclass(frozen=True, eq=False)
class Forecasts:
    """A probability of a 1 for each row, given in advance."""

    chances: Floats

    def bits(self, y: Ints, rows: Ints) -> Floats:
        chances = self.chances[rows]
        with np.errstate(divide="ignore"):
            return 0.0 - np.log2(np.where(y, chances, 1 - chances))

    def truth(self, y: Ints) -> Floats:
        """Each row's chance of a 1 if this model is right."""
        return self.chances


@dataclass(frozen=True, eq=False)
class Learner:
    """Jeffreys' prior, separately in each context if the rows have them (numbers from 0 up)."""

    context: Ints | None = None

    def bits(self, y: Ints, rows: Ints) -> Floats:
        context = None if self.context is None else np.broadcast_to(self.context[rows], y.shape)
        return beta_bits(y, 0.5, 0.5, context)

    def truth(self, y: Ints) -> Floats:
        """The fraction of ones in each row's context."""
        context = np.zeros_like(y) if self.context is None else self.context
        return np.bincount(context, y)[context] / np.bincount(context)[context]


class LastOutcomeLearner:
    """The context is the outcome before: a Markov chain of order 1."""

    def bits(self, y: Ints, rows: Ints) -> Floats:
        context = np.roll(y, 1, axis=-1)
        context[..., :1] = 2
        return beta_bits(y, 0.5, 0.5, context)


class Yardsticks(NamedTuple):
    """One size for each simulated sequence, and one for each shuffle."""

    chance: Floats
    shuffled: Floats


def yardsticks(
    y: ArrayLike,
    simple: Forecasts | Learner,
    rich: Model,
    repeats: int = 100,
    seed: int = 0,
    progress: Callable[[float], None] = lambda done: None,
) -> Yardsticks:
    """
    >>> same = Forecasts(np.full(3, 0.5))    # two equal models: nobody ever leads
    >>> yardsticks([1, 0, 1], same, same, repeats=2)
    Yardsticks(chance=array([0., 0.]), shuffled=array([0., 0.]))
    """
    y, repeats = check.outcomes("y", y), check.count("repeats", repeats, least=1)
    random, rows, truth = check.generator(seed), np.arange(len(y)), simple.truth(y)

    def sizes(outcomes: Ints, rows: Ints) -> list[float]:
        with np.errstate(invalid="ignore"):
            leads = np.cumsum(rich.bits(outcomes, rows) - simple.bits(outcomes, rows), axis=-1)
        return [measure_momentum(lead).size for lead in leads]

    chance: list[float] = []
    shuffled: list[float] = []
    while len(chance) < repeats:
        shape = min(repeats - len(chance), _BATCH // (len(y) + 1) + 1), len(y)
        chance += sizes((random.random(shape) < truth).astype(np.int64), rows)
        orders = random.permuted(np.broadcast_to(rows, shape), axis=-1)
        shuffled += sizes(y[orders], orders)
        progress(len(chance) / repeats)
    return Yardsticks(np.array(chance), np.array(shuffled))
