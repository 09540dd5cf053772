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
from .analysis.conjugate import (
    BernoulliWithPrior,
    GeometricWithPrior,
    MultinomialWithPrior,
    PoissonWithPrior,
)
from .analysis.expectation import expected_lead
from .analysis.from_leads import combine_leads
from .analysis.large_counts import MAX_SAMPLE, likely_counts
from .analysis.probability import (
    behind_probability,
    lead_probability,
    momentum_probability,
    psi_interval,
)
from .analysis.simulation import Estimate, SwitchLead, expected_switch_lead, simulate_leads
from .analysis.size import Momentum, measure_momentum
from .codes.arithmetic import arithmetic_decode, arithmetic_encode
from .codes.forecasting import log_loss
from .codes.information import bernoulli_divergence, divergence, entropy
from .codes.prefix import huffman_code, kraft_sum, prefix_code, shannon_fano_lengths
from .combine.any_order import lengths_over_orders, order_insensitive_length
from .combine.mixture import Combination, bayes
from .combine.ordered_switches import ordered_switch_code, ordered_switch_procedure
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
from .combine.tracking import fixed_share, mix_past_posteriors, switch_distribution
from .predictors.bernoulli import beta_bernoulli, beta_density, fixed_bernoulli
from .predictors.linear import LeastSquares, bayes_linear, plug_in_linear, recursive_least_squares
from .predictors.markov import markov
from .sampling import sample_bernoulli
from .universal.families import Gamma, Geometric, NormalLocation, Poisson
from .universal.from_counts import all_counts, bayes_length, best_fit_length, iid_length
from .universal.luckiness import LuckinessCode, normal_luckiness_nml
from .universal.nml import multinomial_complexity, nml_length
from .universal.two_part import (
    fisher_grid,
    integer_length,
    two_part_estimate,
    two_part_length,
    uniform_grid,
)
from .universal.unbounded import UnboundedFamily
