"""The control for "be the forecaster": a menu of games, and a button for each probability."""

from collections.abc import Sequence
from dataclasses import dataclass

import ipywidgets
import traitlets

Play = tuple[int, tuple[float, ...]]

CHANCES = (0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1)


@dataclass(frozen=True)
class ForecastGame:
    """Its setting is the pair (game, forecasts so far), with games numbered from 1.

    A forecast cannot be taken back.
    """

    games: int
    rounds: int

    @property
    def value(self) -> Play:
        return 1, ()

    def build(self) -> ipywidgets.Widget:
        return ForecastButtons(self)

    def extremes(self) -> Sequence[Play]:
        finished = ((chance,) * self.rounds for chance in (0, 0.5, 1))
        return [(1, (0.9,)), *((self.games, forecasts) for forecasts in finished)]

    def describe(self, value: Play) -> str:
        game, forecasts = value
        if game not in range(1, self.games + 1):
            raise ValueError(f"the games run from 1 to {self.games}, so there is no game {game!r}")
        if len(forecasts) > self.rounds or not all(0 <= chance <= 1 for chance in forecasts):
            raise ValueError(f"a game takes up to {self.rounds} probabilities, not {forecasts!r}")
        return f"game {game}, {len(forecasts)} of {self.rounds} rounds played"


class ForecastButtons(ipywidgets.VBox):
    value = traitlets.Tuple()

    def __init__(self, control: ForecastGame) -> None:
        self.control = control
        self.menu = ipywidgets.Dropdown(options=range(1, control.games + 1), description="game")
        self.menu.layout.max_width = "20em"
        self.buttons = {chance: self._button(chance) for chance in CHANCES}
        prompt = ipywidgets.Label("Your chance that the next outcome is a 1:")
        row = ipywidgets.Box(list(self.buttons.values()), _dom_classes=["momentum-buttons"])
        super().__init__([self.menu, prompt, row], _dom_classes=["momentum-wide"])
        self.value = control.value
        self.menu.observe(self._start, "value")

    def _button(self, chance: float) -> ipywidgets.Button:
        button = ipywidgets.Button(description=f"{chance:.0%}", button_style="primary")
        button.on_click(lambda _: self._forecast(chance))
        return button

    def _forecast(self, chance: float) -> None:
        game, forecasts = self.value
        if len(forecasts) < self.control.rounds:  # a quick click can outrun `disabled`
            self.value = game, (*forecasts, chance)

    def _start(self, change: traitlets.Bunch) -> None:
        if change.new != self.value[0]:
            self.value = change.new, ()

    @traitlets.observe("value")
    def _follow(self, _: object) -> None:
        self.menu.value, forecasts = self.value
        for button in self.buttons.values():
            button.disabled = len(forecasts) == self.control.rounds
