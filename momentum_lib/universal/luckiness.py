"""Luckiness NML (LNML-2 in Grünwald's book): weigh each fit by a luckiness function v.

    p(xⁿ) = max_μ p_μ(xⁿ) v(μ)  /  ∫ max_μ p_μ(yⁿ) v(μ) dyⁿ

For normal outcomes and a bell-shaped v(μ) = exp(−(μ − centre)² / (2 width²)), the maximum and
the integral both have closed forms. With x̄ the average, the regret in bits is

    ½ log(1 + n width²/σ²)  +  (x̄ − centre)² / (2 ln 2 (width² + σ²/n)).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from .families import NormalLocation


class LuckinessCode(NamedTuple):
    """A codelength, and how far it exceeds two yardsticks: the best fit (`regret`), and the best
    fit after a handicap of −log v(μ) (`luckiness_regret`, the same for all data of one length)."""

    bits: Floats
    regret: Floats
    luckiness_regret: float


def normal_luckiness_nml(
    x: ArrayLike, centre: float = 0.0, width: float = 1.0, sigma: float = 1.0
) -> LuckinessCode:
    """Luckiness NML for normal outcomes with a known `sigma`: one sequence, or one per row.

    >>> code = normal_luckiness_nml([1, 2, 3], centre=2, width=1)    # ½ log(1 + 3), and lucky
    >>> print(round(code.luckiness_regret, 6), code.regret.round(6))
    1.0 1.0
    """
    fit = NormalLocation(sigma).best_fit(x)
    check.require(np.isfinite(check.numbers("centre", centre, 0)), "centre", centre, "be finite")
    x, width = np.asarray(x, dtype=float), check.positive("width", width)
    n = x.shape[-1]
    spread = np.hypot(sigma, np.sqrt(n) * width)
    miss = (x - centre).sum(axis=-1) / (np.sqrt(max(n, 1)) * spread)
    luckiness_regret = float(np.log2(spread / sigma))
    regret = luckiness_regret + miss**2 / (2 * np.log(2))
    return LuckinessCode(fit + regret, regret, luckiness_regret)
