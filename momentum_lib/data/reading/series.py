"""Binary outcomes from the reader's own table, with any other columns kept in step."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real

import numpy as np

from ..._checks import Floats, Ints
from . import values
from .cells import choices, shown
from .dates import DateOrder, Times
from .dates import dates as read_dates
from .files import File
from .table import Column, Table, read_table


@dataclass(frozen=True, eq=False)
class Series:
    """One element per row that had no missing value; `skipped` counts the other rows.

    `rows` has the row numbers in the file, `context` a number for each label, and `forecasts`
    each forecaster's probabilities of a 1. `notes` says how the columns were understood.
    """

    values: Ints
    skipped: int
    rows: Ints
    context: Ints | None
    dates: Times | None
    forecasts: dict[str, Floats]
    notes: tuple[str, ...]

    @property
    def month(self) -> Ints:
        """From 1 to 12."""
        return self._whole("M") % 12 + 1

    @property
    def weekday(self) -> Ints:
        """From 0 for Monday to 6 for Sunday."""
        return (self._whole("D") + 3) % 7  # numpy counts from a Thursday

    def _whole(self, unit: str) -> Ints:
        if self.dates is None:
            raise ValueError("month and weekday need dates: name their column with dates=")
        return self.dates.astype(f"datetime64[{unit}]").astype(np.int64)


def read_outcomes(
    path: File | Table,
    column: str | None = None,
    threshold: float = 0.0,
    *,
    context: str | None = None,
    dates: str | None = None,
    forecasts: Sequence[str] = (),
    date_order: DateOrder | None = None,
    percent: bool | None = None,
    sheet: str | None = None,
) -> Series:
    """Zeros and ones from a path, bytes or a table. An amount above `threshold` is a 1.

    `column` is needed if several could hold outcomes. `context`, `dates` and `forecasts` name
    further columns, and `dates` also orders the rows. A row missing in one is skipped for all.

    >>> series = read_outcomes(b"date,rain\\n2024-01-02,0\\n2024-01-01,2.5\\n2024-01-03,NA")
    >>> series.values, series.skipped
    (array([0, 1]), 1)
    """
    if not isinstance(threshold, Real) or not np.isfinite(threshold):
        raise ValueError(f"threshold must be a finite number, but threshold is {threshold!r}")
    table = path if isinstance(path, Table) else read_table(path, sheet)
    names = [forecasts] if isinstance(forecasts, str) else forecasts
    forecasters = [table[name] for name in names]
    taken = [table[name] for name in (context, dates) if name is not None] + forecasters
    outcome = _only_candidate(table, taken) if column is None else table[column]
    if outcome in taken or outcome.kind == "date":
        role = "has another role" if outcome in taken else "holds dates"
        raise ValueError(f"column {shown(outcome.name)} {role}, so it cannot be the outcome")

    y, rule = values.outcomes(outcome, threshold)
    notes = [f"The outcome is {shown(outcome.name)}: {rule}."]
    labels = None if context is None else values.contexts(table[context])
    times = None if dates is None else read_dates(table[dates], date_order)
    chances = dict(zip(forecasters, values.forecasts(forecasters, percent), strict=True))
    notes += [f"{shown(c.name)} holds {scale}." for c, (_, scale) in chances.items()]

    needed = [y, labels, times and times.instant, *(p for p, _ in chances.values())]
    keep = np.flatnonzero(~np.any([np.isnan(a) for a in needed if a is not None], axis=0))
    if times is not None:
        if np.any(np.diff(times.instant[keep]) < np.timedelta64(0)):
            notes.append("The rows were put in order of date.")
        keep = keep[np.argsort(times.instant[keep], kind="stable")]
    return Series(
        values=y[keep].astype(np.int64),
        skipped=len(y) - len(keep),
        rows=table.rows[keep],
        context=None if labels is None else labels[keep].astype(np.int64),
        dates=None if times is None else times.local[keep],
        forecasts={c.name: p[keep] for c, (p, _) in chances.items()},
        notes=tuple(notes),
    )


def outcome_columns(table: Table) -> list[Column]:
    """The columns that could hold outcomes: not dates, labels, or a count of the rows."""
    columns = [c for c in table.columns.values() if c.kind not in ("date", "name", "missing")]
    return [column for column in columns if not _counts_rows(column)]


def _only_candidate(table: Table, taken: list[Column]) -> Column:
    free = [column for column in table.columns.values() if column not in taken]
    candidates = [column for column in outcome_columns(table) if column in free]
    candidates = candidates or [column for column in free if column.kind != "date"]
    if len(candidates) == 1:
        return candidates[0]
    if not len(table.rows):
        raise ValueError("the table has a header, but no rows of data")
    if not candidates:
        raise ValueError(f"no column is left for the outcome among {choices(table.columns)}")
    names = choices(column.name for column in candidates)
    raise ValueError(f"several columns could hold the outcome. Choose the column: {names}")


def _counts_rows(column: Column) -> bool:
    start = column.cells[:100].tolist()
    counts = ([str(i) for i in range(first, first + len(start))] for first in (0, 1))
    return len(start) > 3 and start in counts
