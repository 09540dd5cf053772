"""What one cell looks like on its own, and how a message quotes it."""

import re
from collections.abc import Iterable

MISSING = frozenset({"", "m", "na", "n/a", "#n/a", "nan"})
#: The words for 1 and 0. T is not among them: its meaning comes from the rest of its column.
VOCABULARIES = (
    {"yes": 1, "no": 0},
    {"y": 1, "n": 0},
    {"true": 1, "false": 0},
    {"heads": 1, "tails": 0},
    {"w": 1, "l": 0},
    {"ja": 1, "nein": 0, "nee": 0},
    {"wahr": 1, "falsch": 0},
    {"h": 1},
    {"f": 0},
)
WORDS = {word: value for vocabulary in VOCABULARIES for word, value in vocabulary.items()}

_MISSING_NUMBER = re.compile(r"[-−]9999?(?:[.,]0*)?")
_NUMBER = re.compile(r"[-−+]?[.,]?\d[\d.,'’\s]*(?:e[-+]?\d+)?\s*%?")
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(?:r?uary|ch|il|e|y|ust|t|t?ember|o?ber)?\b\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|[^\W\d]+\.?,) "
#: Wider than what can be read, so that a column of dates never passes for one of labels.
_DATE = re.compile(
    rf"(?:{WEEKDAY})?(?:"
    r"(?:1[6-9]|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?:$|[t ]\d)|\d{4}-\d\d$"
    r"|\d{1,4}([-/.])\d\d?\1\d{1,4}(?!\d)|\d\d?/\d{4}$|\d{4}年"
    rf"|{_DAY}[- /]{_MONTH}(?:$|,?[- /]\d\d)|{_MONTH}[- ]\d|\d{{4}}[- ]{_MONTH}"
    rf"|{_DAY}[- ](?:de )?[^\W\d]{{3,}}\.?[- ](?:de )?\d\d)"
)
_COMMENT = re.compile(r"#(?!#*$|[A-Z/0]+[!?]$|N/A$)|```")  # #DIV/0! and ### are broken cells


class Doubt(ValueError):
    """A question that a keyword can settle. `cells` are the values whose meaning is wanted."""

    def __init__(self, message: str, keyword: str = "", cells: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.cells = tuple(cells)
        self.add_note(f"In code, pass {keyword}.")


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING or bool(_MISSING_NUMBER.fullmatch(cell))


def kind_of(cell: str) -> str:
    """One of "missing", "date", "number", "t", "name", or the first word of a vocabulary.

    >>> [kind_of(cell) for cell in ("-999", "31.01.2024", "1,5", "NO", "rain")]
    ['missing', 'date', 'number', 'yes', 'name']
    """
    cell = cell.lower()
    if is_missing(cell):
        return "missing"
    if _DATE.match(cell):
        return "date"
    if _NUMBER.fullmatch(cell):
        return "number"
    words = (next(iter(vocabulary)) for vocabulary in VOCABULARIES if cell in vocabulary)
    return next(words, "t" if cell == "t" else "name")


def is_value(cell: str) -> bool:
    return kind_of(cell) not in ("missing", "name")


def is_outcome(cell: str) -> bool:
    return kind_of(cell) not in ("date", "name")


def is_comment(row: list[str]) -> bool:
    """Does the row start with #? Not if that is a label such as #3, with more cells beside it."""
    if not row or not _COMMENT.match(row[0]):
        return False
    return row[0][1:2] in ("", " ", "#") or not any(row[1:])


def shown(cell: object) -> str:
    text = " ".join(str(cell).split())
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"


def choices(names: Iterable[str]) -> str:
    """
    >>> choices(["a", "b", "c"])
    '“a”, “b” or “c”'
    """
    *most, last = [shown(name) for name in names] or ["there is none"]
    if len(most) > 40:
        return f"{', '.join(most[:40])} or one of {len(most) - 39:,} more"
    return f"{', '.join(most)} or {last}" if most else last
