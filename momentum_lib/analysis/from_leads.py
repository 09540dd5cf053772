"""Stage two on many sequences at once, from their leads alone (thesis §4.1.2).

Divide each probability by the simple model's. The simple model then has 1, the rich one
2^−lead(n), and the Switch-Point code (2.1)

    Σ_{s ≤ n} w(s) 2^(lead(s) − lead(n))  +  Σ_{s > n} w(s).

Bayes is the average of the first two, and the procedure the average of all three.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from ..combine.mixture import log_add
from ..combine.switch_point import log_switched
from ..combine.switch_priors import DEFAULT_PRIOR, SwitchPrior, checked_prior


class CombinedLeads(NamedTuple):
    """Each combiner's L − L_simple, with a row for each sequence and a column for n = 1, 2, …."""

    code: Floats
    bayes: Floats
    procedure: Floats


def combine_leads(leads: ArrayLike, prior: SwitchPrior = DEFAULT_PRIOR) -> CombinedLeads:
    """The Switch-Point code, Bayes and the procedure, for each row of `leads`.

    The leads must be finite; `switch_point_code` and its kin take infinite losses too.

    >>> from momentum_lib import UniformPrior
    >>> code, bayes, procedure = combine_leads([[1, 0]], UniformPrior(horizon=2))
    >>> 2 ** -code    # (½+1+1)/3, (1+2+1)/3
    array([[0.83333333, 1.33333333]])
    >>> 2 ** -bayes    # (1+½)/2, (1+1)/2
    array([[0.75, 1.  ]])
    """
    leads = check.numbers("leads", leads, ndim=2)
    check.require(np.isfinite(leads), "leads", leads, "be finite")
    table = checked_prior("prior", prior).table(leads.shape[1])
    return combine_from_zero(np.pad(leads, [(0, 0), (1, 0)]), *table)


def combine_from_zero(leads: Floats, log_mass: Floats, log_later: Floats) -> CombinedLeads:
    """`combine_leads` without checks, from the leads after 0…n outcomes and the prior's table."""
    switched = log_switched(leads, log_mass)[:, 1:]
    leads = leads[:, 1:]
    code, both_models = log_add(switched, log_later[1:]), log_add(0, -leads)
    return CombinedLeads(-code, 1 - both_models, np.log2(3) - log_add(both_models, code))
