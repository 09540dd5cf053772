"""docs/thesis.md: the bold numbers in each row are computed here, in order, and must match."""

import re
from functools import cache, partial
from pathlib import Path

import numpy as np
import pytest
from scipy.special import zeta

import momentum_lib as ml

PAGE = Path(__file__).parents[2] / "docs" / "thesis.md"
STAKE = np.log2(1.5)
NEAR = (0.55, 0.65, 0.5, 0.7)
FAVOURED = (0.37, 0.38, 0.4, 0.8)
COIN = ml.BernoulliWithPrior()
SIMPLE, RICH = partial(ml.fixed_bernoulli, theta=0.6), ml.beta_bernoulli

#: A row's first cell, and the function that gives its bold numbers.
COMPUTED = {}


def row(place):
    return lambda compute: COMPUTED.setdefault(place, compute)


def shown(values, spec=".2f"):
    return [format(value, spec).replace("-", "−") for value in np.ravel(values)]


def bold_rows():
    lines = PAGE.read_text(encoding="utf-8").replace(r"\*", "").splitlines()
    rows = [(line.split("|")[1], line) for line in lines if line.startswith("|") and "**" in line]
    return [(place.strip(), re.findall(r"\*\*(.+?)\*\*", line)) for place, line in rows]


@pytest.mark.parametrize(("place", "numbers"), bold_rows(), ids=[place for place, _ in bold_rows()])
def test_the_page_states_what_is_computed(place, numbers):
    assert numbers == COMPUTED[place]()


def test_every_computation_has_one_row():
    assert sorted(place for place, _ in bold_rows()) == sorted(COMPUTED)


def test_every_chapter_link_leads_to_that_chapter():
    text = PAGE.read_text(encoding="utf-8")
    targets = dict(re.findall(r"^\[(\d+)\]: (.+)$", text, re.MULTILINE))
    assert set(re.findall(r"\[(\d+)\](?!:)", text)) == set(targets)
    for number, target in targets.items():
        assert (PAGE.parent / target).is_file()
        assert Path(target).name.startswith(f"{number:0>2}_")


# The simulations, as the page's section "Method" describes them.


@cache
def expected(theta, d):
    special = {0.55: (5000, 2000), 0.65: (5000, 2000), 0.5: (500, 20_000), 0.7: (500, 20_000)}
    n, paths = (300, 4000) if d > 1 else special.get(theta, (800, 2000))
    run = ml.expected_switch_lead(theta, n, d, paths, prior=ml.THESIS_PRIOR)
    assert run.stderr.max() < (0.06 if d > 1 else 0.02)
    return run


def margin(theta, d=1):
    return expected(theta, d).margin.mean


def sizes_of(leads):
    return np.array([ml.measure_momentum(lead).size for lead in leads])


@cache
def single(theta, n, d):
    """The size, and the margin and the gain at n, on each of 2,000 sequences."""
    leads = ml.simulate_leads(theta, n, d, paths=2000)
    code, bayes, procedure = (c[:, -1] for c in ml.combine_leads(leads, ml.THESIS_PRIOR))
    return sizes_of(leads), np.minimum(leads[:, -1], 0) - code, bayes - procedure


def rank(theta, value):
    margins = single(theta, 2000, 1)[1]
    return shown(np.median(margins), "z.1f") + shown(np.mean(margins < value), ".0%")


def gain(simple, rich, prior=ml.THESIS_PRIOR):
    procedure = ml.switch_point_procedure(simple, rich, prior)
    return np.sum(ml.bayes([simple, rich]).bits - procedure.bits)


def hump(lead):
    found = ml.measure_momentum(lead)
    return shown(found.size) + shown([found.peak, found.catch_up], ",")


# From the thesis to the course.


@row("Figure 1")
def regions():
    return hump(ml.expected_lead(0.55, 800))[1:]


@row("§1.2.4")
def ternary_rounding():
    ideal = np.log(8) / np.log(3)
    return shown([ideal, np.ceil(ideal) - ideal])


@row("§1.4.2")
def least_worst_case_regret():
    return shown(ml.multinomial_complexity(100, 2))


@row("§1.4.4")
def consistency():
    return shown(1 - ml.behind_probability(0.6, [100, 10**6]), ".2%")


@row("Figure 2.1(b–e)")
def humps_on_single_sequences():
    return shown([np.mean(single(theta, 2000, 1)[0] > 2) for theta in NEAR], ".0%")


