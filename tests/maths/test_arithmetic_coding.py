"""Log loss and the arithmetic coder, against the same coder in exact fractions."""

from fractions import Fraction
from itertools import count, pairwise, product
from math import ceil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import momentum_lib as ml

sequences = st.lists(st.integers(0, 1), max_size=300)
chances = st.lists(st.floats(0, 1, exclude_min=True, exclude_max=True), min_size=1, max_size=5)


def counter(past):
    return (past.sum() + 0.5) / (len(past) + 1)


def exact_counter(past):
    return Fraction(2 * int(past.sum()) + 1, 2 * len(past) + 2)


def sticky(past):
    return 0.9 if len(past) and past[-1] else 0.3


def exact_codeword(y, forecaster):
    low, width = Fraction(0), Fraction(1)
    for i, outcome in enumerate(y):
        zero = width * (1 - Fraction(forecaster(np.array(y[:i]))))
        low, width = (low + zero, width - zero) if outcome else (low, zero)
    for length in count(1):
        start = ceil(low * 2**length)
        if start + 1 <= (low + width) * 2**length:
            return f"{start:0{length}b}"


@pytest.mark.parametrize("forecaster", [counter, exact_counter, sticky, lambda past: 0.5])
def test_all_sequences_of_one_length_form_a_source_and_a_prefix_code(forecaster):
    everything = list(product([0, 1], repeat=7))
    ideal = [ml.log_loss(y, forecaster).sum() for y in everything]
    assert ml.kraft_sum(ideal) == pytest.approx(1)
    code = [ml.arithmetic_encode(y, forecaster) for y in everything]
    assert code == [exact_codeword(y, forecaster) for y in everything]
    assert not any(b.startswith(a) for a, b in pairwise(sorted(code)))


@given(sequences, chances, st.text("01", max_size=200))
def test_decoding_undoes_encoding_whatever_follows(y, chances, following):
    def forecaster(past):
        return chances[(len(past) + past.sum()) % len(chances)]

    codeword = ml.arithmetic_encode(y, forecaster)
    assert ml.arithmetic_decode(codeword + following, len(y), forecaster).tolist() == y
    assert len(codeword) <= ml.log_loss(y, forecaster).sum() + 2 + 1e-9


@pytest.mark.parametrize("forecaster", [counter, sticky])
def test_a_long_sequence_is_within_two_bits_of_its_log_loss(forecaster):
    y = ml.sample_bernoulli(0.7, 5000, seed=1)
    codeword = ml.arithmetic_encode(y, forecaster)
    assert 0 <= len(codeword) - ml.log_loss(y, forecaster).sum() < 2
    assert np.array_equal(ml.arithmetic_decode(codeword, len(y), forecaster), y)


def test_a_codeword_may_end_exactly_where_the_interval_does():
    assert ml.arithmetic_encode([1, 1, 0, 1], exact_counter) == "10101"  # both end at 11/16
    assert ml.arithmetic_decode("10101" + "1" * 200, 4, exact_counter).tolist() == [1, 1, 0, 1]


def test_a_carry_runs_through_hundreds_of_digits():
    codeword = "1" + "0" * 400 + "1"  # the interval straddles one half for a long time
    y = ml.arithmetic_decode(codeword, 1000, sticky)
    assert ml.arithmetic_encode(y, sticky).startswith(codeword[:-1])


@given(sequences)
def test_log_loss_of_the_counter_is_the_beta_predictor(y):
    assert ml.log_loss(y, counter) == pytest.approx(ml.beta_bernoulli(y))


def test_certainty_is_free_or_fatal():
    assert ml.arithmetic_encode([], counter) == ml.arithmetic_encode([1, 1], lambda past: 1) == ""
    assert ml.arithmetic_decode("", 2, lambda past: np.True_).tolist() == [1, 1]
    assert ml.log_loss([1, 0], lambda past: 1).tolist() == [0, np.inf]
    for outcome in (0, 1):
        with pytest.raises(ValueError, match=r"probability 0 to y\[1\]"):
            ml.arithmetic_encode([outcome, 1 - outcome], lambda past, sure=outcome: sure)


def test_a_forecaster_cannot_change_the_past():
    with pytest.raises(ValueError, match="read-only"):
        ml.arithmetic_decode("01", 3, lambda past: past.fill(0) or 0.5)


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (ml.log_loss, ([0, 2], counter), r"y\[1\] is 2"),
        (ml.log_loss, ([0], 0.5), "forecaster must be a function"),
        (ml.log_loss, ([0, 1], lambda past: 60 * len(past)), r"forecaster\(y\[:1\]\) is 60"),
        (ml.arithmetic_encode, ([0], lambda past: np.nan), r"y\[:0\]\) is nan"),
        (ml.arithmetic_encode, ([0], lambda past: None), r"y\[:0\]\) is None"),
        (ml.arithmetic_decode, ("012", 1, counter), r"codeword\[2\] is '2'"),
        (ml.arithmetic_decode, ([0, 1], 1, counter), "codeword must be a string"),
        (ml.arithmetic_decode, ("0", 10**8, counter), "n is 100000000"),
    ],
)
def test_bad_input_is_named(function, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(*arguments)
