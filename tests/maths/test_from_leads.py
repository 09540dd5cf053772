"""Stage two from the lead alone, and what chapters 8 and 9 say with it."""

import numpy as np
import pytest

import momentum_lib as ml

PRIORS = [ml.PowerLawPrior(), ml.THESIS_PRIOR, ml.GeometricPrior(0.1), ml.UniformPrior(7)]


@pytest.mark.parametrize("prior", PRIORS)
def test_it_is_the_sum_over_switch_points(prior):
    simple, rich = np.random.default_rng(0).exponential(size=(2, 3, 12))
    code = ml.combine_leads(np.cumsum(rich - simple, axis=1), prior).code
    for row, n in np.ndindex(code.shape):
        a, b = simple[row, : n + 1], rich[row, : n + 1]
        w = 2 ** -prior.bits(np.arange(n + 1))
        switched = sum(w[s] * 2 ** -(a[:s].sum() + b[s:].sum()) for s in range(n + 1))
        total = switched + (1 - w.sum()) * 2 ** -a.sum()
        assert code[row, n] == pytest.approx(-np.log2(total) - a.sum(), abs=1e-9)


@pytest.mark.parametrize("prior", PRIORS)
def test_bayes_and_the_procedure_match_the_combiners_on_bits(prior):
    simple, rich = np.random.default_rng(1).exponential(5, size=(2, 40))
    _, bayes, procedure = ml.combine_leads([np.cumsum(rich - simple)], prior)
    assert bayes[0] == pytest.approx(np.cumsum(ml.bayes([simple, rich]).bits - simple))
    on_bits = ml.switch_point_procedure(simple, rich, prior).bits
    assert procedure[0] == pytest.approx(np.cumsum(on_bits - simple))


def test_huge_leads_do_not_overflow():
    code = ml.combine_leads([[1e5, -1e5]]).code
    assert code[0, 1] == pytest.approx(-2e5 + ml.PowerLawPrior().bits(1))


@pytest.mark.parametrize("shape", [(0, 4), (3, 0)])
def test_empty_leads_give_an_empty_result(shape):
    assert [curves.shape for curves in ml.combine_leads(np.zeros(shape))] == [shape] * 3


@pytest.mark.parametrize("leads", [[1, 2], [[1, np.inf]], [[np.nan]], [[1], [1, 2]]])
def test_bad_leads_are_refused(leads):
    with pytest.raises(ValueError, match="leads"):
        ml.combine_leads(leads)


@pytest.mark.parametrize(("theta_star", "d"), [(0.55, 1), (0.3, 1), (0.8, 32)])
def test_with_the_rich_model_ahead_the_advantage_lies_between_bound_and_size(theta_star, d):
    leads = ml.simulate_leads(theta_star, 1500, d, paths=50)
    leads = leads[leads[:, -1] < 0]
    assert len(leads) > 25
    for lead, code in zip(leads, ml.combine_leads(leads).code, strict=True):
        hump = ml.measure_momentum(lead)
        bound = hump.size - ml.PowerLawPrior().bits(hump.peak or 0)
        assert bound <= lead[-1] - code[-1] <= hump.size


def test_the_margin_freezes_above_zero_where_the_thesis_expected_it_to_end():
    leads = ml.simulate_leads(0.55, 10_000, paths=400)
    margins = leads - ml.combine_leads(leads, ml.THESIS_PRIOR).code
    assert margins[:, -1] == pytest.approx(margins[:, 7000], abs=0.01)
    assert margins[:, -1].mean() == pytest.approx(0.75, abs=0.15)
