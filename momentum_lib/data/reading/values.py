"""The meaning of a column's cells: as outcomes or as contexts.

Each function gives one number per row, with NaN for a missing value.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..._checks import Bools, Floats
from .cells import WORDS, Doubt, choices, is_missing, kind_of, shown
from .table import Column

#: What the reader says that some cells stand for: 1, 0, or None for a missing value.
Meanings = Mapping[str, int | None]

#: With fewer rows, a pattern among the values proves nothing.
FEWEST = 10
MOST_LABELS = 8


def _number_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{thousands}'’\s]\d{{3}})+)"
    return re.compile(rf"[-−+]?(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?")


_WITH_POINT = _number_pattern(".", ","), str.maketrans("−", "-", ",'’ \xa0\u202f\u2009")
_WITH_COMMA = _number_pattern(",", "."), str.maketrans("−,", "-.", ".'’ \xa0\u202f\u2009")
_NINES = re.compile(r"-?99+\.(?:0|9+)")


def outcomes(
    column: Column, threshold: float = 0.0, meanings: Meanings | None = None
) -> tuple[Floats, str]:
    """Zeros and ones, and the rule that gave them, in words.

    >>> from .table import read_table
    >>> outcomes(read_table(b"rain\\n0.2\\nT\\nM\\n")["rain"])
    (array([ 1.,  0., nan]), '1 for an amount above 0 (they run from 0 to 0.2); 0 for “T”, a trace')
    """
    said = {str(cell).strip().casefold(): value for cell, value in (meanings or {}).items()}
    if not all(value in (0, 1, None) for value in said.values()):
        raise ValueError(f"meanings must give 1, 0 or None, but meanings is {meanings!r}")
    cells, which = column.distinct
    told = {
        i: said[c.casefold()] for i, c in enumerate(cells if said else []) if c.casefold() in said
    }
    settled = np.isin(which, list(told))
    rest = replace(column, cells=np.where(settled, "NA", column.cells)) if told else column
    y, rules = _words(rest) or _amounts(rest, threshold, sum(map(str.isdecimal, said)))
    for i, value in told.items():
        y[which == i] = np.nan if value is None else value
        rules.append(f"{'missing' if value is None else int(value)} for {shown(cells[i])}")
    found = set(np.unique(y[~np.isnan(y)]))
    only_ticks = found == {1} or (told and found == {0})
    if only_ticks and len(y) >= FEWEST and np.any(rest.cells == ""):
        raise _ask(column, [""], "and the filled cells all agree, so that may be the other outcome")
    return y, "; ".join(rules)


def contexts(column: Column) -> Floats:
    """A number for each label, whatever its letter case. Among initials (M, F), M is a label."""
    cells, which = column.distinct
    labels = [cell.casefold() for cell in cells]
    present = [label for label in labels if not is_missing(label)]
    if present and all(label.isalpha() and len(label) <= 3 for label in present):
        present += ["m"] * any(len(label) == 1 and label != "t" for label in present)
    number = {label: i for i, label in enumerate(dict.fromkeys(present))}
    return np.array([number.get(label, np.nan) for label in labels], dtype=float)[which]


def numbers(column: Column, texts: list[str]) -> tuple[list[Floats], Bools]:
    """`texts` by each decimal mark that suits them all, and which are not numbers by any.

    1,234 has two readings. There is one text for each of the column's distinct cells.
    """
    commas = any("," in text for text in texts)
    both = commas or (column.separator == ";" and any("." in text for text in texts))
    marks = (_WITH_POINT, _WITH_COMMA) if both else (_WITH_POINT,)
    readings = np.array(
        [
            [float(t.translate(plain)) if form.fullmatch(t) else np.nan for t in texts]
            for form, plain in marks
        ]
    )
    unread = np.isnan(readings)
    for i in np.flatnonzero(unread.any(axis=0) | (readings <= -999).any(axis=0)):
        if is_missing(texts[i]):
            unread[:, i], readings[:, i] = False, np.nan
    unknown = unread.all(axis=0)
    unread &= ~unknown
    if unread.any(axis=1).all():
        comma, point = (column.distinct[0][i] for i in unread.argmax(axis=1))
        column.refuse(comma, f"but {column.place(point)}. Use one decimal mark throughout")
    return list(readings[~unread.any(axis=1)]), unknown


def _words(column: Column) -> tuple[Floats, list[str]] | None:
    """Yes and no, H and T, and their like; None for a column of something else."""
    cells, which = column.distinct
    lower = {cell.lower(): cell for cell in cells if len(cell) <= 6}
    words = {word: WORDS[word] for word in WORDS if word in lower}
    only_t = "t" in lower and all(cell in ("t", "T") or is_missing(cell) for cell in cells)
    if not (words or only_t) or column.kind == "number":
        return None
    if "t" in lower:
        tails, true = ({"h", "heads", "tails"} & set(words), {"f", "false", "true"} & set(words))
        if bool(tails) == bool(true):
            why = "and its column does not show whether that is tails, true or a trace"
            raise _ask(column, [lower["t"]], why)
        words["t"] = int(bool(true))
    known = words | {c: int(c[0]) for c in lower if re.fullmatch(r"[01]([.,]0+)?", c)}
    if unknown := [c for c in cells if c.lower() not in known and not is_missing(c)]:
        raise _ask(column, unknown, f"which is not like the other outcomes ({', '.join(words)})")
    ones = " or ".join(shown(lower[word]) for word in words if words[word])
    values = np.array([known.get(cell.lower(), np.nan) for cell in cells], dtype=float)
    return values[which], [f"1 for {ones}"] if ones else [f"0 for {choices(words)}"]


def _amounts(column: Column, threshold: float, explained: int) -> tuple[Floats, list[str]]:
    cells, which = column.distinct
    readings, unknown = numbers(column, ["0" if cell in ("t", "T") else cell for cell in cells])
    if unknown.any():
        why = "which is not an amount, 0 or 1, yes or no, true or false, H or T, or a missing value"
        raise _ask(column, cells[unknown].tolist(), why)
    amounts = readings[0]
    above = [np.where(np.isnan(reading), np.nan, reading > threshold) for reading in readings]
    _require_agreement(column, above)
    if np.isnan(amounts).all():
        return above[0][which], []
    _require_no_codes(column, amounts, threshold, explained)
    span = f"they run from {np.nanmin(amounts):g} to {np.nanmax(amounts):g}"
    trace = ["0 for “T”, a trace"] * bool(
        np.any((cells == "T") | (cells == "t")) and threshold >= 0
    )
    return above[0][which], [f"1 for an amount above {threshold:g} ({span})", *trace]


def _require_no_codes(column: Column, amounts: Floats, threshold: float, explained: int) -> None:
    """Numbers that stand for something else, such as 999.9 for a broken gauge.

    `explained` counts the whole numbers that have been given a meaning and taken out.
    """
    cells, which = column.distinct
    levels = np.unique(amounts[~np.isnan(amounts)])
    nines = [end for end in {*levels[:2], *levels[-2:]} if _NINES.fullmatch(str(end))]
    usual = np.setdiff1d(levels, nines)
    low, high = (usual[0], usual[-1]) if usual.size else (0, 0)
    codes = [code for code in nines if max(low - code, code - high) > (high - low) / 2]
    why = "which looks like a code for a missing value"
    if not codes and len(which) >= FEWEST:
        whole = levels % 1 == 0
        if len(levels) > 2 and levels[1] == 0 and (whole[0] or nines):
            codes, why = [levels[0]], "the only negative value there, so it may be a code"
        elif len(levels) + explained in (2, 3) and whole.all() and threshold == 0 < levels[0]:
            codes, why = list(levels), "and its few values are all above 0, so they may be codes"
    if codes:
        raise _ask(column, cells[np.isin(amounts, codes)].tolist(), why)


def _ask(column: Column, cells: list[str], why: str) -> ValueError:
    problem = f"{column.place(cells[0])}, {why}"
    if len(cells) > MOST_LABELS:
        if kind_of(cells[0].split()[0].rstrip("%cimn")) in ("number", "date"):
            advice = "Keep one bare number in a cell: no unit, and a comma or tab between columns"
        else:
            advice = "Choose another column, or write these cells as 1, 0 or NA"
        return ValueError(f"{problem}. {advice}")
    named = choices(cells) if any(cells) else "an empty cell"
    advice = f"Say what {named} stands for (1, 0 or missing), or choose another column"
    return Doubt(f"{problem}. {advice}", f"meanings={{{cells[0]!r}: 1, 0 or None}}", cells)


def _require_agreement(column: Column, readings: list[Floats]) -> None:
    differ = (readings[0] != readings[-1]) & ~np.isnan(readings[0])
    if differ.any():
        why = "whose mark may be a decimal mark or may set off thousands. Write it without"
        column.refuse(column.distinct[0][differ.argmax()], f"{why} thousands, or add a decimal")
