"""What the notebooks use to show the maths: explorers, their controls and plots, and checks.

docs/contributing.md shows how the parts go together.
"""

from .controls import Button, Choice, Slider, Switch
from .diagrams import boxes, code_tree, kraft_budget
from .exercises import FunctionCheck, NumberCheck, PropertyCheck
from .explorer import Explorer, explore
from .game_control import ForecastGame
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
from .own_data.source import Source
from .own_data.tables import ForecastExplorer, OutcomeExplorer
from .own_data.text import TextExplorer
from .plots import LOG_SAMPLE_SIZE, SAMPLE_SIZE, WEIGHT, Axis, Plot, no_plot, plot, stack
from .prior_control import BetaPrior
from .standard_controls import (
    PRIOR,
    SEED,
    SHUFFLE,
    THETA_0,
    THETA_STAR,
    D,
    N,
    log_steps,
    steps,
    thesis_panels,
)
from .style import (
    BAYES,
    FIXED_SHARE,
    GUIDE,
    PAST_POSTERIORS,
    PLAIN,
    PROCEDURE,
    RICH,
    SERIES,
    SIMPLE,
    SWITCH_CODE,
    SWITCH_DISTRIBUTION,
    Style,
)
