"""The Switch-Point code on many sequences at once, from their leads alone (thesis §4.1.2).

Dividing (2.1) by the simple model's probability leaves nothing of either model but the lead:

    2^−(Lₛ − L_simple) = Σ_{s ≤ n} w(s) 2^(lead(s) − lead(n))  +  Σ_{s > n} w(s)
"""

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from ..combine.mixture import log_sum
from ..combine.switch_point import log_switched
from ..combine.switch_priors import DEFAULT_PRIOR, SwitchPrior, checked_prior


def code_from_leads(leads: ArrayLike, prior: SwitchPrior = DEFAULT_PRIOR) -> Floats:
    """Lₛ − L_simple for sample sizes 1…n, with one row for each row of `leads`.

    The leads must be finite; `switch_point_code` takes infinite losses too.

    >>> from momentum_lib import UniformPrior
    >>> 2 ** -code_from_leads([[1, 0]], UniformPrior(horizon=2))    # (½+1+1)/3, (1+2+1)/3
    array([[0.83333333, 1.33333333]])
    """
    leads = check.numbers("leads", leads, ndim=2)
    check.require(np.isfinite(leads), "leads", leads, "be finite")
    log_mass, log_later = checked_prior("prior", prior).table(leads.shape[1])
    switched = log_switched(np.pad(leads, [(0, 0), (1, 0)]), log_mass)
    return 0.0 - log_sum(np.stack(np.broadcast_arrays(switched, log_later)))[:, 1:]
