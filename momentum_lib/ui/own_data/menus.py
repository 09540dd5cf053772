"""Controls whose settings cannot be listed in advance, because they depend on the reader's data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import ipywidgets
import traitlets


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
    """`value` is what was asked for last. It outlasts a file that has no such option."""

    value = traitlets.Any()

    def __init__(self, label: str, value: str | tuple[str, ...] | None) -> None:
        self.several = isinstance(value, tuple)
        kind = ipywidgets.SelectMultiple if self.several else ipywidgets.Dropdown
        self.menu = kind(description=label, rows=4) if self.several else kind(description=label)
        self.menu.layout = {"flex": "1", "min_width": "0"}
        super().__init__([self.menu], value=value, layout={"overflow": "visible"})
        self._offering = False
        self.menu.observe(self._read, "value")

    def offer(self, options: Sequence[str], default: Any = None, needed: bool = True) -> Any:
        """Show the options. Returns the one asked for, or else the default or the first."""
        asked = self.value if self.several else [self.value]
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
