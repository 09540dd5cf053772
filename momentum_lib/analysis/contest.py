"""Two models, and every way of combining them that the course has, on the same data."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats, Ints
from ..combine.mixture import Combination, bayes, log_sum, totals
from ..combine.switch_point import log_switched, switch_point_code
from ..combine.switch_priors import DEFAULT_PRIOR
from ..combine.tracking import fixed_share, switch_distribution

#: Longer curves are kept at about this many sample sizes: the first half in a row, the rest spread.
MAX_POINTS = 100_000


@dataclass(frozen=True, eq=False)
class Contest:
    """`lead` is L_rich − L_simple at every sample size; the other curves are at those in `n`.

    `totals` has the codelength of "simple", "rich" and each method. `weights` has the weight that
    each method gave to the rich model's prediction of outcome n.
    """

    lead: Floats
    n: Ints
    totals: dict[str, Floats]
    weights: dict[str, Floats]

    def saved(self, name: str) -> Floats:
        """Bits saved against Bayes; NaN once both have paid infinitely many."""
        with np.errstate(invalid="ignore"):
            return self.totals["Bayes"] - self.totals[name]


def run_contest(
    simple: ArrayLike,
    rich: ArrayLike,
    rate: float = 0.01,
    progress: Callable[[float], None] = lambda done: None,
) -> Contest:
    """Combine two models' bits per outcome in five ways. `rate` is that of fixed share.

    >>> contest = run_contest([1, 1], [1, 2])
    >>> contest.lead, 2 ** -contest.totals["Bayes"]    # ½, then (¼ + ⅛) / 2
    (array([0., 1.]), array([0.5   , 0.1875]))
    """
    simple, rich = check.bits("simple", simple), check.bits("rich", rich)
    check.same_length(simple=simple, rich=rich)
    kept = _kept(len(simple))
    # Bayes cares only for totals, so for it the outcomes between two kept ones can be one lump.
    lumps = np.union1d(kept, kept[:-1] + 1)
    places = np.searchsorted(lumps, kept)
    pair = np.add.reduceat(simple, lumps), np.add.reduceat(rich, lumps)
    lengths = {"simple": pair[0].cumsum()[places], "rich": pair[1].cumsum()[places]}
    weights: dict[str, Floats] = {}

    def record(name: str, combination: Combination, at: Ints) -> Combination:
        lengths[name], weights[name] = combination.bits.cumsum()[at], combination.weights[1, at]
        progress(len(weights) / 5)
        return combination

    record("Bayes", bayes(pair), places)
    code = record("Switch-Point code", _lumped_code(simple, rich, lumps), places)
    procedure = record("Switch-Point procedure", bayes([*pair, code.bits]), places)
    # The procedure follows the rich model directly, and also through the code.
    weights["Switch-Point procedure"] += procedure.weights[2, places] * code.weights[1, places]
    record("switch distribution", switch_distribution([simple, rich]), kept)
    record("fixed share", fixed_share([simple, rich], rate), kept)
    with np.errstate(invalid="ignore"):
        return Contest(np.cumsum(rich - simple), kept + 1, lengths, weights)


def _lumped_code(simple: Floats, rich: Floats, lumps: Ints) -> Combination:
    """The Switch-Point code's bits for each lump, and its weights at the lump's start."""
    if len(lumps) == len(simple) or np.isinf(simple + rich).any():
        code = switch_point_code(simple, rich)
        return Combination(np.add.reduceat(code.bits, lumps), code.weights[:, lumps])
    # The same from its running sum, in a third of the memory, which a long text needs.
    edges = np.append(lumps, len(simple))
    log_mass, log_later = DEFAULT_PRIOR.table(len(simple))
    terms = np.stack([log_later[edges], log_switched(totals(rich - simple), log_mass)[edges]])
    saved = log_sum(terms)
    return Combination(
        np.add.reduceat(simple, lumps) - np.diff(saved), np.exp2(terms - saved)[:, :-1]
    )


def _kept(n: int) -> Ints:
    if n <= MAX_POINTS:
        return np.arange(n)
    half = MAX_POINTS // 2
    return np.append(np.arange(half), np.linspace(half, n - 1, half).round().astype(np.int64))
