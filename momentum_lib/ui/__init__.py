"""What the notebooks use to show the maths: explorers, their controls and plots, and checks.

docs/contributing.md shows how the parts go together.
"""

from .controls.basic import Button, Choice, Slider, Switch
from .controls.game import ForecastGame
from .controls.prior import BetaPrior
from .controls.standard import (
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
from .exercises import FunctionCheck, NumberCheck, PropertyCheck
from .explorer import Explorer, explore
from .figures.diagrams import boxes, code_tree, kraft_budget
from .figures.leads import LEAD, lead_plot, lead_sentence, regions
from .figures.marks import (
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
from .figures.plots import LOG_SAMPLE_SIZE, SAMPLE_SIZE, WEIGHT, Axis, Plot, no_plot, plot, stack
from .figures.style import (
    BAYES,
    FIXED_SHARE,
    GUIDE,
    LEVEL,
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
from .own_data.source import Source
from .own_data.tables import ForecastExplorer, OutcomeExplorer
from .own_data.text import TextExplorer
