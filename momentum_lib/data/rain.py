"""Real rain, read offline from an installed package."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .._checks import Ints


@dataclass(frozen=True, eq=False)
class Rain:
    """One element per day: its date, whether it was wet (0 or 1), and its month (1 to 12)."""

    dates: NDArray[np.datetime64]
    wet: Ints
    month: Ints


def seattle_rain() -> Rain:
    """Seattle, 2012 to 2015, as recorded by NOAA and shipped in `vega_datasets`.

    A day is wet if any precipitation fell.

    >>> rain = seattle_rain()
    >>> print(len(rain.wet), rain.wet.sum())
    1461 623
    """
    from vega_datasets import local_data  # here, because it loads pandas

    days = local_data.seattle_weather()
    return Rain(
        dates=days["date"].to_numpy("datetime64[D]"),
        wet=(days["precipitation"] > 0).to_numpy(np.int64),
        month=days["date"].dt.month.to_numpy(np.int64),
    )
