"""Markov chains against a dictionary of counts, and the text that they are tried on."""

from collections import Counter
from itertools import product
from math import log2

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import momentum_lib as ml
from momentum_lib.predictors.counts import pairs, times_seen


def by_counting(symbols, order, size, alpha):
    contexts, followers, bits = Counter(), Counter(), [log2(size)] * min(order, len(symbols))
    for t in range(order, len(symbols)):
        context, word = tuple(symbols[t - order : t]), tuple(symbols[t - order : t + 1])
        bits.append(-log2((followers[word] + alpha) / (contexts[context] + alpha * size)))
        contexts[context] += 1
        followers[word] += 1
    return bits


def test_a_total_worked_in_40_digits():
    assert ml.markov([1, 0, 1, 1, 0, 0, 0, 1, 0, 0], 1, 2).sum() == pytest.approx(12.0931094044)


@given(st.lists(st.integers(0, 2), max_size=40), st.integers(0, 7), st.floats(0.001, 10))
def test_it_agrees_with_counting(symbols, order, alpha):
    np.testing.assert_allclose(
        ml.markov(symbols, order, 3, alpha), by_counting(symbols, order, 3, alpha)
    )


@pytest.mark.parametrize("size", [256, 257, 2**16, 2**20, 10**9])
@pytest.mark.parametrize("order", [1, 2, 3, 7, 8, 9, 65])
def test_contexts_too_many_for_one_integer_stay_apart(size, order):
    random = np.random.default_rng(order)
    symbols = np.tile(random.choice([0, size // 2, size - 1], 90), 5)
    symbols[random.integers(len(symbols), size=4)] = 1
    np.testing.assert_allclose(
        ml.markov(symbols, order, size), by_counting(symbols.tolist(), order, size, 0.5)
    )


def test_probabilities_over_three_symbols_sum_to_one():
    total = sum(2 ** -ml.markov(x, 2, 3).sum() for x in product(range(3), repeat=6))
    assert total == pytest.approx(1)


@pytest.mark.parametrize("n", [0, 1, 255, 256, 257, 65_535, 65_536, 65_537])
def test_counts_where_the_place_needs_a_wider_type(n):
    np.testing.assert_array_equal(times_seen(np.arange(n) % 3), np.arange(n) // 3)


def test_counts_of_huge_labels_and_along_the_last_axis():
    labels = np.array([[2**62, 0, 2**62, 2**63 - 1], [5, 5, 0, 5]])
    assert times_seen(labels).tolist() == [[0, 0, 1, 0], [0, 1, 0, 2]]
    assert times_seen(pairs(labels[0], labels[0])).tolist() == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (([0, 3], 1, 3), r"symbols\[1\] is 3"),
        (([0, 256], 1, 256), r"symbols\[1\] is 256"),
        (([-1], 1, 256), r"symbols\[0\] is -1"),
        (([0.5], 1, 3), r"symbols\[0\] is 0.5"),
        (([np.nan], 1, 3), r"symbols\[0\] is nan"),
        (([np.inf], 1, 3), r"symbols\[0\] is inf"),
        (("abc", 1, 256), "symbols must be numbers"),
        (([0], -1, 3), "order is -1"),
        (([0], 1, 0), "alphabet_size is 0"),
        (([0], 1, 3, 0), "alpha is 0"),
        (([0], 1, 3, 1e308), "alpha is 1e"),
    ],
)
def test_bad_input_is_named(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        ml.markov(*arguments)


@pytest.mark.parametrize(
    ("alphabet", "size", "kept"),
    [("bytes", 256, "Né, 2 x"), ("used", 7, "Né, 2 x"), ("letters", 27, "n x")],
)
def test_symbols_spell_the_text(alphabet, size, kept):
    text = ml.data.to_symbols("Né, 2 x", alphabet)
    assert len(text.alphabet) == size
    assert bytes(text.alphabet[i] for i in text.symbols).decode() == kept
    assert ml.data.to_symbols("", alphabet).symbols.size == 0


def test_a_bad_text_or_alphabet_is_named():
    with pytest.raises(ValueError, match="alphabet is 'words'"):
        ml.data.to_symbols("a", "words")
    with pytest.raises(ValueError, match="text must be a string"):
        ml.data.to_symbols(b"a")


def test_the_reference_has_three_catch_ups_in_a_row():
    """Chapter 7 quotes these in round numbers, which must hold for this Python's text."""
    text = ml.data.to_symbols(ml.data.python_reference(), "used")
    bits = [ml.markov(text.symbols, order, len(text.alphabet)) for order in range(4)]
    found = [ml.measure_momentum(lead) for lead in np.diff(bits, axis=0).cumsum(axis=1)]
    assert [f.catch_up for f in found] == pytest.approx([1200, 15_000, 300_000], rel=0.1)
    assert found[-1].size > 25_000