@row("Figure 2.1(a, f, g)")
def humps_by_chance():
    sizes = [sizes_of(ml.simulate_leads(theta, 2000, paths=2000)) for theta in (0.6, 0.3, 0.9)]
    return shown(np.mean(np.greater(sizes, 2), axis=1), ".0%")


@row("Figure 2.2(b–e)")
def expected_humps():
    sizes, _, catch_ups = zip(*(hump(ml.expected_lead(theta, 800)) for theta in NEAR), strict=True)
    return [*sizes, *catch_ups]


@row("Figure 2.2(a, f, g)")
def no_expected_humps():
    return shown(sizes_of(ml.expected_lead(theta, 800) for theta in (0.6, 0.3, 0.9)))


@row("§2.2, (2.1)")
def normaliser():
    return shown(zeta(1.1), ".4f")


@row("§2.2, §4.2.1")
def worst_loss():
    # This prior must switch at once, to a model that fails: the code gives the data no chance.
    simple, rich = [1, 1], [1, np.inf]
    return shown(-gain(simple, rich, ml.UniformPrior(horizon=0)), ".3f")


@row("Figure 2.3(b), §4.3")
def sequence_at_055():
    return rank(0.55, 0.47)


@row("Figure 2.3(c), §4.3")
def sequence_at_065():
    return rank(0.65, 0.69)


@row("Figure 2.3(d), §4.3")
def sequence_at_05():
    return rank(0.5, 0.9)


@row("Figure 2.3(e), §2.3.1")
def sequence_at_07():
    return rank(0.7, -0.12)


@row("§2.3.1, 0.7")
def against_the_simple_model():
    code = ml.combine_leads(ml.simulate_leads(0.7, 2000, paths=2000), ml.THESIS_PRIOR).code
    return shown(np.mean(code[:, 220:].max(axis=1) < -10), ".0%")


@row("§2.3.1")
def share_with_a_gain():
    return shown([np.mean(single(theta, 2000, 1)[2] > 0) for theta in NEAR], ".0%")


@row("Figure 2.4(b, c), §4.3")
def margins_near_the_catch_up():
    return shown([[margin(theta)[n - 1] for theta in NEAR[:2]] for n in (560, 800)], ".1f")


@row("Figure 2.4(d, e), §2.3.2")
def end_of_the_margin():
    ends = [np.flatnonzero(margin(theta) > 0)[-1] + 1 for theta in NEAR[2:]]
    return shown(ends, "d") + shown([margin(0.5)[346], margin(0.7)[359]])


@row("Figure 2.4(a, f, g), §4.3")
def no_margin():
    return shown([margin(theta).max() for theta in (0.6, 0.3, 0.9)], "z.1f")


@row("Theorem 3.1.1")
def in_probability():
    return shown(ml.momentum_probability(ml.psi_interval(2000)[1], 2000, 3 * 10**8, c=3), ".3f")


@row("Lemma 3.1.2")
def first_half():
    return shown(ml.lead_probability(ml.psi_interval(2000), 2000, c=3).min(), ".3f")


@row("Lemma 3.1.3")
def second_half():
    return shown(ml.behind_probability(ml.psi_interval(2000)[1], 3 * 10**8), ".3f")


@row("Theorem 3.2.1")
def in_expectation():
    assert ml.bernoulli_divergence(0.627, 0.6) < 1 / 450
    return shown(COIN.expected_lead(0.627, [450, 3000], 0.6))


@row("(3.54)")
def clarke_barron():
    return shown([COIN.redundancy(0.55, 10), COIN.clarke_barron(0.55, 10)], ".4f")


@row("Figure 3.1(c, d, e, g)")
def largest_margins():
    return shown([margin(theta, 32).max() for theta in FAVOURED], ".1f")


@row("Figure 3.1(a, b, f, h)")
def smallest_margins():
    assert set(np.flatnonzero(margin(0.9999, 32) > STAKE) + 1) <= {38, 39}
    return shown([margin(theta, 32).max() for theta in (0.2, 0.3, 0.6, 0.9999)], "z.1f")


@row("§3.3.4, lead")
def largest_leads():
    return shown([ml.expected_lead(theta, 300, 32).max() for theta in FAVOURED], ".1f")


@row("§3.3.4, early turn")
def early_turn():
    run = expected(0.8, 32)
    return shown([round(run.mean.argmax() + 1, -1), run.lead.argmax() + 1], "d")


