"""The Switch-Point code and procedure (thesis §2.2).

Give the first s outcomes to the simple model and the rest to the rich one, and average over s:

    Pₛ(xⁿ) = Σₛ w(s) · P_simple(xˢ) · P_rich(xⁿ | xˢ)                                   (2.1)

Divided by P_simple(xⁿ), and with lead(n) = L_rich − L_simple, it is a running sum (§4.1.2):

    2^−lead(n) · Σ_{s ≤ n} w(s) 2^lead(s)   +   Σ_{s > n} w(s)
    └────────── has switched ───────────┘       └─ not yet ─┘
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from .mixture import Combination, bayes, log_running_sum, log_sum, mix, totals
from .switch_priors import DEFAULT_PRIOR, SwitchPrior, checked_prior


def switch_point_code(
    simple: ArrayLike, rich: ArrayLike, prior: SwitchPrior = DEFAULT_PRIOR
) -> Combination:
    """Equation (2.1), in linear time. The two rows of weights are: not yet switched, switched.

    >>> from momentum_lib import UniformPrior
    >>> code = switch_point_code([1, 2], [2, 1], UniformPrior(horizon=2))
    >>> print(round(2 ** -code.bits.sum(), 4))    # (1/8 + 1/4 + 1/8) / 3
    0.1667
    """
    losses, log_mass, log_later = _checked(simple, rich, prior)
    simple, rich = _evidence(losses, log_mass, log_later)

    # An infinite loss of the rich model wipes out the switch-points so far: the sum restarts.
    # One of the simple model wipes out all later switch-points.
    lead = totals(np.nan_to_num(rich, posinf=0) - np.nan_to_num(simple, posinf=0))
    simple_failed = totals(simple) == np.inf
    log_mass[simple_failed] = log_later[simple_failed] = -np.inf
    switched = log_switched(lead, log_mass, restarts=np.flatnonzero(np.isinf(rich)) + 1)
    return mix(np.stack([log_later, switched])[:, :-1], losses)


def switch_point_procedure(
    simple: ArrayLike, rich: ArrayLike, prior: SwitchPrior = DEFAULT_PRIOR
) -> Combination:
    """Uniform Bayes over three rows: the simple model, the rich one and the Switch-Point code.

    It never takes more than log₂ 1.5 bits longer than Bayes over the first two (§4.2.1).
    """
    code = switch_point_code(simple, rich, prior)
    return bayes(np.stack([np.asarray(simple, float), np.asarray(rich, float), code.bits]))


class SwitchPosterior(NamedTuple):
    """`mass[s]` is w(s | xⁿ) for s = 0…n, and `later` is what remains for all s > n."""

    mass: Floats
    later: float


def switch_point_posterior(
    simple: ArrayLike, rich: ArrayLike, prior: SwitchPrior = DEFAULT_PRIOR
) -> SwitchPosterior:
    """Each switch-point's share of the sum (2.1), after all n outcomes.

    >>> from momentum_lib import UniformPrior
    >>> switch_point_posterior([1, 2], [2, 1], UniformPrior(horizon=2)).mass.round(2)
    array([0.25, 0.5 , 0.25])
    """
    losses, log_mass, log_later = _checked(simple, rich, prior)
    simple, rich = _evidence(losses, log_mass, log_later)
    length = totals(simple) + totals(rich[::-1])[::-1]
    joint = np.append(log_mass - length, log_later[-1] - length[-1])
    joint -= joint.max()
    posterior = np.exp2(joint - log_sum(joint))
    return SwitchPosterior(posterior[:-1], float(posterior[-1]))


def log_switched(lead: Floats, log_mass: Floats, restarts: ArrayLike = ()) -> Floats:
    """log₂ of the "has switched" term above, along the last axis of `lead`."""
    terms = log_mass + lead
    for start, stop in pairwise([0, *np.asarray(restarts).tolist(), None]):
        terms[..., start:stop] = log_running_sum(terms[..., start:stop])
    return terms - lead


def _checked(
    simple: ArrayLike, rich: ArrayLike, prior: SwitchPrior
) -> tuple[Floats, Floats, Floats]:
    simple, rich = check.bits("simple", simple), check.bits("rich", rich)
    check.same_length(simple=simple, rich=rich)
    return np.stack([simple, rich]), *checked_prior("prior", prior).table(len(simple))


def _evidence(losses: Floats, log_mass: Floats, log_later: Floats) -> Floats:
    """The losses, with a tie at each outcome that no remaining switch-point survives."""
    simple_fails, rich_fails = np.isinf(losses)
    some_switched = np.logical_or.accumulate(log_mass[:-1] > -np.inf)
    rich_survives = some_switched & ~rich_fails
    simple_is_out = np.logical_or.accumulate(simple_fails & rich_survives)
    simple_survives = (log_later[:-1] > -np.inf) & ~simple_is_out & ~simple_fails
    return np.where(simple_survives | rich_survives, losses, 0.0)
