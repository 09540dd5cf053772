"""Binary outcomes from the reader's own table, with any other columns kept in step."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real

import numpy as np

from ..._checks import Bools, Floats, Ints
from . import values
from .cells import Doubt, choices, is_value, shown
from .dates import DateOrder, Dates, Times
from .dates import dates as read_dates
from .files import File
from .forecasts import Scale
from .forecasts import forecasts as read_forecasts
from .order import NAMED_DATE, by_date, find_dates
from .table import DATE_PARTS, Column, Table, read_table

_THOUSANDS = r"-?\d{1,3}(\s\d{3})+([.,]\d+)?"
NO_ROWS = "there is a header, but no rows of data. If you pasted outcomes, write them as H T T H"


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
    newest_first: bool | None = None,
    meanings: values.Meanings | None = None,
    scale: Scale | None = None,
    sheet: str | None = None,
) -> Series:
    """Zeros and ones from a path, bytes or a table. An amount above `threshold` is a 1.

    `column` is needed if several could hold outcomes. `context`, `dates` and `forecasts` name
    further columns; a row missing in one is skipped for all. The table's dates order the rows,
    unless `newest_first` says how they stand. docs/your-data.md explains the other keywords.

    >>> series = read_outcomes(b"date,rain\\n2024-01-02,0\\n2024-01-01,2.5\\n2024-01-03,NA")
    >>> series.values, series.skipped
    (array([1, 0]), 1)
    """
    if not isinstance(threshold, Real) or not np.isfinite(threshold):
        raise ValueError(f"threshold must be a finite number, but threshold is {threshold!r}")
    if dates is not None and newest_first is not None:
        raise ValueError(f"give dates or newest_first, not both: dates is {dates!r}")
    table = path if isinstance(path, Table) else read_table(path, sheet)
    _require_columns(table)
    names = [forecasts] if isinstance(forecasts, str) else forecasts
    forecasters = [table[name] for name in names]
    taken = [table[name] for name in (context, dates) if name is not None] + forecasters
    outcome = _only_candidate(table, taken) if column is None else table[column]
    if outcome in taken or outcome.kind == "date":
        role = "has another role" if outcome in taken else "holds dates"
        raise ValueError(f"column {shown(outcome.name)} {role}, so it cannot be the outcome")

    y, rule = values.outcomes(outcome, threshold, meanings)
    notes = [f"The outcome is {shown(outcome.name)}: {rule or 'it has no values'}."]
    labels = None if context is None else values.contexts(table[context])
    chances = dict(zip(forecasters, read_forecasts(forecasters, scale), strict=True))
    notes += [f"{shown(c.name)} holds {used}." for c, (_, used) in chances.items()]
    needed: dict[Column, Floats | Times] = {outcome: y} | {c: p for c, (p, _) in chances.items()}
    if context is not None and labels is not None:
        needed[table[context]] = labels

    dated = None if dates is None else table[dates]
    if dated is None and newest_first is None:
        dated = find_dates([c for c in table.columns.values() if c not in (outcome, *forecasters)])
    times: Dates | None = None
    if dated is not None:
        times = read_dates(dated, date_order, only_to_sort=dates is None)
        needed[dated] = times.instant

    gaps = {c: np.isnan(cells) for c, cells in needed.items()}
    notes += [_skips(c, gap) for c, gap in gaps.items() if gap.any()]
    keep = np.flatnonzero(~np.any(list(gaps.values()), axis=0))
    if dated is None or times is None:
        keep = keep[::-1] if newest_first else keep
        notes.append(
            f"No dates are used: the top row is the {'newest' if newest_first else 'oldest'}."
        )
    else:
        keep = keep[by_date(times.instant[keep])]
        notes.append(f"The rows are taken in the order of {shown(dated.name)}.")
    return Series(
        values=y[keep].astype(np.int64),
        skipped=len(y) - len(keep),
        rows=table.rows[keep],
        context=None if labels is None else labels[keep].astype(np.int64),
        dates=None if times is None or times.local is None else times.local[keep],
        forecasts={c.name: p[keep] for c, (p, _) in chances.items()},
        notes=tuple(notes),
    )


def outcome_columns(table: Table) -> list[Column]:
    """The columns that could hold outcomes: not dates, labels, or a count of the rows."""
    columns = [c for c in table.columns.values() if c.kind not in ("date", "name", "missing")]
    parts = {name for names in DATE_PARTS[:2] for name in names}
    if any(column.name.casefold() in parts for column in columns):
        columns = [c for c in columns if c.name.casefold() not in {*parts, *DATE_PARTS[2]}]
    return [c for c in columns if not (c.counts_rows or NAMED_DATE.fullmatch(c.name))]


def _only_candidate(table: Table, taken: list[Column]) -> Column:
    free = [column for column in table.columns.values() if column not in taken]
    candidates = [column for column in outcome_columns(table) if column in free]
    candidates = candidates or [column for column in free if column.kind != "date"]
    if len(candidates) == 1:
        return candidates[0]
    if not len(table.rows):
        raise ValueError(NO_ROWS)
    if not candidates:
        raise ValueError(f"no column is left for the outcome among {choices(table.columns)}")
    names = choices(column.name for column in candidates)
    advice = f"Choose the column: {names}"
    if "column 1" in table.columns:
        advice += ". If all the cells are one series, put them on one line"
    raise Doubt(f"several columns could hold the outcome. {advice}", "column=")


def _require_columns(table: Table) -> None:
    """With spaces between columns, an empty cell would shift its neighbours unseen."""
    if len(table.columns) == 1 and len(table.rows):
        (column,) = table.columns.values()
        start = [cell for cell in column.cells[:20] if not re.fullmatch(_THOUSANDS, cell)]
        if start and all(sum(map(is_value, cell.split())) > 1 for cell in start):
            why = "but spaces do not separate columns. Save the table as CSV, or with tabs"
            column.refuse(start[0], f"{why}; put a single series on one line")


def _skips(column: Column, gap: Bools) -> str:
    return f"Missing in {shown(column.name)}: {gap.sum():,}, first in row {column.rows[gap][0]:,}."
