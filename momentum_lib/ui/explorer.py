"""`@explore`: a function of some controls becomes a live figure."""

import os
import traceback
from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets
import psutil
from IPython.display import display

from ..course.outputs import KERNEL_KEY, RUN_ME, WIDGET
from .controls.basic import Button, Control
from .figures.canvas import Canvas
from .figures.plots import Plot
from .screen import Screen

Presets = Mapping[str, Mapping[str, Any]]


def explore(
    presets: Presets | None = None, **controls: Control
) -> Callable[[Callable[..., Plot]], "Explorer"]:
    """Show the decorated function's plot, and redraw it whenever a control moves.

    Each keyword names an argument of the function. A preset is a button that sets the controls
    it lists and returns the others to their start.
    """

    def show(function: Callable[..., Plot]) -> Explorer:
        explorer = Explorer(function, controls, presets or {})
        display(explorer)
        return explorer

    return show


class Explorer:
    """`plot` is what is on show; `error` is the exception of the last redraw, if it had one."""

    def __init__(
        self, function: Callable[..., Plot], controls: Mapping[str, Control], presets: Presets
    ) -> None:
        self.function, self.controls, self.presets = function, dict(controls), presets
        for settings in presets.values():
            self._check(settings)
        self.widgets = {name: control.build() for name, control in controls.items()}
        self.error: Exception | None = None
        self._canvas, self._paused = Canvas(), False
        self.plot = self._computed()  # a mistake at this point gets Python's own traceback
        self.screen = Screen(self._view(self.plot))

        self.buttons = {name: _button(name, self._use_preset) for name in presets}
        if any(mark.pinnable for panel in self.plot.panels for mark in panel.marks):
            self.buttons["Pin"] = _button("Pin", self._pin, "Keep the curves as faint lines")
        self.buttons["Reset"] = _button("Reset", self._reset, "Go back to the start")
        rows = [
            ipywidgets.Box(list(self.widgets.values()), _dom_classes=["momentum-controls"]),
            ipywidgets.Box(list(self.buttons.values()), _dom_classes=["momentum-buttons"]),
        ]
        self.box = ipywidgets.VBox([*rows, self.screen], _dom_classes=["momentum-explorer"])
        for name, widget in self.widgets.items():
            slow = isinstance(controls[name], Button)
            widget.observe(self._pressed if slow else self._redraw, "value")

    @property
    def settings(self) -> dict[str, Any]:
        return {name: widget.value for name, widget in self.widgets.items()}

    def set(self, **settings: Any) -> None:
        """Move some controls, and redraw once."""
        self._check(settings)
        self._paused = True
        try:
            for name, value in settings.items():
                self.widgets[name].value = value
        finally:
            self._paused = False
        self._redraw()

    def describe(self) -> list[str]:
        """The current settings, in words."""
        words = (self.controls[name].describe(value) for name, value in self.settings.items())
        return [phrase for phrase in words if phrase]

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        kernel = [os.getpid(), psutil.Process().create_time()]
        view = self.box._repr_mimebundle_()[WIDGET]
        return {WIDGET: view, "text/plain": RUN_ME}, {KERNEL_KEY: kernel}

    def _check(self, settings: Mapping[str, Any]) -> None:
        for name, value in settings.items():
            if name not in self.controls:
                raise ValueError(f"there is no control {name!r}, only {', '.join(self.controls)}")
            self.controls[name].describe(value)

    def _computed(self) -> Plot:
        plot = self.function(**self.settings)
        if not isinstance(plot, Plot):
            raise TypeError(f"an explorer's function must return a plot, not {type(plot).__name__}")
        return plot

    def _view(self, plot: Plot) -> dict[str, Any]:
        return {"figure": self._canvas.figure(plot), "sentence": plot.sentence, "error": ""}

    def _show(self, plot: Plot) -> None:
        self.screen.view = self._view(plot)
        self.plot, self.error = plot, None

    def _redraw(self, _: object = None) -> None:
        if self._paused:
            return
        try:
            self._show(self._computed())
        except Exception as error:  # noqa: BLE001 - Jupyter would hide it in its log
            self.error = error
            self.screen.view = self.screen.view | {
                "sentence": "These settings gave the error below; the figure is out of date.",
                "error": "".join(traceback.format_exception(error, limit=-3)),
            }

    def _pressed(self, change: Mapping[str, Any]) -> None:
        if change["new"]:
            self._redraw()

    def _use_preset(self, button: ipywidgets.Button) -> None:
        self._start_with(self.presets[button.description])

    def _reset(self, _: object) -> None:
        self._canvas.pins.clear()
        self._start_with({})

    def _start_with(self, settings: Mapping[str, Any]) -> None:
        self._canvas.refit()
        self.set(**{name: control.value for name, control in self.controls.items()} | {**settings})

    def _pin(self, _: object) -> None:
        if self.error is None:
            self._canvas.pin(self.plot, "\n".join(self.describe()))
            self._show(self.plot)


def _button(label: str, action: Callable[[Any], None], help: str = "") -> ipywidgets.Button:
    button = ipywidgets.Button(description=label, tooltip=help or "Set the controls to this case")
    button.on_click(action)
    return button.add_class("momentum-tool") if help else button
