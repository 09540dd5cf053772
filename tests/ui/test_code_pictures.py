"""The code tree, the Kraft budget, and the control of the forecasting game."""

import numpy as np
import plotly.graph_objects as go
import pytest

from momentum_lib import ui
from momentum_lib.ui.figures.canvas import Canvas


def traces(plot):
    go.Figure(Canvas().figure(plot))
    return [trace for mark in plot.panels[0].marks for trace in mark.traces]


def spans(plot, axis):
    filled = (trace[axis] for trace in traces(plot) if "fill" in trace)
    return [(np.nanmin(values), np.nanmax(values)) for values in filled]


def test_a_codeword_claims_the_fractions_that_start_with_it():
    tree = ui.code_tree({"a": "0", "b": None, "c": "110"}, depth=3, walk="11")
    assert spans(tree, "y") == [(0, 0.5), (0.75, 0.875)]
    labels = {label for trace in traces(tree) for label in trace.get("text", ())}
    assert labels == {"0", "1", "a: 0", "c: 110"}


def test_the_empty_codeword_claims_the_whole_tree():
    assert spans(ui.code_tree({"a": ""}, depth=1, walk=""), "y") == [(0, 1)]


@pytest.mark.parametrize(("word", "depth"), [("0000", 3), ("020", 3), ("0", 30)])
def test_a_tree_refuses_what_it_cannot_draw(word, depth):
    with pytest.raises(ValueError, match=word):
        ui.code_tree({"a": word}, depth)


def test_the_budget_fills_from_the_largest_share_and_shows_an_excess():
    budget = ui.kraft_budget({"a": 0.5, "b": 1, "c": 0.25})
    assert spans(budget, "x") == [(0, 1), (1, 1.5), (1.5, 1.75)]
    assert budget.panels[0].x.limits[1] >= 1.75


def test_a_game_takes_forecasts_until_its_last_round():
    widget = ui.ForecastGame(games=2, rounds=3).build()
    for chance in (0.5, 0.9, 0, 1):
        widget.buttons[chance].click()
    assert widget.value == (1, (0.5, 0.9, 0))
    assert all(button.disabled for button in widget.buttons.values())
    widget.menu.value = 2
    assert widget.value == (2, ())
    assert not any(button.disabled for button in widget.buttons.values())


def test_the_menu_follows_a_setting_without_clearing_it():
    widget = ui.ForecastGame(games=2, rounds=3).build()
    widget.value = 2, (0.1, 0.2)
    assert (widget.menu.value, widget.value) == (2, (2, (0.1, 0.2)))


@pytest.mark.parametrize("play", [(3, ()), (1, (1.5,)), (1, (0.5,) * 4)])
def test_a_game_refuses_an_impossible_setting(play):
    with pytest.raises(ValueError, match="game"):
        ui.ForecastGame(games=2, rounds=3).describe(play)
