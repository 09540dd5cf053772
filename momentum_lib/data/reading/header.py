"""Finds the header among the first rows, below any titles, comments and export details.

The last of those rows show what kind of value each column holds. The data start at the first row
that fits those kinds, and the header is the row above it that names the most columns. In doubt,
a row counts as data: a bad value there is then reported, where a dropped row would go unseen.
"""

import re
from collections import Counter
from itertools import compress, groupby, pairwise
from typing import NamedTuple

from .cells import is_comment, is_missing, is_value, kind_of
from .rows import Row

_UNIT = re.compile(r"[(\[].*[)\]]")


class Layout(NamedTuple):
    """The index of the header, if there is one, and of the first row of data."""

    header: int | None
    start: int


def find_header(head: list[Row]) -> Layout:
    """
    >>> find_header([["Rain", "2024"], [], ["# date", "mm"], ["2024-01-31", "0.5"]])
    Layout(header=2, start=3)
    >>> find_header([["H"], ["T"]])
    Layout(header=None, start=0)
    """
    body = _Body(head)
    filled = [i for i, row in enumerate(head) if any(row)]
    runs = [(fits, list(run)) for fits, run in groupby(filled, lambda i: body.fits(head[i]))]
    if not any(fits for fits, _ in runs):
        fullest = max(filled, key=lambda i: sum(map(bool, head[i])))
        if all(body.labels[place] > 1 for place in enumerate(head[fullest])):
            return Layout(None, filled[0])  # labels such as "win" and "loss", without a header
        return Layout(fullest, fullest + 1)

    blocks = [run for fits, run in runs[: None if runs[-1][0] else -1] if not fits]
    header = None if runs[0][0] else _best(blocks.pop(0), head, body)
    for block in blocks:  # what fitted so far may have been export details, such as "Height,12"
        later = _best(block, head, body)
        if later is not None and _outranks(later, header, head, body):
            header = later
    if header is not None:
        return Layout(header, header + 1 + body.is_units(head[header + 1]))
    start = next(run[0] for fits, run in runs if fits)
    while start and body.resembles(head[start - 1]):
        start -= 1
    return Layout(None, start)


def heads_decimal_commas(head: list[Row]) -> bool:
    """Is this one column of numbers such as 1,5? They split in two, but their header does not.

    >>> heads_decimal_commas([["rain"], ["1", "5"]]), heads_decimal_commas([["a", "b"], ["1", "5"]])
    (True, False)
    """
    rows = [row for row in head if any(row)]
    is_number = [len(row) < 3 and kind_of(",".join(row)) == "number" for row in rows]
    if not any(is_number):
        return False
    start = is_number.index(True)
    numbers = list(compress(rows, is_number))
    others = (
        rows[i] for i in range(start, len(rows)) if not is_number[i] and not is_comment(rows[i])
    )
    if any(len(row) > 1 for row in others) or (start and len(rows[start - 1]) > 1):
        return False
    if any(len(row) == 1 for row in numbers):
        return True
    # Under a title, the two halves may be columns after all: a count of the rows, or 0 and 1.
    rising = all((len(a[0]), a[0]) < (len(b[0]), b[0]) for a, b in pairwise(numbers))
    binary = all(row[1] in ("0", "1") for row in numbers)
    return start > 0 and not (_is_title(rows[start - 1]) and (rising or binary))


