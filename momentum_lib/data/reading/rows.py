"""From bytes to rows of cells. Empty rows are kept, so that row numbers are a spreadsheet's."""

import csv
import io
import re
import warnings
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from statistics import mode
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from .cells import choices, is_outcome, is_value, shown
from .files import MAX_BYTES, decoded, too_large

Row = list[str]

MAX_ROWS = 2_000_000
#: The header and the first values must be among this many rows.
HEAD = 1000
SEPARATORS = "\t;,"  # a comma comes last, for beside another separator it is a decimal mark

_NOT_XLSX = "the file is not an xlsx workbook, or is damaged. Save it again as xlsx or CSV"


class Rows(NamedTuple):
    """`separator` is empty for a workbook."""

    cells: Iterator[Row]
    separator: str


def split(content: bytes, sheet: str | None = None) -> Rows:
    """
    >>> list(split(b'day;rain\\n1;"0,5"').cells)
    [['day', 'rain'], ['1', '0,5']]
    """
    if _is_zip(content):
        return Rows(_sheet_rows(content, sheet), "")
    text = decoded(content).rstrip("\n")
    if (count := text.count("\n")) > MAX_ROWS:
        raise ValueError(f"the file has {count + 1:,} rows, and the limit is {MAX_ROWS:,}")
    if outcomes := _run_of_outcomes(text):
        return Rows(([cell] for cell in outcomes), "\t")
    separator = _separator(text)
    return Rows(_text_rows(text, separator), separator)


def sheet_names(content: bytes) -> list[str]:
    """The visible sheets that hold values, not only words; none if the file is not a workbook."""
    return list(_sheets(content)) if _is_zip(content) else []


def _separator(text: str) -> str:
    """What `csv.Sniffer` finds in most of the last lines, which are far from any title."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    lines = re.findall(f"^(?!#).*[{SEPARATORS}].*", text[-20_000:], re.MULTILINE)[-15:]
    return mode(sniffer.sniff(line, SEPARATORS).delimiter for line in lines[::-1] or [","])


def _text_rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.TextIOWrapper(io.BytesIO(text.encode() + b"\n"), encoding="utf-8", newline="")
    # An empty line is added. It comes out as an empty row, unless an open quote swallows it.
    unpadded = (line.lstrip(" ") for line in chain(lines, ["\n"]))
    reader = csv.reader(unpadded, delimiter=separator, skipinitialspace=True)
    number, row = 0, None
    try:
        for following in reader:
            if row is not None:
                yield row
            number, row = number + 1, following
    except csv.Error:
        problem = "opens a quote that is never closed, or has a cell that is far too long"
        raise ValueError(f"row {number + 1:,} {problem}") from None
    if row:
        raise ValueError(f"row {number:,} opens a quote that is never closed")


def _run_of_outcomes(text: str) -> list[str]:
    """Outcomes typed side by side, in place of a column. Short lines of digits are not.

    >>> _run_of_outcomes("HTT H"), _run_of_outcomes("[1, 0]"), _run_of_outcomes("1 0\\n0 1")
    (['H', 'T', 'T', 'H'], ['1', '0'], [])
    """
    if len(text) > 8 * MAX_ROWS:
        return []
    text = text.strip().removeprefix("[").removesuffix("]")
    first, _, rest = text.partition("\n")
    if not rest:  # it may have a label, quotes or a full stop: My flips: 'H', 'T'.
        text = first = re.sub(r"^[^\d:]*:|['\"]|\.$", "", text).strip()
    if re.fullmatch(r"[01\s]+|[-ht\s]+|[-tf\s]+|[-wl\s]+", text, re.IGNORECASE):
        fewest = 10 if rest and first[:1].isdigit() else 1
        dashed = re.search(r"(?<!\w)-|-(?!\w)", text)  # on its own, a dash is a cell
        if len("".join(first.split())) >= fewest and not dashed and not (rest and "\t" in first):
            return list("".join(text.replace("-", "").split()))
    if rest:
        return []
    cells = re.split(r",?\s+|\s*;\s*" if re.search(r"[\s;]", first) else ",", first.rstrip(",;"))
    return cells if is_outcome(cells[0]) and is_outcome(cells[-1]) else []


def _is_zip(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def _sheets(content: bytes) -> dict[str, Iterator[Row]]:
    from openpyxl import load_workbook

    try:
        size = sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist())
        if size <= 2 * MAX_BYTES:
            with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
                book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except (BadZipFile, KeyError, OSError, ParseError, ValueError, zlib.error):
        raise ValueError(_NOT_XLSX) from None
    if size > 2 * MAX_BYTES:
        raise ValueError(too_large("unpacked, the workbook", size, 2 * MAX_BYTES))
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return {
        sheet.title: _cells(sheet) for sheet in visible if _has_values(sheet) or len(visible) == 1
    }


def _has_values(sheet: Any) -> bool:
    return any(is_value(cell.strip()) for row in islice(_cells(sheet), HEAD) for cell in row)


def _cells(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    try:
        for row in sheet.iter_rows(values_only=True):
            yield ["" if cell is None else str(cell).removesuffix(" 00:00:00") for cell in row]
    except (BadZipFile, ParseError, zlib.error):
        raise ValueError(_NOT_XLSX) from None


def _sheet_rows(content: bytes, sheet: str | None) -> Iterator[Row]:
    sheets = _sheets(content)
    if not sheets:
        raise ValueError("no sheet of the workbook holds a number or an outcome")
    if sheet is None and len(sheets) == 1:
        return next(iter(sheets.values()))
    if sheet not in sheets:
        problem = "has several sheets" if sheet is None else f"has no sheet {shown(sheet)}"
        raise ValueError(f"the workbook {problem}. Choose the sheet: {choices(sheets)}")
    return sheets[sheet]