def gain_at_twice_the_catch_up(theta, d):
    n = 2 * ml.measure_momentum(ml.expected_lead(theta, 20_000, d)).catch_up
    found = ml.expected_switch_lead(theta, n, d, paths=100, prior=ml.THESIS_PRIOR).gain
    return shown([found.mean[-1], found.stderr[-1]], ".1f")


@row("§3.3.4, first guess")
def more_contexts():
    return gain_at_twice_the_catch_up(0.8, 32) + gain_at_twice_the_catch_up(0.8, 1024)


@row("§3.3.4, second guess")
def nearer_truth():
    return gain_at_twice_the_catch_up(0.65, 32)


@row("§4.2.1, (4.1)")
def promise_and_margin():
    leads = ml.simulate_leads(0.55, 5000, paths=400)
    leads = leads[leads[:, -1] < 0]
    humps = [ml.measure_momentum(lead) for lead in leads]
    promise = np.array([found.size - ml.THESIS_PRIOR.bits(found.peak or 0) for found in humps])
    margins = leads[:, -1] - ml.combine_leads(leads, ml.THESIS_PRIOR).code[:, -1]
    assert np.all(margins >= promise)
    return shown(np.median(margins - promise), ".0f")


@row("§4.2.1, equal complexity")
def station_against_wind():
    lead = ml.expected_lead([0.35, 0.65] * 16, 5000) - ml.expected_lead([0.4, 0.6] * 2, 5000)
    return hump(lead)[:1]


@row("§4.3, 32 contexts")
def selection_with_many_contexts():
    return shown([margin(theta, 32).max() - STAKE for theta in FAVOURED], ".1f")


@row("§4.4.1")
def twenty_coins():
    rivals = np.linspace(0.025, 0.975, 20)
    best = {t: rivals[ml.bernoulli_divergence(t, rivals).argmin()] for t in np.arange(1, 100) / 100}
    leads = (ml.expected_lead(theta, 150_000, theta0=coin) for theta, coin in best.items())
    return shown(sizes_of(leads).min(), ".1f")


@row("§4.4.2, guess")
def regression():
    gains = []
    for seed in range(50):
        rng = np.random.default_rng(seed)
        noise, x = rng.normal(size=1000), rng.normal(size=(10, 1000)).T
        x[:, 0] = 1
        y = x @ ([1, 1] + [0.1] * 8) + noise
        gains.append(gain(ml.bayes_linear(x[:, :2], y), ml.bayes_linear(x, y)))
    return shown([np.mean(gains), np.std(gains, ddof=1) / np.sqrt(50)], ".1f")


@row("§4.4.2, Wei")
def predictive_least_squares():
    rng = np.random.default_rng(0)
    x, noise = rng.normal(size=(1000, 50, 3)), rng.normal(size=(1000, 50))
    x[..., 0] = 1
    y = np.stack([x @ beta + noise for beta in ([1, 1, 0], [1, 0, 1], [1, 1, 1])])
    models = [0], [0, 1], [0, 2], [0, 1, 2]
    errors = np.array([ml.recursive_least_squares(x[..., used], y).errors for used in models])
    chosen = np.sum(errors[..., 3:] ** 2, axis=-1).argmin(axis=0)
    return shown(np.mean(chosen == [[1], [2], [3]], axis=1), ".0%")


@row("§4.7.1")
def english():
    symbols = ml.data.to_symbols(ml.data.python_reference(), "bytes").symbols[:100_000]
    losses = [ml.markov(symbols, order, 256) for order in range(3)]
    saved = np.sum(ml.bayes(losses).bits - ml.ordered_switch_procedure(losses).bits)
    return shown(10 ** int(np.log10(saved)), ",")  # the text changes with Python's version


# Where we differ.


@row("Figures 2.4 and 3.1")
def margin_against_gain():
    pairs = [(0.55, 1, 562), (0.8, 32, 279)]
    return shown([(margin(t, d)[n - 1], expected(t, d).gain.mean[n - 1]) for t, d, n in pairs])


@row("§2.3.2, conjecture")
def settled_margins():
    for theta in NEAR[:2]:
        assert margin(theta)[2999:] == pytest.approx(margin(theta)[-1], abs=0.01)
    return shown([margin(theta)[-1] for theta in NEAR[:2]])


@row("§2.3.2, range")
def lasting_gains():
    return shown([expected(theta, 1).gain.mean[-1] for theta in NEAR[2:]])


