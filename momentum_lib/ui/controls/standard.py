"""The controls that are the same wherever they appear in the course."""

from collections.abc import Iterable

from .basic import Slider, Switch
from .prior import BetaPrior


def steps(first: float, last: float, step: float) -> tuple[float, ...]:
    """Even steps with both ends, free of rounding error.

    >>> steps(0.1, 0.4, 0.1)
    (0.1, 0.2, 0.3, 0.4)
    """
    return tuple(round(first + i * step, 10) for i in range(round((last - first) / step) + 1))


def log_steps(
    first: int, last: int, digits: Iterable[float] = (1, 1.5, 2, 3, 4, 5, 6, 8)
) -> tuple[int, ...]:
    """Round whole numbers on a log scale.

    >>> log_steps(5, 30)
    (5, 6, 8, 10, 15, 20, 30)
    """
    values = {round(digit * 10**power) for digit in digits for power in range(len(str(last)))}
    return tuple(sorted(value for value in values if first <= value <= last))


THETA_STAR = Slider("true chance θ*", (*steps(0.01, 0.99, 0.01), 0.999, 0.9999), 0.55)
THETA_0 = Slider("simple model's θ₀", steps(0.01, 0.99, 0.01), 0.6)
D = Slider("contexts d", sorted({2**k for k in range(11)} | {3 * 2**k for k in range(9)}), 32)
N = Slider("sample size n", log_steps(10, 10**6), 2000)
SEED = Slider("random seed", range(100), 0)
PRIOR = BetaPrior()
SHUFFLE = Switch("shuffle the order")


#: The values of θ* in panels (a), (b), … of the thesis's figures.
PANELS = {
    **dict.fromkeys(["2.1", "2.2", "2.3", "2.4"], (0.6, 0.55, 0.65, 0.5, 0.7, 0.3, 0.9)),
    "3.1": (0.2, 0.3, 0.37, 0.38, 0.4, 0.6, 0.8, 0.9999),
}


def thesis_panels(figure: str, **settings: object) -> dict[str, dict[str, object]]:
    """A preset for each panel of a figure, by rising θ*. Each also applies `settings`.

    >>> thesis_panels("2.1", n=2000)["θ* = 0.3 (f)"]
    {'theta_star': 0.3, 'n': 2000}
    """
    return {
        f"θ* = {theta} ({letter})": {"theta_star": theta, **settings}
        for theta, letter in sorted(zip(PANELS[figure], "abcdefgh", strict=False))
    }
