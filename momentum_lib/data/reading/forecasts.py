"""Columns of forecasts, as probabilities of a 1, with NaN for a missing value."""

from typing import Literal

import numpy as np

from ..._checks import Bools, Floats
from .cells import Doubt
from .table import Column
from .values import numbers

Scale = Literal["probabilities", "percentages", "decimal odds"]
SCALES: tuple[Scale, ...] = ("probabilities", "percentages", "decimal odds")

_CHOOSE = "Choose whether the forecasts are probabilities, percentages or decimal odds"
_RANGES = ("a probability from 0 to 1", "a percentage from 0 to 100", "decimal odds of 1 or more")


def forecasts(columns: list[Column], scale: Scale | None = None) -> list[tuple[Floats, Scale]]:
    """Each column's probabilities and its scale. A cell with % is always a percentage.

    >>> from .table import read_table
    >>> forecasts([read_table(b"bookmaker\\n1.25\\n4")["bookmaker"]], "decimal odds")
    [(array([0.8 , 0.25]), 'decimal odds')]
    """
    if scale not in (None, *SCALES):
        raise ValueError(f"scale must be one of {', '.join(SCALES)}, but it is {scale!r}")
    written = [_written(column) for column in columns]
    any_percent = any(np.any(signed | (values > 1)) for values, signed in written)
    results: list[tuple[Floats, Scale]] = []
    for column, (values, signed) in zip(columns, written, strict=True):
        cells, which = column.distinct
        used = scale or _scale(column, np.where(signed, np.nan, values), any_percent)
        with np.errstate(divide="ignore"):
            bare = 1 / values if used == "decimal odds" else values
        chances = np.where(signed | (used == "percentages"), values / 100, bare)
        used = "percentages" if signed.any() else used
        if (outside := (chances < 0) | (chances > 1)).any():
            why = f"which is not {_RANGES[SCALES.index(used)]}. Mend it, or write NA"
            column.refuse(cells[outside.argmax()], why)
        results.append((chances[which], used))
    return results


def _written(column: Column) -> tuple[Floats, Bools]:
    """The different numbers in a column, and which of them had a per cent sign."""
    cells, _ = column.distinct
    readings, unread = numbers(column, [c.removesuffix("%").rstrip() or c for c in cells])
    if unread.any():
        why = "which is not a probability or a percentage. Replace it with a number, or with NA"
        column.refuse(cells[unread.argmax()], why)
    # No forecast is in the thousands, so the smaller reading is the one that was meant.
    return np.min(readings, axis=0), np.strings.endswith(cells, "%")


def _scale(column: Column, bare: Floats, any_percent: bool) -> Scale:
    cells, which = column.distinct

    def ask(where: Bools, why: str) -> Doubt:
        return Doubt(f"{column.place(cells[where.argmax()])}, {why}", "scale=")

    above, between, broken = bare > 1, (bare > 0) & (bare < 1), bare % 1 > 0
    if not above.any():
        if any_percent and np.any(bare == 1) and not between.any():
            raise ask(bare == 1, f"which may mean 1% or 100%. {_CHOOSE}")
        return "probabilities"
    # Percentages with decimals have a few below 1. Whole ones have none.
    allowed = above[which].sum() / 10 if np.any(above & broken) else 0
    if between[which].sum() > allowed:
        other = column.place(cells[between.argmax()])
        advice = "Write the column on one scale. If they are all percentages, choose that scale"
        raise ask(above, f"but {other}. {advice}")
    if np.nanmin(bare) >= 1 and np.nanmedian(bare[which]) < 10:
        raise ask(above, f"and the column looks like odds. {_CHOOSE}")
    return "percentages"
