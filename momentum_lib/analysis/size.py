"""The size of the momentum phenomenon (thesis §2.1.1)."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats

#: A lead this close to zero is a tie: rounding must not decide who is ahead.
TIE = 1e-9


@dataclass(frozen=True)
class Momentum:
    """The simple model leads by `size` bits at n = `peak`, and is behind at n = `catch_up`."""

    size: float
    peak: int | None
    catch_up: int | None
    status: Literal["caught up", "not caught up yet", "no lead"]


def measure_momentum(lead: ArrayLike) -> Momentum:
    """The largest positive lead that is later followed by a negative one.

    >>> measure_momentum([1, 3, 2, -1, 5])
    Momentum(size=3.0, peak=2, catch_up=4, status='caught up')
    >>> measure_momentum([-1, 3, 2])
    Momentum(size=0.0, peak=None, catch_up=None, status='not caught up yet')
    """
    lead = finite_part(lead)
    behind = np.flatnonzero(lead < -TIE)
    later_lost = lead[: behind[-1] if behind.size else 0]
    if not np.any(later_lost > TIE):
        return Momentum(0.0, None, None, "not caught up yet" if np.any(lead > TIE) else "no lead")
    top = int(later_lost.argmax())
    caught = int(behind[np.searchsorted(behind, top)])
    return Momentum(float(lead[top]), top + 1, caught + 1, "caught up")


def finite_part(lead: ArrayLike) -> Floats:
    """The lead up to the first infinite loss. From there on it is ±inf, or NaN (inf − inf)."""
    lead = check.numbers("lead", lead, ndim=1)
    finite = np.isfinite(lead)
    if finite.all():
        return lead
    finite_later = np.logical_or.accumulate(finite[::-1])[::-1]
    check.require(~(np.isnan(lead) & finite_later), "lead", lead, "have no gaps")
    return lead[: finite.argmin()]
