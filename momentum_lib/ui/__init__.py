"""What the notebooks use to show the maths: explorers, their controls and plots, and checks.

docs/contributing.md shows how the parts go together.
"""

from .controls import Button, Choice, Slider, Switch
from .exercises import FunctionCheck, NumberCheck, PropertyCheck
from .explorer import Explorer, explore
from .leads import LEAD, lead_plot, lead_sentence, regions
from .marks import (
    Mark,
    band,
    bars,
    estimate,
    fan,
    heatmap,
    hline,
    line,
    points,
    segments,
    shade,
    vline,
)
from .plots import LOG_SAMPLE_SIZE, SAMPLE_SIZE, WEIGHT, Axis, Plot, no_plot, plot, stack
from .prior_control import BetaPrior
from .standard_controls import PRIOR, SEED, SHUFFLE, THETA_0, THETA_STAR, D, N, log_steps, steps
from .style import BAYES, GUIDE, PLAIN, PROCEDURE, RICH, SERIES, SIMPLE, SWITCH_CODE, Style
