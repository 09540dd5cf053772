"""Prefix codes, entropy and divergence, against enumeration and high precision."""

from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import momentum_lib as ml


def distributions(least=0, sizes=(1, 6)):
    counts = st.lists(st.integers(least, 1000), min_size=sizes[0], max_size=sizes[1])
    return counts.filter(any).map(lambda c: np.array(c) / sum(c))


def is_prefix_code(code):
    return not any(a.startswith(b) for a, b in permutations(code, 2))


def lengths_of(code):
    return [len(word) for word in code]


def test_kraft_decides_which_lengths_have_a_code():
    words = ["".join(bits) for n in range(4) for bits in product("01", repeat=n)]
    for size in range(5):
        codes = filter(is_prefix_code, combinations_with_replacement(words, size))
        possible = {tuple(lengths_of(code)) for code in codes}
        for lengths in product(range(4), repeat=size):
            assert (ml.kraft_sum(lengths) <= 1) == (tuple(sorted(lengths)) in possible)
            if tuple(sorted(lengths)) in possible:
                code = ml.prefix_code(lengths)
                assert is_prefix_code(code) and tuple(lengths_of(code)) == lengths
            else:
                with pytest.raises(ValueError, match="Kraft"):
                    ml.prefix_code(lengths)


@given(st.lists(st.integers(0, 40)), st.integers(2, 10))
def test_kraft_sum_in_any_base(lengths, base):
    exact = sum(Fraction(1, base**length) for length in lengths)
    assert ml.kraft_sum(lengths, base) == pytest.approx(float(exact), rel=1e-12)


def test_an_excess_too_small_for_a_float_is_still_refused():
    with pytest.raises(ValueError, match=r"no room is left for lengths\[2\]"):
        ml.prefix_code([1, 1, 100])


@given(distributions())
def test_huffman_is_complete_and_no_code_is_shorter(p):
    code = ml.huffman_code(p)
    assert is_prefix_code(code) and ml.kraft_sum(lengths_of(code)) == 1
    rising = np.array(list(combinations_with_replacement(range(len(p)), len(p))))
    allowed = rising[(0.5**rising).sum(axis=1) <= 1]
    assert p @ lengths_of(code) == pytest.approx((allowed @ np.sort(p)[::-1]).min())


@given(distributions(sizes=(1, 60)))
def test_huffman_costs_the_total_weight_of_its_joins(p):
    nodes, total = sorted(p), 0
    while len(nodes) > 1:
        total += nodes[0] + nodes[1]
        nodes = sorted([nodes[0] + nodes[1], *nodes[2:]])
    assert p @ lengths_of(ml.huffman_code(p)) == pytest.approx(total)


def test_huffman_builds_a_tree_of_any_depth():
    lengths = [*range(1, 1051), 1050]
    assert lengths_of(ml.huffman_code(0.5 ** np.array(lengths))) == lengths


@given(distributions(least=1, sizes=(1, 30)))
def test_entropy_then_huffman_then_shannon_fano_within_a_bit(p):
    huffman = p @ lengths_of(ml.huffman_code(p))
    rounded = p @ lengths_of(ml.prefix_code(ml.shannon_fano_lengths(p)))
    assert ml.entropy(p) - 1e-12 <= huffman <= rounded + 1e-12 < ml.entropy(p) + 1


def test_shannon_fano_rounds_exactly_at_a_power_of_two():
    assert ml.shannon_fano_lengths([0.5, 0.25, 0.25 + 1e-9]).tolist() == [1, 2, 2]
    just_under = np.nextafter(2.0**-20, 0)
    assert ml.shannon_fano_lengths([just_under, 1 - just_under]).tolist() == [21, 1]
    assert ml.kraft_sum(ml.shannon_fano_lengths([1, 0])) == 1


@given(distributions(sizes=(4, 4)), distributions(least=1, sizes=(4, 4)))
def test_entropy_and_divergence_against_mpmath(p, q):
    own, other = (
        -sum(a * mpmath.log(b, 2) for a, b in zip(p, r, strict=True) if a) for r in (p, q)
    )
    assert ml.entropy(p) == pytest.approx(float(own), abs=1e-12)
    assert ml.divergence(p, q) == pytest.approx(float(other - own), abs=1e-12)
    assert ml.divergence(p, q) >= ml.divergence(p, p) == 0


@pytest.mark.parametrize(("theta", "other"), list(product([0, 0.3, 0.55, 1], repeat=2)))
def test_a_coin_is_a_distribution_on_two_outcomes(theta, other):
    general = ml.divergence([theta, 1 - theta], [other, 1 - other])
    assert ml.bernoulli_divergence(theta, other) == pytest.approx(general)


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (ml.kraft_sum, ([1, -1],), r"lengths\[1\] is -1"),
        (ml.kraft_sum, ([np.nan],), r"lengths\[0\] is nan"),
        (ml.kraft_sum, ([1], 1), "base is 1"),
        (ml.prefix_code, ([1.5],), r"lengths\[0\] is 1.5"),
        (ml.prefix_code, ([1, np.inf],), r"lengths\[1\] is inf"),
        (ml.prefix_code, ([10**9],), "from 0 to 2,000"),
        (ml.huffman_code, ([],), "probabilities must sum to 1"),
        (ml.huffman_code, ([3, 1],), r"probabilities\[0\] is 3"),
        (ml.shannon_fano_lengths, ([0.5, 0.2],), "sums to 0.7"),
        (ml.entropy, (0.5,), "probabilities must be one row"),
        (ml.divergence, ([1], [0.5, 0.5]), "p has 1 and q has 2"),
    ],
)
def test_bad_input_is_named(function, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(*arguments)
