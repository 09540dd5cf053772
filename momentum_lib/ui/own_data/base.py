"""An explorer for the reader's own data: first what was read, then the models, then the result."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

import ipywidgets
import numpy as np

from ..._checks import Floats, Ints
from ...analysis.chance import Yardsticks
from ...analysis.contest import Contest, run_contest
from ...analysis.size import finite_part
from ..controls.basic import Button, Choice, Control, Slider, Switch
from ..controls.standard import SEED, SHUFFLE
from ..explorer import Explorer
from ..figures.leads import lead_plot, regions
from ..figures.marks import hline, line
from ..figures.plots import LOG_SAMPLE_SIZE, SAMPLE_SIZE, WEIGHT, Axis, Plot, no_plot, plot, stack
from ..figures.style import BAYES, FIXED_SHARE, PROCEDURE, SWITCH_CODE, SWITCH_DISTRIBUTION, Style
from .download import Download
from .menus import Menu
from .reports import curves_csv, paragraph, totals_table
from .verdict import verdict

Data = TypeVar("Data")
Settings = Mapping[str, Any]
Progress = Callable[[float], None]

METHODS = {s.name: s for s in (PROCEDURE, SWITCH_CODE, SWITCH_DISTRIBUTION, FIXED_SHARE)}
SHARED_CONTROLS: dict[str, Control] = {
    "method": Choice("draw beside Bayes", {name: name for name in METHODS}),
    "rate": Slider(
        "fixed share's rate", (0.000001, 0.00001, 0.0001, 0.001, 0.01, 0.1), 0.001, "{:g}".format
    ),
    "shuffle": SHUFFLE,
    "seed": SEED,
    "log": Switch("logarithmic axis"),
    "run": Button("Compare"),
}


@dataclass(frozen=True, eq=False)
class Entry:
    """The two models' names and bits. `rows` says where in the file each outcome stands, and
    `more` has further lines for the table of totals, and `aside` a last word for the verdict."""

    names: tuple[str, str]
    simple: Floats
    rich: Floats
    rows: Ints | None = None
    against: Yardsticks | None = None
    failure: str = ""
    aside: str = ""
    more: Mapping[str, float] = field(default_factory=dict)


class DataExplorer(Explorer, ABC, Generic[Data]):
    """`reading` are the controls that say what to read, from "source" on, and `models` the rest.

    `contest` is the result on show, if there is one.
    """

    #: With more outcomes than this, the work waits for the button.
    live: int

    def __init__(self, reading: Mapping[str, Control], models: Mapping[str, Control]) -> None:
        self.preview, self.totals = _report(), _report()
        self.problem = _report().add_class("momentum-problem")
        self.download = Download("Download the curves (CSV)", "momentum-curves.csv", self._csv)
        self.contest: Contest | None = None
        self._rows: Ints | None = None
        self._kept: dict[str, tuple[Any, Any]] = {}
        self._subject: object = None
        super().__init__(self.own_data, {**reading, **models, **SHARED_CONTROLS}, {})

        first, buttons, screen = self.box.children
        source, *options = (self.widgets[name] for name in reading)
        first.children = options
        self._blank = {k: None if isinstance(c, Menu) else c.value for k, c in reading.items()}
        del self._blank["source"]
        source.unobserve(self._redraw, "value")
        source.observe(self._start_afresh, "value")
        rest = [widget for name, widget in self.widgets.items() if name not in reading]
        second = ipywidgets.Box(rest, _dom_classes=["momentum-controls"])
        self.box.children = [
            *(_report("<h4>1. Your data</h4>"), source, first, self.preview, self.problem),
            *(_report("<h4>2. The models</h4>"), second, buttons),
            *(screen, self.totals, self.download),
        ]

    @abstractmethod
    def read(self, settings: Settings) -> tuple[Data, int]:
        """The data and their length. Fills the preview and the menus; may raise ValueError."""

    @abstractmethod
    def enter(self, data: Data, settings: Settings, progress: Progress) -> Entry:
        """Run the chosen models."""

    def own_data(self, run: Progress | None, **settings: Any) -> Plot:
        self.contest = None
        try:
            return self._result(run, settings)
        finally:
            self.download.disabled = self.contest is None
            if self.contest is None:
                self.totals.value = ""

    def remembered(self, name: str, key: object, make: Callable[[], Any]) -> Any:
        """`make()`, unless `key` is as last time: a slider must not read the file again."""
        if name not in self._kept or self._kept[name][0] != key:
            self._kept.pop(name, None)
            try:
                self._kept[name] = key, make()
            except ValueError as error:
                self._kept[name] = key, copy(error)  # without the frames and their data
        if isinstance(value := self._kept[name][1], ValueError):
            raise value
        return value

    def _start_afresh(self, _: object) -> None:
        """How the last file was read says nothing about this one."""
        paused, self._paused = self._paused, True
        for name, value in self._blank.items():
            self.widgets[name].value = value
        self._paused = paused
        self._redraw()

    def _result(self, run: Progress | None, settings: Settings) -> Plot:
        source, button = settings["source"], self.widgets["run"].layout
        if source is not self._subject:
            self._subject, self.preview.value = source, paragraph(f"{source.name}: not read.")
            self._kept.clear()
            self._canvas.pins.clear()
            self._canvas.refit()
        try:
            if source.problem:
                raise ValueError(source.problem)
            data, n = self.read(settings)
        except ValueError as error:
            button.display, why = "none", str(error)
            why = f"{why[0].upper()}{why[1:]}."
            self.problem.value = paragraph(why)  # the style sheet then hides the figure
            return no_plot(why)
        self.problem.value = ""
        button.display = None if n > self.live else "none"
        if n > self.live and run is None:
            return no_plot(f"{n:,} outcomes take a moment. Pick the models, then press Compare.")

        progress = run or (lambda done: None)
        entry = self.enter(data, settings, lambda done: progress(done / 2))
        contest = run_contest(
            entry.simple, entry.rich, settings["rate"], lambda done: progress((1 + done) / 2)
        )
        names = {"simple": f"simple: {entry.names[0]}", "rich": f"rich: {entry.names[1]}"}
        totals = {names.get(name, name): curve[-1] for name, curve in contest.totals.items()}
        self.contest, self._rows = contest, entry.rows
        self.totals.value = totals_table(totals | dict(entry.more), n)
        says = verdict(contest, entry.against, entry.failure, settings["shuffle"])
        says = f"{says} {entry.aside}".strip()
        x = LOG_SAMPLE_SIZE if settings["log"] else SAMPLE_SIZE
        return _figure(contest, METHODS[settings["method"]], x, says)

    def _csv(self) -> str:
        return "" if self.contest is None else curves_csv(self.contest, self._rows)


def _figure(contest: Contest, method: Style, x: Axis, says: str) -> Plot:
    x = replace(x, limits=(1, max(len(contest.lead), 2)))
    lead, lead_unit = _in_units(finite_part(contest.lead))
    saved, saved_unit = _in_units(contest.saved(method.name))
    tints = regions(lead, x, letters=False)
    weights = [line(contest.weights[style.name], contest.n, style) for style in (method, BAYES)]
    savings = hline(0, style=BAYES), line(saved, contest.n, method)
    return stack(
        lead_plot(lead, x=x, y=Axis(f"lead ({lead_unit})", include=(-6, 6)), says=says),
        plot(tints, weights, x=x, y=replace(WEIGHT, title="weight on rich")),
        plot(tints, savings, x=x, y=Axis(f"saved ({saved_unit})", include=(-1, 1))),
        heights=[180, 120, 120],
    )


def _in_units(bits: Floats) -> tuple[Floats, str]:
    """Five digits at a tick would run into the axis's name."""
    large = np.abs(bits).max(initial=0, where=np.isfinite(bits)) >= 8000
    return (bits / 1000, "kilobits") if large else (bits, "bits")


def _report(html: str = "") -> ipywidgets.HTML:
    return ipywidgets.HTML(html, _dom_classes=["momentum-report"])
