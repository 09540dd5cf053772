"""Expected codelengths of the combiners, by simulation (Figures 2.4 and 3.1).

Most of the noise in a simulated codelength is noise in the lead, whose mean is known exactly.
So at each n, the codelength is regressed on the lead and read off at that mean (a *control
variate*). Sequences are simulated in batches, so memory does not grow with their number.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks as check
from .._checks import Floats
from ..combine.mixture import totals
from ..combine.switch_priors import DEFAULT_PRIOR, SwitchPrior, checked_prior
from ..predictors.bernoulli import beta_bits, fixed_bits
from .expectation import checked_source, expected_lead
from .from_leads import combine_from_zero

#: Outcomes in one batch: few enough to stay in the processor's cache.
BATCH = 2**15
#: The most outcomes (paths × n) that one estimate may simulate; this many take minutes.
MAX_OUTCOMES = 2 * 10**9


@dataclass(frozen=True, eq=False)
class Estimate:
    """A simulated number or curve, with its standard error."""

    mean: Floats
    stderr: Floats

    @staticmethod
    def from_samples(samples: ArrayLike) -> "Estimate":
        """The mean of independent samples, which lie along the first axis.

        >>> print(Estimate.from_samples([1, 3]).stderr)
        1.0
        """
        samples = np.atleast_1d(check.numbers("samples", samples))
        count = check.count("the number of samples", len(samples), least=2)
        return Estimate(samples.mean(axis=0), samples.std(axis=0, ddof=1) / np.sqrt(count))


@dataclass(frozen=True, eq=False)
class SwitchLead(Estimate):
    """`mean` and `stderr` are for the Switch-Point code: E[Lₛ − L_simple].

    `bayes` and `procedure` are measured against L_simple too, and `lead` is the exact
    E[L_rich − L_simple]. `gain` is what the procedure saves on Bayes, on the same sequences.
    """

    lead: Floats
    bayes: Estimate
    procedure: Estimate
    gain: Estimate

    @property
    def margin(self) -> Estimate:
        """The thesis's measure: how far the code lies below the better of the two models."""
        return Estimate(np.minimum(self.lead, 0) - self.mean, self.stderr)


def expected_switch_lead(
    theta_star: ArrayLike,
    n: int,
    d: int = 1,
    paths: int = 200,
    seed: int = 0,
    theta0: float = 0.6,
    alpha: float = 0.5,
    beta: float = 0.5,
    prior: SwitchPrior = DEFAULT_PRIOR,
    progress: Callable[[float], None] | None = None,
) -> SwitchLead:
    """The Switch-Point code, Bayes and the procedure in expectation, from `paths` sequences.

    The source and the models are those of `expected_lead`, and `prior` is the switch prior.
    `progress` is called with the fraction done. The standard errors know only the simulated
    sequences: they are too small if an outcome is so rare that hardly any sequence holds it.
    """
    n, paths = check.count("n", n), check.count("paths", paths, least=3)
    check.count("paths × n", paths * n, most=MAX_OUTCOMES)
    checked_prior("prior", prior)
    batches = _lead_batches(theta_star, n, d, paths, seed, theta0, alpha, beta)
    exact = expected_lead(theta_star, n, d, theta0, alpha, beta)
    log_mass, log_later = prior.table(n)

    # Every combiner roughly follows the better model, so only the remainder is simulated.
    rich_is_better = exact < 0
    fit = _Regression(curves=4, n=n)
    for lead in batches:
        code, bayes, procedure = combine_from_zero(lead, log_mass, log_later)
        lead = lead[:, 1:]
        better = lead * rich_is_better
        remainders = [code - better, bayes - better, procedure - better, bayes - procedure]
        fit.add(lead - exact, np.stack(remainders))
        if progress:
            progress(fit.count / paths)

    mean, stderr = fit.at_zero()
    mean[:3] += exact * rich_is_better
    return SwitchLead(mean[0], stderr[0], exact, *map(Estimate, mean[1:], stderr[1:]))


def simulate_leads(
    theta_star: ArrayLike,
    n: int,
    d: int = 1,
    paths: int = 200,
    seed: int = 0,
    theta0: float = 0.6,
    alpha: float = 0.5,
    beta: float = 0.5,
) -> Floats:
    """The lead on `paths` random sequences, one row each, in the setting of `expected_lead`.

    With d = 1, the first row is the lead on `sample_bernoulli(theta_star, n, seed)`.
    """
    n, paths = check.count("n", n), check.count("paths", paths, least=1)
    check.count("paths × n", paths * n)
    batches = _lead_batches(theta_star, n, d, paths, seed, theta0, alpha, beta)
    return np.concatenate(list(batches))[:, 1:]


def _lead_batches(
    theta_star: ArrayLike,
    n: int,
    d: int,
    paths: int,
    seed: int,
    theta0: float,
    alpha: float,
    beta: float,
) -> Iterator[Floats]:
    """Leads after 0…n outcomes, a batch of rows at a time. Checks its arguments at once."""
    thetas, d = checked_source(theta_star, d)
    theta0 = check.probability("theta0", theta0)
    check.require(0 < theta0 < 1, "theta0", theta0, "be strictly between 0 and 1 in a simulation")
    alpha, beta = check.positive("alpha", alpha), check.positive("beta", beta)
    coins = check.generator(seed)
    contexts = coins.spawn(1)[0]

    def batch(rows: int) -> Floats:
        context = (contexts.random((rows, n)) * d).astype(np.int64) if d > 1 else None
        theta = thetas[context] if len(thetas) > 1 else thetas
        y = (coins.random((rows, n)) < theta).astype(np.int64)
        return totals(beta_bits(y, alpha, beta, context) - fixed_bits(y, theta0))

    rows = max(1, BATCH // max(n, 1))
    return (batch(min(rows, paths - done)) for done in range(0, paths, rows))


class _Regression:
    """Least squares of several curves y on one curve x, separately at each n, from running sums."""

    def __init__(self, curves: int, n: int) -> None:
        self.count = 0
        self.x, self.xx = np.zeros((2, n))
        self.y, self.xy, self.yy = np.zeros((3, curves, n))

    def add(self, x: Floats, y: Floats) -> None:
        self.count += len(x)
        self.x += x.sum(axis=0)
        self.y += y.sum(axis=1)
        self.xx += np.einsum("pn,pn->n", x, x)
        self.xy += np.einsum("pn,cpn->cn", x, y)
        self.yy += np.einsum("cpn,cpn->cn", y, y)

    def at_zero(self) -> tuple[Floats, Floats]:
        """The fitted value at x = 0 and its standard error. A constant x gets slope 0."""
        x, y = self.x / self.count, self.y / self.count
        xx, xy, yy = self.xx - self.x * x, self.xy - self.x * y, self.yy - self.y * y
        xx[xx <= 1e-9 * self.xx + 1e-18] = np.inf
        slope = xy / xx
        noise = np.maximum(yy - slope * xy, 0) / (self.count - 2)
        return y - slope * x, np.sqrt(noise * (1 / self.count + x**2 / xx))
