"""Minimum Description Length in two stages, with one currency: bits per outcome.

    outcomes ──predictors──▶ bits, one array per model ──combine──▶ bits ──analysis──▶ lead, size

>>> import numpy as np
>>> y = sample_bernoulli(0.55, n=2000, seed=0)
>>> simple, rich = fixed_bernoulli(y, 0.6), beta_bernoulli(y)
>>> measure_momentum(np.cumsum(rich - simple)).status
'caught up'

Section and equation numbers refer to Tim van Erven, *The Momentum Problem in MDL and Bayesian
Prediction*, MSc thesis, Universiteit van Amsterdam, 2006.
"""

from . import data
from .analysis.expectation import expected_lead
from .analysis.simulation import Estimate, SwitchLead, expected_switch_lead, simulate_leads
from .analysis.size import Momentum, measure_momentum
from .codes.information import bernoulli_divergence
from .combine.mixture import Combination, bayes
from .combine.switch_point import (
    SwitchPosterior,
    switch_point_code,
    switch_point_posterior,
    switch_point_procedure,
)
from .combine.switch_priors import (
    THESIS_PRIOR,
    GeometricPrior,
    PowerLawPrior,
    SwitchPrior,
    UniformPrior,
)
from .predictors.bernoulli import beta_bernoulli, beta_density, fixed_bernoulli
from .sampling import sample_bernoulli