class _Body:
    """What the last rows that hold values are like."""

    def __init__(self, head: list[Row]) -> None:
        valued = [row for row in head if not is_comment(row) and any(map(is_value, row))]
        sample = valued[:0:-1][:25] or valued  # the very first may be a header such as "y"
        self.width = Counter(map(len, sample)).most_common(1)[0][0] if sample else 0
        self.is_one_column = all(not any(row[1:]) for row in sample)
        self.kinds: dict[int, str] = {}
        for j in range(max(map(len, sample), default=0)):
            kinds = Counter(kind_of(row[j]) for row in sample if j < len(row))
            del kinds["missing"]
            if kinds and kinds["name"] <= kinds.total() / 2:
                self.kinds[j] = max(kinds, key=lambda k: (k not in ("t", "name"), kinds[k]))
        self.labels = Counter((j, cell) for row in head for j, cell in enumerate(row))

    def holds(self, j: int, cell: str) -> bool:
        """Could column j hold this value?"""
        wanted, kind = self.kinds.get(j), kind_of(cell)
        if "t" in (wanted, kind):
            return {wanted, kind} <= {"t", "number", "h", "f", "heads", "true"}
        return kind == wanted

    def fits(self, row: Row) -> bool:
        held = [
            self.holds(j, cell)
            for j, cell in enumerate(row)
            if j in self.kinds and not is_missing(cell)
        ]
        return bool(held) and all(held) and not is_comment(row)

    def resembles(self, row: Row) -> bool:
        """Is it a row of data with a bad or a missing value?"""
        if len(row) < self.width or is_comment(row):
            return False
        cells = {j: cell for j, cell in enumerate(row) if cell and j in self.kinds}
        return any(self.holds(j, cell) or is_missing(cell) for j, cell in cells.items())

    def names(self, row: Row) -> set[str]:
        """The cells that could name a column: no number, unit, or label that the column repeats."""
        return {
            cell
            for j, cell in enumerate(row)
            if kind_of(cell) not in ("number", "date") and not _UNIT.fullmatch(cell)
            if cell and (not is_missing(cell) or (cell.lower() == "m" and any(row[1:])))
            if j in self.kinds or self.labels[j, cell] < 3
        }

    def names_a_date_column(self, row: Row) -> bool:
        return any(self.kinds.get(j) == "date" and kind_of(c) == "name" for j, c in enumerate(row))

    def could_be_header(self, row: Row) -> bool:
        names = self.names(row)
        if not any(j in self.kinds and cell in names for j, cell in enumerate(row)):
            return False
        if self.names_a_date_column(row) and any(row[1:]):
            return True
        numeric = (self.holds(j, c) and kind_of(c) in ("number", "date") for j, c in enumerate(row))
        wide_enough = self.is_one_column or len(row) >= min(self.width, 2)
        return wide_enough and not any(numeric)

    def is_units(self, row: Row) -> bool:
        cells = [cell for cell in row if not is_missing(cell)]
        if not cells or any(map(is_value, cells)):
            return False
        return "date" in self.kinds.values() or all(map(_UNIT.fullmatch, cells))


def _best(block: list[int], head: list[Row], body: _Body) -> int | None:
    """The row with the most names. Of equals the lowest, unless that may be a bad row of data."""
    rows = [i for i in block if body.could_be_header(head[i])]
    if not rows:
        return None
    after_gap = [i for i in rows if all(map(any, head[i : block[-1]]))]
    if any(body.names_a_date_column(head[i]) and len(body.names(head[i])) > 1 for i in after_gap):
        rows = after_gap
    most = max(len(body.names(head[i])) for i in rows)
    rows = [i for i in rows if len(body.names(head[i])) == most]
    best = max(rows, key=lambda i: (not is_comment(head[i]), i))
    if "" in head[best][:1] or body.names_a_date_column(head[best]):
        return best
    while best - 1 in rows and not _is_title(head[best - 1]):
        best -= 1
    return best


def _outranks(later: int, header: int | None, head: list[Row], body: _Body) -> bool:
    """Does this row name more columns than the header so far, and stand apart from the rest?"""
    names = len(body.names(head[later]))
    so_far = 0 if header is None else len(body.names(head[header]))
    if names < max(2, len(body.kinds), so_far + 1):
        return False
    return not any(head[later - 1]) or all(sum(map(bool, row)) < names for row in head[:later])


def _is_title(row: Row) -> bool:
    return (
        is_comment(row)
        or row[0].endswith(":")
        or bool(re.search("[ =]", row[0]) and not any(row[1:]))
    )
