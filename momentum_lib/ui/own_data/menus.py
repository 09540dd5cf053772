"""Controls whose settings cannot be listed in advance, because they depend on the reader's data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import ipywidgets
import traitlets

from ...data.reading.cells import shown

CHOOSE = "(choose)"
_NO_LATEX = str.maketrans("$\\", "＄＼")  # Jupyter would typeset a label that holds a formula


@dataclass(frozen=True)
class Menu:
    """A menu that is filled once the data are read. `others` are settings for the tests to try.

    Its setting is one name, or a tuple of names if it starts as one.
    """

    label: str
    value: str | tuple[str, ...] | None = None
    others: Sequence[Any] = ()

    def build(self) -> ipywidgets.Widget:
        return MenuBox(self.label, self.value)

    def extremes(self) -> Sequence[Any]:
        return self.others

    def describe(self, value: str | tuple[str, ...] | None) -> str:
        names = ", ".join(value) if isinstance(value, tuple) else value
        return f"{self.label}: {names}" if names else ""


class MenuBox(ipywidgets.Box):
    """`value` is what was asked for last. If that is not on offer, a default is shown."""

    value = traitlets.Any()

    def __init__(self, label: str, value: str | tuple[str, ...] | None) -> None:
        several = isinstance(value, tuple)
        kind = ipywidgets.SelectMultiple if several else ipywidgets.Dropdown
        self.menu = kind(description=label, rows=4) if several else kind(description=label)
        self.menu.layout = {"flex": "1", "min_width": "0"}
        super().__init__([self.menu], value=value, layout={"overflow": "visible"})
        self._offering = False
        self.menu.observe(self._read, "value")

    def offer(self, options: Sequence[str], default: Any = None, needed: bool = True) -> Any:
        """Show the options. Returns the one asked for, or else the default or the first."""
        asked = self.value if isinstance(self.value, tuple) else [self.value]
        chosen = self.value if set(asked) <= set(options) else default
        chosen = next(iter(options), None) if chosen is None else chosen
        self._offering = True
        try:
            if tuple(options) != self.menu.options:
                self.menu.options = tuple(options)
            self.menu.value = chosen
        finally:
            self._offering = False
        self.layout.display = None if needed else "none"
        return chosen

    def _read(self, change: traitlets.Bunch) -> None:
        if not self._offering:
            self.value = change.new


@dataclass(frozen=True)
class Questions:
    """A menu for each cell that the reader is asked about. Its setting is her answers, as pairs."""

    value: tuple[tuple[str, int | None], ...] = ()

    def build(self) -> ipywidgets.Widget:
        return QuestionBox(_dom_classes=["momentum-group"])

    def extremes(self) -> Sequence[Any]:
        return ()

    def describe(self, value: tuple[tuple[str, int | None], ...]) -> str:
        return f"meanings: {len(value)}" if value else ""


class QuestionBox(ipywidgets.Box):
    value = traitlets.Any(())
    ANSWERS = ((CHOOSE, CHOOSE), ("1", 1), ("0", 0), ("a missing value", "missing"))

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.menus: dict[str, ipywidgets.Dropdown] = {}

    def ask(self, cells: Sequence[str]) -> None:
        """Show a menu for each of these cells, and keep those that have an answer."""
        answered = dict(self.value)
        keep = {c: m for c, m in self.menus.items() if c in answered or m.value == CHOOSE}
        self.menus = {c: m for c, m in keep.items() if c in answered or c in cells}
        for cell in [*answered, *cells]:
            if cell not in self.menus:
                answer = answered.get(cell, CHOOSE)
                label = shown(cell).translate(_NO_LATEX) if cell else "an empty cell"
                self.menus[cell] = ipywidgets.Dropdown(
                    options=self.ANSWERS,
                    value="missing" if answer is None else answer,
                    description=f"{label} stands for",
                )
                self.menus[cell].observe(self._read, "value")
        self.children = list(self.menus.values())

    def _read(self, _: object) -> None:
        answers = ((cell, menu.value) for cell, menu in self.menus.items() if menu.value != CHOOSE)
        self.value = tuple((cell, None if it == "missing" else it) for cell, it in answers)


@dataclass(frozen=True)
class Number:
    """Any number, typed in."""

    label: str
    value: float = 0.0

    def build(self) -> ipywidgets.Widget:
        return ipywidgets.FloatText(self.value, description=self.label)

    def extremes(self) -> Sequence[float]:
        return -1e9, 1e9

    def describe(self, value: float) -> str:
        return f"{self.label} {value:g}"
