"""The order of the rows. A series read backwards gives another verdict, so it is never assumed
while a column may say otherwise."""

import re

import numpy as np

from ..._checks import Floats, Ints
from .cells import Doubt, choices, shown
from .dates import NO_DATES, Times
from .table import DATE_PARTS, Column

NAMED_DATE = re.compile(r"\b(date|datum|fecha|timestamp)\b", re.IGNORECASE)


def find_dates(columns: list[Column]) -> Column | None:
    """The column that orders the rows, or None if nothing speaks against the file's own order.

    >>> from .table import read_table
    >>> find_dates(list(read_table(b"when,wet\\n2024-01-31,1").columns.values())).name
    'when'
    """
    dated = [c for c in columns if c.kind == "date"]
    dated = dated or [c for c in columns if NAMED_DATE.match(c.name) and _unlike_a_count(c)]
    if len(dated) == 1 and np.mean(dated[0].cells == "") <= 0.5:
        return dated[0]
    if dated:
        problem = "several columns hold dates" if dated[1:] else "most rows have no date"
        names = choices(column.name for column in dated)
        raise Doubt(
            f"{problem}. Choose the dates ({names}), or {NO_DATES}", "dates= or newest_first="
        )
    for column in columns:
        steps = _steps(column)
        enough = 1 if column.name.casefold() in DATE_PARTS[0] else 5
        if np.all(steps <= 0) and np.sum(steps < 0) >= enough:
            problem = f"there are no dates, and column {shown(column.name)} counts down"
            advice = "Say whether the oldest or the newest row is on top"
            raise Doubt(f"{problem}. {advice}", "newest_first=")
    return None


def by_date(times: Times) -> Ints:
    """Rows of one date keep their order, which in a file that runs backwards is bottom up.

    >>> by_date(np.array(["2024-01-02", "2024-01-02", "2024-01-01"], "M8[D]"))
    array([2, 1, 0])
    """
    rows = np.arange(len(times))
    if np.sum(times[1:] < times[:-1]) > 10 * np.sum(times[1:] > times[:-1]):
        rows = rows[::-1]
    return rows[np.argsort(times[rows], kind="stable")]


def _unlike_a_count(column: Column) -> bool:
    """A spreadsheet's day numbers that only rise need not be read: they are in order already."""
    steps = _steps(column)
    return column.kind != "missing" and not (steps.size and np.all(steps >= 0))


def _steps(column: Column) -> Floats:
    """From each whole number to the next, in a sample of the rows; empty for other columns."""
    sample = column.cells[:: len(column.cells) // 1000 + 1]
    numbers = [float(cell) for cell in sample if cell.isdecimal() and len(cell) < 16]
    return np.diff(numbers if len(numbers) > 0.9 * len(sample) else [])
