"""A column of dates. Every way to read it is tried, and they must agree."""

import re
from itertools import product
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .cells import WEEKDAY, Doubt, is_missing, kind_of
from .table import Column

Times = NDArray[np.datetime64]
DateOrder = Literal["day first", "month first", "year first"]

_FORMS = {
    "day first": ("%d %m %Y", "%d %m %y", "%d %b %Y", "%d %B %Y", "%d %b %y", "%m %Y"),
    "month first": ("%m %d %Y", "%m %d %y", "%b %d %Y", "%B %d %Y", "%b %Y", "%B %Y"),
    "year first": ("%y %m %d", "%Y %m %d", "%Y %b %d", "%Y %B %d", "%Y %b", "%Y %B"),
}
DATE_ORDERS = tuple(_FORMS)
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")
_OFFSET = re.compile(r"(?<=:\d\d)(\.\d+)? ?(?:Z|[-+]\d\d(?::?\d\d)?)$")
_SPACED = str.maketrans("/.-", "   ", ",")
_TRIMMINGS = re.compile(
    rf"^{WEEKDAY}|(?<=\d)(?:st|nd|rd|th)\b| (?:GMT|UTC)[-+\d:]*$| [A-Z]{{1,2}}[SDE]T$",
    re.IGNORECASE,
)
NO_DATES = "do without dates and say whether the oldest or the newest row is on top"


class Dates(NamedTuple):
    """`local` is as written, and `instant` allows for time zones. A missing date is NaT.

    `local` is None if the dates tell only the order of the rows.
    """

    local: Times | None
    instant: Times


def dates(column: Column, order: DateOrder | None = None, only_to_sort: bool = False) -> Dates:
    """`order` settles dates such as 01/02/2024. To sort, it is enough that both ways sort alike.

    >>> from .table import read_table
    >>> dates(read_table(b"day\\n01/02/2024\\n13/02/2024")["day"]).local.astype("M8[D]")
    array(['2024-02-01', '2024-02-13'], dtype='datetime64[D]')
    """
    if order not in (None, *_FORMS):
        raise ValueError(f"date_order must be one of {', '.join(_FORMS)}, but it is {order!r}")
    cells, which = column.distinct
    present = np.array([not is_missing(cell) for cell in cells], dtype=bool)
    written = cells[present].tolist()
    local, instant = np.full((2, len(cells)), np.datetime64("NaT", "us"))
    if written and not np.isnat(_parsed(written[:1], "ISO8601")[0]):
        local[present], instant[present] = _iso(column, written)
    elif written:
        readings = _readings(column, written, order)
        first, *others = readings.values()
        local[present] = instant[present] = first
        if (differ := np.any([first != other for other in others], axis=0)).any():
            if only_to_sort and all((first.argsort() == o.argsort()).all() for o in others):
                return Dates(None, instant[which])
            why = "and the dates read in more than one way. Choose the order: "
            why += " or ".join(readings)
            raise Doubt(f"{column.place(written[differ.argmax()])}, {why}", "date_order=")
    return Dates(local[which], instant[which])


def _iso(column: Column, texts: list[str]) -> tuple[Times, Times]:
    instant = _parsed(texts, "ISO8601")
    short = np.fromiter(map(len, texts), int) < 7  # a bare year, or a spreadsheet's day number
    _require_dates(column, texts, np.isnat(instant) | short)
    if not any(map(_OFFSET.search, texts)):
        return instant, instant
    return _parsed([_OFFSET.sub("", text) for text in texts], "ISO8601"), instant


def _readings(column: Column, texts: list[str], order: DateOrder | None) -> dict[str, Times]:
    """The dates, by each order of day, month and year that can read them all."""
    bare = [_TRIMMINGS.sub("", text) for text in texts] if _TRIMMINGS.search(texts[0]) else texts
    spaced = [text.translate(_SPACED) for text in bare]
    if re.search(r"^\d{4}|[a-z]{3}", bare[0], re.IGNORECASE):
        order = None  # the dates show it themselves
    readings: dict[str, Times] = {}
    for name in _FORMS if order is None else [order]:
        for form, clock in product(_FORMS[name], _CLOCKS):
            if not np.isnat(_parsed(spaced[:1], form + clock)[0]):
                # May is both a short and a long name, so two forms can read the first date.
                times = _parsed(spaced, form + clock)
                readings[name] = np.fmin(readings.get(name, times), times)
    if not readings:
        _require_dates(column, texts, np.ones(1, dtype=bool), order)
    complete = {name: times for name, times in readings.items() if not np.isnat(times).any()}
    if not complete:
        furthest = max(readings.values(), key=lambda times: np.isnat(times).argmax())
        _require_dates(column, texts, np.isnat(furthest), order)
    late = next(iter(complete.values())) >= np.datetime64("2050")
    if len(complete) == 1 and late.any() and not re.search(r"\d{4}", texts[0]):
        column.refuse(texts[late.argmax()], "whose century is unclear. Write years in four digits")
    return complete


def _parsed(texts: list[str], form: str) -> Times:
    import pandas as pd

    times = pd.to_datetime(texts, format=form, errors="coerce", utc=True, cache=False)
    return times.tz_localize(None).to_numpy("datetime64[us]")


def _require_dates(
    column: Column, texts: list[str], bad: NDArray[np.bool_], order: str | None = None
) -> None:
    if not bad.any():
        return
    cell, numbers = texts[bad.argmax()], re.compile(r"\d+")
    if kind_of(cell) == "number":
        why = "a number and not a date. Format the column as dates"
    elif len(numbers.findall(cell)) + bool(re.search(r"[^\W\d]{3}", cell)) == 2:
        why = "not a whole date, with day, month and year. Write it as 2024-01-31"
    elif bad.argmax() and numbers.sub("0", cell) == numbers.sub("0", texts[0]):
        why = f"no day of the calendar, if read {order or 'like the other dates'}. Mend it"
    else:
        why = f"not a date{f' with the {order}' if order else ''} in numbers or in English"
        why += ". Write it as 2024-01-31"
    raise Doubt(f"{column.place(cell)}, which is {why}, or {NO_DATES}", "newest_first=")
