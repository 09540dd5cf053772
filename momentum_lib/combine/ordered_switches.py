"""The Switch-Point code for many models in a fixed order, a → b → c → … (thesis §4.2.5).

Model k codes the outcomes after switch-point sₖ₋₁, up to and including sₖ. Each switch-point has
the prior w, given that it is not before the previous one:

    w(s₁, s₂, …) = w(s₁) · w(s₂) / W(s₁) · …    for s₁ ≤ s₂ ≤ …,    where W(s) = Σ_{t ≥ s} w(t)

Equal switch-points skip a model. The factor for sₖ splits into a part for when model k takes over
and a part for when it hands over, so each model needs one running sum, as in `switch_point_code`.
"""

import numpy as np
from numpy.typing import ArrayLike

from .._checks import Bools, Floats
from .mixture import Combination, bayes, checked_losses, mix, totals
from .switch_point import log_switched
from .switch_priors import DEFAULT_PRIOR, SwitchPrior, checked_prior


def ordered_switch_code(losses: ArrayLike, prior: SwitchPrior = DEFAULT_PRIOR) -> Combination:
    """Average over all ways to go through the rows of `losses` in order, in linear time.

    With two rows this is `switch_point_code`.

    >>> from momentum_lib import GeometricPrior
    >>> ordered_switch_code([[1], [1], [1]], GeometricPrior(0.5)).weights.ravel()
    array([0.5 , 0.25, 0.25])
    """
    losses = checked_losses(losses)
    log_mass, log_later = checked_prior("prior", prior).table(losses.shape[1])
    evidence = np.where(_something_survives(losses, log_mass, log_later), losses, 0.0)
    log_from = np.append(0.0, log_later[:-1])  # log W(s)
    log_from[log_from == -np.inf] = 0.0  # nothing takes over that late; avoid 0/0

    log_weights = np.empty((len(losses), len(log_mass)))
    present = -totals(evidence[0])
    for k, bits in enumerate(evidence[1:], start=1):
        log_weights[k - 1] = present + log_later
        taking_over = present + log_mass - (log_from if k < len(losses) - 1 else 0.0)
        fails = np.isinf(bits)  # which wipes out all that model k has taken over so far
        length = totals(np.where(fails, 0.0, bits))
        present = log_switched(length, taking_over, restarts=np.flatnonzero(fails) + 1)
    log_weights[-1] = present
    return mix(log_weights[:, :-1], losses)


def ordered_switch_procedure(losses: ArrayLike, prior: SwitchPrior = DEFAULT_PRIOR) -> Combination:
    """Uniform Bayes over the K models and, in the last row, their ordered code.

    It never takes more than log₂ (1 + 1/K) bits longer than Bayes over the models alone.

    >>> ordered_switch_procedure([[1], [2], [3]]).weights.ravel()
    array([0.25, 0.25, 0.25, 0.25])
    """
    losses = checked_losses(losses)
    return bayes(np.vstack([losses, ordered_switch_code(losses, prior).bits]))


def _something_survives(losses: Floats, log_mass: Floats, log_later: Floats) -> Bools:
    """The outcomes to which some model that still has weight gives a positive probability."""
    survives = np.isfinite(losses)
    survives[1:] &= np.logical_or.accumulate(log_mass[:-1] > -np.inf)
    survives[:-1] &= log_later[:-1] > -np.inf
    for k in range(len(losses) - 1):  # once only later models survive, there is no way back to k
        only_later = survives[k + 1 :].any(axis=0) & ~survives[: k + 1].any(axis=0)
        survives[k] &= ~np.logical_or.accumulate(only_later)
    return np.asarray(survives.any(axis=0))
