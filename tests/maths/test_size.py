import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import momentum_lib as ml


@given(st.lists(st.integers(-3, 5)))
def test_it_is_the_definition(lead):
    pairs = [
        (-high, i + 1, j + 1)
        for i, high in enumerate(lead)
        for j, low in enumerate(lead)
        if i < j and low < 0 < high
    ]
    found = ml.measure_momentum(lead)
    assert (-found.size, found.peak, found.catch_up) == min(pairs, default=(0, None, None))
    ever_ahead = "not caught up yet" if max(lead, default=0) > 0 else "no lead"
    assert found.status == ("caught up" if pairs else ever_ahead)


@pytest.mark.parametrize(
    ("lead", "size", "status"),
    [
        ([1, 2, -np.inf, -np.inf], 0, "not caught up yet"),
        ([1, -1, np.inf, np.nan], 1, "caught up"),
        ([np.inf, np.inf], 0, "no lead"),
        ([1e-16, -1e-16], 0, "no lead"),
    ],
)
def test_infinite_losses_end_the_lead_and_rounding_is_a_tie(lead, size, status):
    found = ml.measure_momentum(lead)
    assert (found.size, found.status) == (size, status)
