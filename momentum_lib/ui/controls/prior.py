"""The control for a Beta prior: a menu, sliders for α and β, and a sketch of the density."""

from collections.abc import Sequence
from dataclasses import dataclass

import ipywidgets
import numpy as np
import traitlets

from ...predictors.bernoulli import beta_density
from ..figures.style import RICH
from .basic import Slider

Shape = tuple[float, float]

NAMED = {"Jeffreys": (0.5, 0.5), "uniform": (1, 1), "peaked at 0.6": (60, 40)}
FREE = "free α and β"
STEPS = (0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 60, 100, 200)
ALPHA, BETA = Slider("prior's α", STEPS, 0.5), Slider("prior's β", STEPS, 0.5)


@dataclass(frozen=True)
class BetaPrior:
    """Its setting is the pair (α, β)."""

    value: Shape = NAMED["Jeffreys"]

    def build(self) -> ipywidgets.Widget:
        return PriorPicker(self.value)

    def extremes(self) -> Sequence[Shape]:
        return [*NAMED.values(), *((a, b) for a in ALPHA.extremes() for b in BETA.extremes())]

    def describe(self, value: Shape) -> str:
        return f"{ALPHA.describe(value[0])}, {BETA.describe(value[1])}"


class PriorPicker(ipywidgets.Box):
    value = traitlets.Tuple()

    def __init__(self, value: Shape) -> None:
        self.menu = ipywidgets.Dropdown(options=[*NAMED, FREE], description="prior on θ")
        self.alpha, self.beta = ALPHA.build(), BETA.build()
        self.sketch = ipywidgets.HTML(description="its density")
        parts = [self.menu, self.sketch, self.alpha, self.beta]
        super().__init__(parts, _dom_classes=["momentum-group"])
        self._following = False
        self.value = value
        self.menu.observe(self._read, "value")
        self.alpha.observe(self._read, "value")
        self.beta.observe(self._read, "value")

    def _read(self, change: traitlets.Bunch) -> None:
        if not self._following:
            sliders = self.alpha.value, self.beta.value
            self.value = NAMED.get(change.new, sliders)

    @traitlets.observe("value")
    def _follow(self, _: object) -> None:
        self._following = True
        try:
            self.alpha.value, self.beta.value = self.value
            self.menu.value = next((name for name in NAMED if NAMED[name] == self.value), FREE)
            self.sketch.value = _sketch(*self.value)
        finally:
            self._following = False


def _sketch(alpha: float, beta: float) -> str:
    theta = np.linspace(0.005, 0.995, 100)
    density = beta_density(theta, alpha, beta)
    height = 28 * density / max(density.max(), 2)
    outline = " ".join(f"{160 * x:.0f},{30 - y:.1f}" for x, y in zip(theta, height, strict=True))
    return (
        f'θ = 0 <svg width="160" height="31" role="img" aria-label="Beta({alpha}, {beta}) density">'
        f'<polygon points="1,30 {outline} 159,30" fill="{RICH.tint(0.35)}" stroke="{RICH.colour}"/>'
        "</svg> 1"
    )
