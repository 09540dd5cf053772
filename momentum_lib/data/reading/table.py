"""A file as named columns of text, before the cells are given any meaning."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count, islice, zip_longest
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from ..._checks import Ints
from .cells import choices, is_comment, is_value, kind_of, shown
from .files import File, read_bytes
from .header import find_header, heads_decimal_commas
from .rows import HEAD, MAX_ROWS, Row, split

Strings = NDArray[Any]

MAX_CELLS = 20_000_000
MAX_COLUMNS = 1000

_TEXT = np.dtypes.StringDType()  # 16 bytes for a short cell, a quarter of a Python string
_SUMMARY = re.compile(r"(grand )?(totals?|totaal|sum|summe|gesamt|mean|average):?", re.IGNORECASE)

#: The names of the columns that together hold a date.
DATE_PARTS = (
    ("year", "yr", "yyyy", "jahr", "jaar", "année", "año"),
    ("month", "mo", "monat", "maand", "mois", "mes"),
    ("day", "dy", "tag", "dag", "jour", "día"),
)


@dataclass(frozen=True, eq=False)
class Column:
    """`rows` has each cell's row number in the file. `separator` is the file's."""

    name: str
    cells: Strings
    rows: Ints
    separator: str = ","

    @cached_property
    def distinct(self) -> tuple[Strings, Ints]:
        """The different cells in order of arrival, and for each row which of them it has."""
        numbers: dict[str, int] = defaultdict(count().__next__)
        which = np.fromiter(map(numbers.__getitem__, self.cells), np.int64, len(self.cells))
        return np.array(list(numbers), _TEXT), which

    @cached_property
    def kind(self) -> str:
        """The commonest kind in a sample of the cells, as `kind_of` names it."""
        filled = np.flatnonzero(self.cells != "")
        kinds = Counter(map(kind_of, self.cells[filled[:: len(filled) // 200 + 1]]))
        return max(kinds, key=lambda kind: (kind != "missing", kinds[kind]), default="missing")

    @property
    def counts_rows(self) -> bool:
        """Does it go up by one in each row, or down?"""
        start = self.cells[:100].tolist()
        if len(start) < 4 or not all(cell.isdecimal() for cell in start):
            return False
        return set(np.diff(np.array(start, dtype=float))) in ({1}, {-1})

    def place(self, cell: str) -> str:
        """Where a cell first occurs, in words."""
        row = self.rows[np.argmax(self.cells == cell)]
        return f"row {row:,} has {shown(cell) if cell else 'nothing'} in column {shown(self.name)}"

    def refuse(self, cell: str, why: str) -> NoReturn:
        raise ValueError(f"{self.place(cell)}, {why}")


@dataclass(frozen=True, eq=False)
class Table:
    """`rows` has the row numbers of the data; `notes` says what became of the other rows."""

    columns: dict[str, Column]
    rows: Ints
    notes: tuple[str, ...]

    def __getitem__(self, name: str) -> Column:
        """The column of that name, in any letter case."""
        wanted = str(name).strip()
        alike = [known for known in self.columns if known.casefold() == wanted.casefold()]
        alike = [wanted] if wanted in alike else alike
        alike = alike or [known for known in self.columns if known.startswith(f"{wanted} (column")]
        if len(alike) == 1:
            return self.columns[alike[0]]
        problem = "several columns are called" if alike else "there is no column"
        raise ValueError(f"{problem} {shown(name)}. Choose {choices(alike or self.columns)}")


def read_table(file: File, sheet: str | None = None) -> Table:
    """Read CSV, TSV, text or xlsx, from a path or from bytes. docs/your-data.md lists the forms.

    >>> table = read_table(b"My garden\\n\\nDay;Rain\\nMon; 0,5\\nTue;T")
    >>> table["rain"].cells.tolist(), table.rows.tolist()
    (['0,5', 'T'], [4, 5])
    """
    rows, separator = split(read_bytes(file), sheet)
    head = [[cell.strip() for cell in row] for row in islice(rows, HEAD)]
    if not any(map(any, head)):
        raise ValueError("the file is empty")
    if max(map(len, head)) > MAX_COLUMNS:
        raise ValueError(f"the file has more than the limit of {MAX_COLUMNS:,} columns")
    if separator == "," and heads_decimal_commas(head):
        rows = (row and [",".join(row)] for row in chain(head, rows))
        head = list(islice(rows, HEAD))
    header, start = find_header(head)
    names = [] if header is None else [re.sub(r"^#+\s*", "", head[header][0]), *head[header][1:]]
    cells, lengths = _by_column(chain(head[start:], rows), len(names))
    numbers = np.arange(len(lengths)) + start + 1

    notes = ["There is no header." if header is None else f"The header is row {header + 1}."]
    if left_out := sum(map(any, head[:start])) - (header is not None):
        notes.append(f"Lines of titles, comments or units left out: {left_out}.")
    keep = _data_rows(cells, lengths, numbers, notes)
    for j in range(len(cells)):
        cells[j] = cells[j][keep]
    if names and separator:
        _check_widths(names, cells, lengths[keep], numbers[keep])
    numbers = numbers[keep]
    columns = {
        name: Column(name, column, numbers, separator)
        for name, given, column in zip_longest(_unique(names, len(cells)), names, cells)
        if given or np.any(column != "")
    }
    if header is None and separator == "," and _may_be_decimals(list(columns.values())):
        columns = _joined("one column with decimal commas", list(columns.values()), ",") | columns
    return Table(columns | _date_from_parts(list(columns.values())), numbers, tuple(notes))


def _may_be_decimals(columns: list[Column]) -> bool:
    """Without a header, 0,5 above 10,9 is one column or two. The reader is offered all three."""
    if len(columns) != 2 or columns[0].counts_rows:
        return False
    rows = [f"{a},{b}" for a, b in zip(*(c.cells[:HEAD] for c in columns), strict=True)]
    halves = all(re.fullmatch(r"-?\d+,\d+", row) for row in rows)
    return halves and not all(re.fullmatch("[01],[01]", row) for row in rows)


def _date_from_parts(columns: list[Column]) -> dict[str, Column]:
    found = [[c for c in columns if c.name.casefold() in names] for names in DATE_PARTS]
    if not (found[0] and found[1]) or any(column.kind == "date" for column in columns):
        return {}
    parts = [matches[0] for matches in found if matches]
    return _joined("-".join(part.name for part in parts), parts, "-")


def _joined(name: str, parts: list[Column], glue: str) -> dict[str, Column]:
    cells = parts[0].cells
    for part in parts[1:]:
        cells = cells + glue + np.strings.zfill(part.cells, 2 if glue == "-" else 0)
    return {name: replace(parts[0], name=name, cells=cells)}


def _by_column(rows: Iterator[Row], width: int) -> tuple[list[Strings], Ints]:
    """The cells column by column, and each row's length. A batch at a time, to spare memory."""
    parts: list[list[Strings]] = [[] for _ in range(max(width, 1))]
    lengths: list[int] = []
    while batch := list(islice(rows, 2000)):
        done = len(lengths)
        lengths += map(len, batch)
        width = max(len(parts), *lengths[done:])
        if len(lengths) > MAX_ROWS or len(lengths) * width > MAX_CELLS or width > MAX_COLUMNS:
            limits = f"{MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells"
            raise ValueError(f"the table is over the limit of {limits}")
        parts += [[np.full(done, "", _TEXT)] for _ in range(width - len(parts))]
        for part, cells in zip_longest(parts, zip_longest(*batch, fillvalue="")):
            part.append(np.strings.strip(np.array(cells or [""] * len(batch), _TEXT)))
    columns = [np.concatenate([np.empty(0, _TEXT), *parts.pop(0)]) for _ in range(len(parts))]
    return columns, np.array(lengths, dtype=np.int64)


