"""Checks that answer an exercise at once: right, wrong with a hint, or not answered yet.

A *slip* is a likely wrong answer paired with a hint that names the mistake.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from .figures.style import GREEN, GREY, VERMILION

NATS = "That is in nats. Codelengths here are in bits: use log₂, not ln."
SIGN = "The size is right, but the sign is not."
OFF_BY_ONE = "That is off by one. Sample sizes count from 1, and Python's indices from 0."
TRY_AGAIN = "Try again, or open the solution below."


@dataclass(frozen=True, repr=False)
class Verdict:
    status: Literal["right", "wrong", "open"]
    message: str

    def __repr__(self) -> str:
        opening = {"right": "✓ Right.", "wrong": "✗ Not yet.", "open": "Not answered yet."}
        return f"{opening[self.status]} {self.message}".strip()

    def _repr_html_(self) -> str:
        colour = {"right": GREEN, "wrong": VERMILION, "open": GREY}[self.status]
        style = f"border-left: 4px solid {colour}; padding: 4px 10px"
        return f'<div style="{style}">{escape(repr(self))}</div>'


OPEN = Verdict("open", "Replace the ... with your answer and run the cell again.")


class Check(ABC):
    """Call it with an answer. `slips` lists the wrong answers that it recognises."""

    slips: Sequence[tuple[Any, str]]

    def __call__(self, answer: Any) -> Verdict:
        parts = answer if isinstance(answer, list | tuple) else [answer]
        return OPEN if any(part is ... for part in parts) else self._judge(answer)

    @abstractmethod
    def _judge(self, answer: Any) -> Verdict: ...


class NumberCheck(Check):
    """One number or several, each right to within `within`. `why` is said to a right answer.

    It knows three slips by itself: the wrong sign, nats where `unit` is "bits", and off by one
    where `unit` is "n".

    >>> check = NumberCheck(3, unit="bits")
    >>> check(np.log2(8)), check(np.log(8)).message == NATS
    (✓ Right., True)
    """

    def __init__(
        self,
        right: ArrayLike,
        within: float = 0.01,
        unit: Literal["bits", "n", ""] = "",
        slips: Iterable[tuple[ArrayLike, str]] = (),
        why: str = "",
    ) -> None:
        self.right, self.within, self.why = np.asarray(right, dtype=float), within, why
        usual = [(f(self.right), hint) for f, hint in _usual_slips(unit)]
        self.slips = [*slips, *(s for s in usual if not _close(s[0], self.right, within))]

    def _judge(self, answer: Any) -> Verdict:
        if _close(answer, self.right, self.within):
            return Verdict("right", self.why)
        for slip, hint in self.slips:
            if _close(answer, slip, self.within):
                return Verdict("wrong", hint)
        if not _close(answer, self.right, np.inf):
            wanted = f"{self.right.size} numbers" if self.right.ndim else "one number"
            return Verdict("wrong", f"The answer should be {wanted}, not {_brief(answer)}.")
        if self.within < 0.5 and _close(answer, self.right, 5 * self.within):
            return Verdict("wrong", f"That is near; the check wants it to within {self.within:g}.")
        return Verdict("wrong", TRY_AGAIN)


class FunctionCheck(Check):
    """A function that must agree with `right` on each case, a tuple of arguments.

    Slips are wrong functions. It knows the same three as `NumberCheck`.
    """

    def __init__(
        self,
        right: Callable[..., Any],
        cases: Iterable[tuple[Any, ...]],
        within: float = 1e-6,
        unit: Literal["bits", "n", ""] = "",
        slips: Iterable[tuple[Callable[..., Any], str]] = (),
        why: str = "",
    ) -> None:
        self.cases, self.within, self.why = list(cases), within, why
        self.expected = self._results(right)
        usual = [(_after(right, f), hint) for f, hint in _usual_slips(unit)]
        distinct = (s for s in usual if not self._agree(self._results(s[0]), self.expected))
        self.slips = [*slips, *distinct]

    def _judge(self, answer: Any) -> Verdict:
        if not callable(answer):
            return Verdict("wrong", "Give the check the function itself, without calling it.")
        results = self._results(answer)
        if all(result is ... for result in results):
            return OPEN
        if self._agree(results, self.expected):
            return Verdict("right", self.why)
        for slip, hint in self.slips:
            if self._agree(results, self._results(slip)):
                return Verdict("wrong", hint)
        case, result, expected = next(
            row
            for row in zip(self.cases, results, self.expected, strict=True)
            if not _close(row[1], row[2], self.within)
        )
        given = ", ".join(map(_brief, case))
        got = "nothing (is a return missing?)" if result is None else _brief(result)
        return Verdict("wrong", f"For ({given}) it should give {_brief(expected)}, but gave {got}.")

    def _results(self, function: Callable[..., Any]) -> list[Any]:
        return [function(*deepcopy(case)) for case in self.cases]

    def _agree(self, results: list[Any], others: list[Any]) -> bool:
        return all(_close(a, b, self.within) for a, b in zip(results, others, strict=True))


class PropertyCheck(Check):
    """Any answer with a stated property, such as slider settings that make something happen.

    `judge` returns whether the answer has it, and a sentence on what the answer gives.
    `wrong` lists answers that lack it, for the tests. If the answer is a function, it is first
    called with the arguments in `example`, to see whether it still returns `...`.
    """

    def __init__(
        self,
        judge: Callable[[Any], tuple[bool, str]],
        wrong: Iterable[Any],
        example: tuple[Any, ...] | None = None,
    ) -> None:
        self.judge, self.example = judge, example
        self.slips = [(answer, "") for answer in wrong]

    def _judge(self, answer: Any) -> Verdict:
        try:
            if self.example is not None and answer(*self.example) is ...:
                return OPEN
            ok, message = self.judge(answer)
        except (TypeError, ValueError) as error:
            return Verdict("wrong", f"The check cannot use {_brief(answer)}: {error}.")
        return Verdict("right" if ok else "wrong", message)


def _usual_slips(unit: str) -> list[tuple[Callable[[Any], Any], str]]:
    by_unit: dict[str, list[tuple[Callable[[Any], Any], str]]] = {
        "bits": [(lambda x: x * np.log(2), NATS)],
        "n": [(lambda x: x - 1, OFF_BY_ONE), (lambda x: x + 1, OFF_BY_ONE)],
        "": [],
    }
    return [(np.negative, SIGN), *by_unit[unit]]


def _after(function: Callable[..., Any], then: Callable[[Any], Any]) -> Callable[..., Any]:
    return lambda *case: then(np.asarray(function(*case), dtype=float))


def _close(answer: Any, right: Any, within: float) -> bool:
    try:
        answer = np.asarray(answer, dtype=float)
    except (TypeError, ValueError):
        return False
    tolerance = min(within, np.finfo(float).max)
    return answer.shape == np.shape(right) and np.allclose(answer, right, rtol=0, atol=tolerance)


def _brief(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, np.ndarray | np.generic):
        return np.array2string(np.asarray(value), precision=4, threshold=12, separator=", ")
    text = repr(value)
    return text if len(text) <= 80 else f"{text[:77]}..."
