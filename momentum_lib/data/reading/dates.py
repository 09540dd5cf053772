"""A column of dates. Every way to read it is tried, and they must agree."""

import re
from itertools import product
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .cells import is_missing, kind_of
from .table import Column

Times = NDArray[np.datetime64]
DateOrder = Literal["day first", "month first", "year first"]

_FORMS = {
    "day first": ("%d %m %Y", "%d %m %y", "%d %b %Y", "%d %B %Y", "%d %b %y"),
    "month first": ("%m %d %Y", "%m %d %y", "%b %d %Y", "%B %d %Y"),
    "year first": ("%y %m %d",),
}
DATE_ORDERS = tuple(_FORMS)
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")
_OFFSET = re.compile(r"(?<=:\d\d)(\.\d+)? ?(?:Z|[-+]\d\d(?::?\d\d)?)$")
_SPACED = str.maketrans("/.-", "   ", ",")


class Dates(NamedTuple):
    """`local` is as written, and `instant` allows for time zones. A missing date is NaT."""

    local: Times
    instant: Times


def dates(column: Column, order: DateOrder | None = None) -> Dates:
    """`order` settles dates such as 01/02/2024.

    >>> from .table import read_table
    >>> dates(read_table(b"day\\n01/02/2024\\n13/02/2024")["day"]).local.astype("M8[D]")
    array(['2024-02-01', '2024-02-13'], dtype='datetime64[D]')
    """
    if order not in (None, *_FORMS):
        raise ValueError(f"date_order must be one of {', '.join(_FORMS)}, but it is {order!r}")
    cells, which = column.distinct
    present = np.array([not is_missing(cell) for cell in cells], dtype=bool)
    texts = [cell for cell, there in zip(cells, present, strict=True) if there]
    local, instant = np.full((2, len(cells)), np.datetime64("NaT", "us"))
    if texts and re.match(r"\d{4}", texts[0]):
        local[present], instant[present] = _year_first(column, texts)
    elif texts:
        local[present] = instant[present] = _any_order(column, texts, order)
    return Dates(local[which], instant[which])


def _year_first(column: Column, texts: list[str]) -> Dates:
    instant = _parsed(texts, "ISO8601")
    short = np.fromiter(map(len, texts), int) < 7  # a bare year, or a spreadsheet's day number
    _require_dates(column, texts, np.isnat(instant) | short)
    if not any(map(_OFFSET.search, texts)):
        return Dates(instant, instant)
    return Dates(_parsed([_OFFSET.sub("", text) for text in texts], "ISO8601"), instant)


def _any_order(column: Column, texts: list[str], order: DateOrder | None) -> Times:
    spaced = [text.translate(_SPACED) for text in texts]
    named_month = bool(re.search("[a-z]{3}", texts[0], re.IGNORECASE))
    readings: dict[str, Times] = {}
    for name, forms in _FORMS.items():
        if order in (None, name) or named_month:
            for form, clock in product(forms, _CLOCKS):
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
    first, *others = complete.values()
    for other in others:
        if (differ := first != other).any():
            why = "and the dates read in more than one way. Choose the order"
            column.refuse(texts[differ.argmax()], f"{why}: {' or '.join(complete)}")
    if (late := first >= np.datetime64("2050")).any() and not re.search(r"\d{4}", texts[0]):
        column.refuse(texts[late.argmax()], "whose century is unclear. Write years in four digits")
    return first


def _parsed(texts: list[str], form: str) -> Times:
    import pandas as pd

    times = pd.to_datetime(texts, format=form, errors="coerce", utc=True, cache=False)
    return times.tz_localize(None).to_numpy("datetime64[us]")


def _require_dates(
    column: Column, texts: list[str], bad: NDArray[np.bool_], order: str | None = None
) -> None:
    if bad.any():
        cell = texts[bad.argmax()]
        what = "a date written like the others" if bad.argmax() else "a date"
        hint = (
            "Write dates as 2024-01-31"
            if kind_of(cell) != "number"
            else "Format the column as dates"
        )
        column.refuse(cell, f"which is not {what}{f' ({order})' if order else ''}. {hint}")