def _data_rows(cells: list[Strings], lengths: Ints, numbers: Ints, notes: list[str]) -> Ints:
    """Which rows are not empty, a comment, a total or a footer. It adds the others to `notes`."""
    keep = np.logical_or.reduce([column != "" for column in cells])
    if len(cells) == 1:  # programs write an empty cell in a lone column as ""
        keep |= lengths == 1
    if empty := np.sum(~keep[: np.flatnonzero(keep).max(initial=0)]):
        notes.append(f"Empty rows left out: {empty:,}.")
    marked = np.strings.startswith(cells[0], "#") | np.strings.startswith(cells[0], "```")
    if comments := [i for i in np.flatnonzero(marked) if is_comment([c[i] for c in cells])]:
        keep[comments] = False
        notes.append(f"Comments among the data left out: {len(comments):,}.")
    for last in np.flatnonzero(keep)[:-11:-1]:
        first, *others = (column[last] for column in cells)
        words = kind_of(first) == "name" and re.search("[ :]", first)
        if any(_SUMMARY.fullmatch(c[last]) and np.sum(c == c[last]) == 1 for c in cells):
            notes.append(f"Row {numbers[last]:,} sums up the others, and is left out.")
        elif words and others and not any(others) and is_value(cells[0][keep.argmax()]):
            notes.append(f"Row {numbers[last]:,} is a footer, and is left out.")
        else:
            break
        keep[last] = False
    return np.flatnonzero(keep)


def _check_widths(names: Row, cells: list[Strings], lengths: Ints, numbers: Ints) -> None:
    """A row with cells to spare has slipped, so its values stand under the wrong names."""
    named = max(j for j, name in enumerate(["", *names]) if name or not j)
    for column in cells[named:]:
        slipped = (column != "") & (lengths > len(names))
        if slipped.any():
            raise ValueError(
                f"row {numbers[slipped.argmax()]:,} has more cells than the header has names "
                f"({choices(names[:named])}). A cell that holds the separator needs quotes"
            )


def _unique(names: Row, width: int) -> Row:
    names = [" ".join(name.split()) for name in names] + [""] * (width - len(names))
    uses = Counter(names)
    return [
        f"column {j}" if not name else name if uses[name] == 1 else f"{name} (column {j})"
        for j, name in enumerate(names, 1)
    ]
