"""The widget that shows a figure and its sentence in the browser."""

import gzip
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from plotly.offline import get_plotlyjs

STATIC = Path(__file__).parent / "static"


class Screen(anywidget.AnyWidget):
    """`view` holds the figure, the sentence and any error, so that one message updates them all."""

    _esm = (STATIC / "screen.js").read_text(encoding="utf-8")
    _css = (STATIC / "explorer.css").read_text(encoding="utf-8")
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, view: dict[str, Any]) -> None:
        """A screen starts with its first view: the page can miss a change made just after that."""
        send_plotly()
        super().__init__(view=view)


class PlotlyCarrier(anywidget.AnyWidget):
    """Never displayed: it brings plotly.js to the page, for all screens to share."""

    _esm = (STATIC / "carrier.js").read_text(encoding="utf-8")
    gzipped = traitlets.Bytes().tag(sync=True)


@cache
def send_plotly() -> PlotlyCarrier:
    """Once per kernel, from the installed package: a classroom may have no internet."""
    return PlotlyCarrier(gzipped=gzip.compress(get_plotlyjs().encode(), compresslevel=3))
