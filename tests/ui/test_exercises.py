import numpy as np
import pytest

from momentum_lib import ui

BITS = ui.NumberCheck(3, unit="bits", slips=[(8, "Take the log.")], why="Because.")


@pytest.mark.parametrize(
    ("answer", "status", "words"),
    [
        (3.004, "right", "Because."),
        (np.float32(3), "right", "Because."),
        (..., "open", "Replace"),
        (8, "wrong", "Take the log."),
        (np.log(8), "wrong", "nats"),
        (-3, "wrong", "sign"),
        (3.03, "wrong", "near"),
        (100, "wrong", "Try again"),
        ([3, 3], "wrong", "one number"),
        ("three", "wrong", "one number"),
        (None, "wrong", "one number"),
        (np.nan, "wrong", "one number"),
    ],
)
def test_numbers(answer, status, words):
    assert BITS(answer).status == status and words in BITS(answer).message


def test_off_by_one():
    assert "off by one" in ui.NumberCheck(97, within=0.1, unit="n")(96).message


@pytest.mark.parametrize(
    ("answer", "status", "words"),
    [
        (lambda p: np.log2(1 / p), "right", ""),
        (lambda p: ..., "open", "Replace"),
        (lambda p: -np.log(p), "wrong", "nats"),
        (lambda p: 1.0, "wrong", "For (0.125) it should give 3, but gave 1"),
        (lambda p: None, "wrong", "return"),
        (3, "wrong", "without calling"),
    ],
)
def test_functions(answer, status, words):
    verdict = ui.FunctionCheck(lambda p: -np.log2(p), [(0.5,), (0.125,)], unit="bits")(answer)
    assert verdict.status == status and words in verdict.message


def test_properties():
    check = ui.PropertyCheck(lambda pair: (pair[0] < pair[1], "Compared."), wrong=[])
    statuses = [check(answer).status for answer in [(1, 2), (2, 1), (1, ...), 5]]
    assert statuses == ["right", "wrong", "open", "wrong"]


def test_a_property_of_a_function():
    check = ui.PropertyCheck(lambda f: (f(2) == 4, ""), wrong=[], example=(0,))
    statuses = [check(answer).status for answer in [lambda x: 2 * x, abs, lambda x: ...]]
    assert statuses == ["right", "wrong", "open"]


def test_an_answer_is_shown_as_text():
    assert "<img" not in BITS("<img src=x>")._repr_html_()
