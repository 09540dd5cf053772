"""The usual ways to make a live plotly figure, as stand-ins for `ui.explore`.

They run the same function and draw the same thinned figure, so only the plumbing differs.
"""

from collections.abc import Callable
from typing import Any

import ipywidgets
import plotly.graph_objects as go
from IPython.display import display

from momentum_lib.ui import Plot
from momentum_lib.ui.controls.basic import Control
from momentum_lib.ui.figures.canvas import Canvas

Function = Callable[..., Plot]


def interact(presets: object = None, **controls: Control) -> Callable[[Function], None]:
    def show(function: Function) -> None:
        def draw(**settings: Any) -> None:
            plot = function(**settings)
            print(plot.sentence)
            go.Figure(Canvas().figure(plot)).show()

        widgets = {name: control.build() for name, control in controls.items()}
        _display(*widgets.values(), ipywidgets.interactive_output(draw, widgets))

    return show


def figure_widget(presets: object = None, **controls: Control) -> Callable[[Function], None]:
    def show(function: Function) -> None:
        plot = function(**{name: control.value for name, control in controls.items()})
        figure = go.FigureWidget(Canvas().figure(plot))
        _display(*(control.build() for control in controls.values()), figure)

    return show


def _display(*widgets: ipywidgets.Widget) -> None:
    display(ipywidgets.VBox(widgets).add_class("momentum-explorer"))