@row("§4.3, 0.5 and 0.7")
def ranges_above_the_stake():
    return shown([np.flatnonzero(margin(theta) > STAKE)[[0, -1]] + 1 for theta in NEAR[2:]], "d")


@row("§4.3, saving")
def saving_in_model_selection():
    cases = [(0.55, 562, 1), (0.55, 2000, 1), (0.8, 300, 32), (0.8, 800, 32)]
    return shown([np.maximum(single(*case)[1], 0).mean() - STAKE for case in cases], ".1f")


@row("§1.4.2, boundary")
def jeffreys_on_all_zeros():
    return shown(ml.bayes_length([0, 10**6]) - ml.nml_length([0, 10**6]))


@row("§2.1")
def peaked_prior():
    days, rich = (10_000, 1000, 100), ml.expected_lead(0.55, 10**6)
    peaked = [ml.expected_lead(0.55, 10**6, alpha=0.6 * k, beta=0.4 * k) for k in days]
    *firm, weak = (ml.measure_momentum(rich - simple) for simple in peaked)
    assert weak.status == "not caught up yet"
    return shown([found.catch_up for found in firm], ",")


@row("§3.3.3")
def unequal_contexts():
    mixed = expected((0.6, 0.2) * 16, 32)
    apart = [expected(theta, 32) for theta in (0.6, 0.2)]
    assert mixed.lead == pytest.approx(np.mean([run.lead for run in apart], axis=0))
    return shown([mixed.mean[-1], np.mean([run.mean[-1] for run in apart])], ".0f")


@row("§4.2.1, bound")
def lead_retaken():
    simple, rich = np.array([[1, 12, 1], [11, 1, 32]])
    found = ml.measure_momentum(np.cumsum(rich - simple))
    code = ml.switch_point_code(simple, rich, ml.THESIS_PRIOR).bits.sum()
    return shown([found.size - ml.THESIS_PRIOR.bits(found.peak), simple.sum() - code])


@row("§4.2.1, “only if”")
def gain_without_a_hump():
    y = [1, 0, 1, 1, 0, 0, 0, 1, 0, 0]
    simple, rich = SIMPLE(y), RICH(y)
    size = ml.measure_momentum(np.cumsum(rich - simple)).size
    return shown(size, "g") + shown(gain(simple, rich))


@row("§4.7.3, random orders")
def random_orders():
    y = np.sort(ml.sample_bernoulli(0.55, 800, seed=2))
    piles, prior = (y, y[::-1]), ml.THESIS_PRIOR
    in_order = [ml.switch_point_code(SIMPLE(y), RICH(y), prior).bits.sum() for y in piles]
    averaged = [ml.order_insensitive_length(y, SIMPLE, RICH, k=10, prior=prior) for y in piles]
    return shown([np.ptp(averaged), np.ptp(in_order)])


@row("§2.2, prior")
def shifted_prior():
    def largest(theta, n, d, prior):
        return ml.expected_switch_lead(theta, n, d, paths=400, prior=prior).margin.mean.max()

    cases = [(theta, 800, 1) for theta in NEAR] + [(t, 300, 32) for t in (*FAVOURED, 0.9999)]
    moved = [largest(*case, ml.THESIS_PRIOR) - largest(*case, ml.PowerLawPrior()) for case in cases]
    return shown(np.abs(moved).max())


@row("§3.1, stage two")
def widest_psi():
    return shown(0.6 * 2 ** (1 / np.array([1, 2])))


@row("§3.3.4, dip")
def early_dip():
    assert ml.expected_lead(0.4, 300, 32, alpha=0.3, beta=0.2).min() > -1e-9
    return shown(-ml.expected_lead(0.4, 300, 32).min())


@row("§3.3.4, box")
def favourable_region():
    curves = np.array([ml.expected_lead(theta, 400, 32) for theta in np.arange(0.005, 1, 0.01)])
    shares = np.random.default_rng(0).multinomial(32, [0.01] * 100, size=30_000) / 32
    sizes = sizes_of(share @ curves for share in shares)
    return shown((0.9999 - 0.37) ** 32 * 1e7) + shown(np.mean(sizes > 1), ".1%")


@row("§4.2.4, (4.2)")
def even_blend():
    ahead = 0
    for i in range(562):
        ones, chance = ml.likely_counts(0.55, i)
        blend = (0.6 + (ones + 0.5) / (i + 1)) / 2
        ahead += ml.bernoulli_divergence(0.55, 0.6) - chance @ ml.bernoulli_divergence(0.55, blend)
    return shown(ahead, ".1f")
