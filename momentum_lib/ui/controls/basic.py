"""Immutable descriptions of controls. Each explorer builds its own widgets from them.

A built widget keeps the control's current setting in its `value`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, Protocol, Self

import ipywidgets
import traitlets


class Control(Protocol):
    @property
    def value(self) -> Any:
        """The setting at the start."""

    def build(self) -> ipywidgets.Widget: ...

    def extremes(self) -> Sequence[Any]:
        """The settings that tests must try."""

    def describe(self, value: Any) -> str:
        """A setting in words. Raises ValueError for one that the control cannot take."""


@dataclass(frozen=True)
class Slider:
    """Steps through `values`, so every one is reached exactly. `format` writes the readout."""

    label: str
    values: Sequence[Any]
    value: Any
    format: Callable[[Any], str] = "{:,.10g}".format

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", tuple(self.values))
        self.describe(self.value)

    def at(self, value: Any) -> Self:
        """The same slider, starting at `value`."""
        return replace(self, value=value)

    def between(self, low: float, high: float) -> Self:
        """The part of the slider from `low` to `high`."""
        values = [value for value in self.values if low <= value <= high]
        return replace(self, values=values, value=min(max(self.value, values[0]), values[-1]))

    def named(self, label: str) -> Self:
        return replace(self, label=label)

    def build(self) -> ipywidgets.Widget:
        options = [(self.format(value), value) for value in self.values]
        return ipywidgets.SelectionSlider(options=options, value=self.value, description=self.label)

    def extremes(self) -> Sequence[Any]:
        return self.values[0], self.values[-1]

    def describe(self, value: Any) -> str:
        if value not in self.values:
            raise ValueError(f"the slider {self.label!r} has no step at {value!r}")
        return f"{self.label} = {self.format(value)}"


@dataclass(frozen=True)
class Choice:
    """A menu of names that stand for values. It starts at `value`, by default the first."""

    label: str
    options: Mapping[str, Any]
    value: Any = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", MappingProxyType(dict(self.options)))
        if self.value is None:
            object.__setattr__(self, "value", self.extremes()[0])
        self.describe(self.value)

    def build(self) -> ipywidgets.Widget:
        options = list(self.options.items())
        return ipywidgets.Dropdown(options=options, value=self.value, description=self.label)

    def extremes(self) -> Sequence[Any]:
        return tuple(self.options.values())

    def describe(self, value: Any) -> str:
        for name, option in self.options.items():
            if option == value:
                return f"{self.label}: {name}"
        raise ValueError(f"the menu {self.label!r} has no option {value!r}")


@dataclass(frozen=True)
class Switch:
    """On or off."""

    label: str
    value: bool = False

    def build(self) -> ipywidgets.Widget:
        return ipywidgets.Checkbox(value=self.value, description=self.label)

    def extremes(self) -> Sequence[bool]:
        return False, True

    def describe(self, value: bool) -> str:
        return f"{self.label}: {'on' if value else 'off'}"


@dataclass(frozen=True)
class Button:
    """Starts slow work. While it is pressed, the function gets a callback that moves a progress
    bar (call it with the fraction done); at all other times it gets None."""

    label: str
    value: None = None

    def build(self) -> ipywidgets.Widget:
        return ProgressButton(self.label)

    def extremes(self) -> Sequence[None]:
        return ()

    def describe(self, value: object) -> str:
        return ""


class ProgressButton(ipywidgets.HBox):
    """Its value turns to a callback when pressed, and quietly back once the work is done."""

    value = traitlets.Any()

    def __init__(self, label: str) -> None:
        self.button = ipywidgets.Button(description=label, button_style="primary")
        self.bar = ipywidgets.FloatProgress(max=1, layout={"visibility": "hidden"})
        super().__init__([self.button, self.bar], _dom_classes=["momentum-wide"])
        self.button.on_click(self._run)

    def _run(self, _: object) -> None:
        self.button.disabled, self.bar.value, self.bar.layout.visibility = True, 0, "visible"
        try:
            self.value = self._show
        finally:
            self.value = None
            self.button.disabled, self.bar.layout.visibility = False, "hidden"

    def _show(self, fraction: float) -> None:
        self.bar.value = round(fraction, 2)  # an unchanged value sends no message
