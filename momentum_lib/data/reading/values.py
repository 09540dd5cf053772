"""The meaning of a column's cells: as outcomes, as forecasts, or as contexts.

Each function gives one number per row, with NaN for a missing value.
"""

import re

import numpy as np

from ..._checks import Bools, Floats
from .cells import WORDS, is_missing, shown
from .table import Column


def _number_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{thousands}'’\s]\d{{3}})+)"
    return re.compile(rf"[-−+]?(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?")


_WITH_POINT = _number_pattern(".", ","), str.maketrans("−", "-", ",'’ \xa0\u202f\u2009")
_WITH_COMMA = _number_pattern(",", "."), str.maketrans("−,", "-.", ".'’ \xa0\u202f\u2009")
_LIKE_A_MISSING_CODE = (-999.9, -999.99, -9999.9, -9999.99, -99999, -999999)


def outcomes(column: Column, threshold: float = 0.0) -> tuple[Floats, str]:
    """Zeros and ones, and the rule that gave them, in words.

    >>> from .table import read_table
    >>> outcomes(read_table(b"rain\\n0.2\\nT\\nM\\n")["rain"])
    (array([ 1.,  0., nan]), '1 for an amount above 0, with T as a trace (0)')
    """
    cells, which = column.distinct
    lower = {cell.lower(): cell for cell in cells if len(cell) <= 5}
    words = {word: WORDS[word] for word in WORDS if word in lower}
    if words and column.kind != "number":
        if "t" in lower:
            words["t"] = _meaning_of_t(column, lower)
        values = np.array([_word(column, cell, words) for cell in cells])
        ones = [shown(lower[word]) for word in words if words[word]]
        return values[which], f"1 for {' or '.join(ones)}" if ones else "0 in every row"

    if "t" in lower and all(cell in ("t", "T") or is_missing(cell) for cell in cells):
        _meaning_of_t(column, lower)
    texts = ["0" if cell in ("t", "T") else cell for cell in cells]
    why = "which is not an amount, 0 or 1, yes or no, true or false, H or T, or a missing value"
    readings = _readings(column, texts, why)
    above = [np.where(np.isnan(amounts), np.nan, amounts > threshold) for amounts in readings]
    _require_agreement(column, above)
    trace = ", with T as a trace (0)" if "t" in lower else ""
    return above[0][which], f"1 for an amount above {threshold:g}{trace}"


def forecasts(columns: list[Column], percent: bool | None = None) -> list[tuple[Floats, str]]:
    """Each column's probabilities of a 1, and whether it had "probabilities" or "percentages".

    A cell with % is a percentage. Unless `percent` settles it, so are the others if they pass 1.
    """
    numbers = [_forecast_numbers(column) for column in columns]
    any_percent = any(np.any(signed | (values > 1)) for values, signed in numbers)
    results = []
    for column, (values, signed) in zip(columns, numbers, strict=True):
        cells, which = column.distinct
        bare = np.where(signed, np.nan, values)
        in_percent = _is_percent(column, bare, any_percent) if percent is None else percent
        chances = np.where(signed | in_percent, values / 100, values)
        if (outside := (chances < 0) | (chances > 1)).any():
            scale = "percentage from 0 to 100" if in_percent or signed.any() else "probability"
            column.refuse(cells[outside.argmax()], f"which is not a {scale}")
        results.append(
            (chances[which], "percentages" if in_percent or signed.any() else "probabilities")
        )
    return results


def contexts(column: Column) -> Floats:
    """A number for each label, whatever its letter case. Among initials (M, F), M is a label."""
    cells, which = column.distinct
    labels = [cell.casefold() for cell in cells]
    present = [label for label in labels if not is_missing(label)]
    if present and all(label.isalpha() and len(label) <= 3 for label in present):
        present += ["m"] * any(len(label) == 1 and label != "t" for label in present)
    number = {label: i for i, label in enumerate(dict.fromkeys(present))}
    return np.array([number.get(label, np.nan) for label in labels], dtype=float)[which]


def _meaning_of_t(column: Column, lower: dict[str, str]) -> int:
    tails, true = (
        bool({"h", "heads", "tails"} & set(lower)),
        bool({"f", "false", "true"} & set(lower)),
    )
    if tails == true:
        why = "and its column does not show whether that is tails, true or a trace. Write 0 or 1"
        column.refuse(lower["t"], why)
    return int(true)


def _word(column: Column, cell: str, words: dict[str, int]) -> float:
    if cell.lower() in words:
        return words[cell.lower()]
    if re.fullmatch(r"[01]([.,]0+)?", cell):
        return int(cell[0])
    if not is_missing(cell):
        known = ", ".join(words)
        column.refuse(cell, f"which is neither missing nor like the other outcomes ({known})")
    return np.nan


def _readings(column: Column, texts: list[str], why: str) -> list[Floats]:
    """The numbers, by each decimal mark that can read them all. 1,234 has two readings."""
    commas = any("," in text for text in texts)
    both = commas or (column.separator == ";" and any("." in text for text in texts))
    marks = (_WITH_POINT, _WITH_COMMA) if both else (_WITH_POINT,)
    readings = [
        np.array([float(t.translate(plain)) if form.fullmatch(t) else np.nan for t in texts])
        for form, plain in marks
    ]
    cells, _ = column.distinct
    unread = np.isnan(readings)
    for i in np.flatnonzero(unread.any(axis=0) | (np.array(readings) <= -999).any(axis=0)):
        if is_missing(texts[i]):
            unread[:, i] = False
            for numbers in readings:
                numbers[i] = np.nan
        elif unread[:, i].all():
            column.refuse(cells[i], why)
        elif any(numbers[i] in _LIKE_A_MISSING_CODE for numbers in readings):
            column.refuse(cells[i], "which looks like a code for a missing value. Write NA")
    if unread.any(axis=1).all():
        comma, point = (cells[i] for i in unread.argmax(axis=1))
        column.refuse(comma, f"but {column.place(point)}. Use one decimal mark throughout")
    return [numbers for numbers, bad in zip(readings, unread, strict=True) if not bad.any()]


def _require_agreement(column: Column, readings: list[Floats]) -> None:
    differ = (readings[0] != readings[-1]) & ~np.isnan(readings[0])
    if differ.any():
        why = "whose mark may be a decimal mark or may set off thousands. Write it without"
        column.refuse(column.distinct[0][differ.argmax()], f"{why} thousands, or add a decimal")


def _forecast_numbers(column: Column) -> tuple[Floats, Bools]:
    """The different numbers in a column, and which of them had a per cent sign."""
    cells, _ = column.distinct
    texts = [cell.removesuffix("%").rstrip() or cell for cell in cells]
    readings = _readings(column, texts, "which is not a probability or a percentage")
    # No forecast is in the thousands, so the smaller reading is the one that was meant.
    return np.min(readings, axis=0), np.strings.endswith(cells, "%")


def _is_percent(column: Column, bare: Floats, any_percent: bool) -> bool:
    cells, which = column.distinct
    above, between = bare > 1, (bare > 0) & (bare < 1)
    choose = "Choose whether the forecasts are probabilities or percentages"
    if above.any() and between[which].sum() > above[which].sum():
        column.refuse(cells[above.argmax()], f"but most forecasts there are below 1. {choose}")
    if any_percent and np.any(bare == 1) and not (above | between).any():
        column.refuse(cells[np.argmax(bare == 1)], f"which may mean 1% or 100%. {choose}")
    return bool(above.any())
