from base64 import b64decode

import numpy as np
import pytest

from momentum_lib import ui
from momentum_lib.ui.screen import PlotlyCarrier, send_plotly

SLOPE = ui.Slider("slope", [-50, 0, 1, 1.02, 50], 1)


def ramp(slope, **_):
    return ui.plot(ui.line(slope * np.arange(10)), y="height", says=f"slope {slope}")


def explorer(function=ramp, presets=None, **more):
    return ui.Explorer(function, {"slope": SLOPE, **more}, presets or {})


def figure(explorer):
    return explorer.screen.view["figure"]


def unpacked(array):
    return np.frombuffer(b64decode(array["bdata"]), array["dtype"])


def test_a_slider_redraws_its_own_explorer_only():
    one, other = explorer(), explorer()
    one.widgets["slope"].index = 4
    assert unpacked(figure(one)["data"][0]["y"])[-1] == 450
    assert (one.screen.view["sentence"], other.screen.view["sentence"]) == ("slope 50", "slope 1")


def test_axes_hold_still_until_the_data_leave_them():
    live = explorer()
    before = figure(live)["layout"]["yaxis"]["range"]
    live.set(slope=1.02)
    assert figure(live)["layout"]["yaxis"]["range"] == before
    live.set(slope=50)
    assert figure(live)["layout"]["yaxis"]["range"][1] > 450


def test_a_preset_redraws_once_and_reset_undoes_it_and_the_pins():
    calls = []

    def counted(**settings):
        calls.append(settings)
        return ramp(**settings)

    live = explorer(counted, {"steep": {"slope": 50, "seed": 3}}, seed=ui.SEED)
    live.buttons["Pin"].click()
    live.buttons["steep"].click()
    assert calls == [{"slope": 1, "seed": 0}, {"slope": 50, "seed": 3}]
    assert [unpacked(trace["y"])[-1] for trace in figure(live)["data"]] == [9, 450]
    live.buttons["Reset"].click()
    assert live.settings == calls[0] and len(figure(live)["data"]) == 1


def test_a_preset_between_steps_is_refused():
    with pytest.raises(ValueError, match="no step at 7"):
        explorer(presets={"bad": {"slope": 7}})


def test_an_error_shows_under_the_figure_and_clears():
    live = explorer(lambda slope: ramp(1 / slope))
    live.set(slope=0)
    assert "ZeroDivisionError" in live.screen.view["error"]
    live.set(slope=1)
    assert live.error is None and not live.screen.view["error"]


def test_no_plot_keeps_the_height():
    live = explorer(lambda slope: ramp(slope) if slope else ui.no_plot("flat"))
    height = figure(live)["layout"]["height"]
    live.set(slope=0)
    assert (figure(live)["data"], figure(live)["layout"]["height"]) == ([], height)


def test_slow_work_waits_for_its_button():
    def slow(slope, go):
        if go:
            go(0.5)
        return ramp(slope) if go else ui.no_plot("press")

    live = explorer(slow, go=ui.Button("Go"))
    live.set(slope=50)
    assert live.plot.sentence == "press"
    live.widgets["go"].button.click()
    assert (live.plot.sentence, live.widgets["go"].bar.value) == ("slope 50", 0.5)


def test_the_prior_menu_and_its_sliders_follow_each_other():
    live = explorer(prior=ui.PRIOR)
    picker = live.widgets["prior"]
    picker.menu.value = "uniform"
    assert live.settings["prior"] == (picker.alpha.value, picker.beta.value) == (1, 1)
    picker.alpha.value = 3
    assert (live.settings["prior"], picker.menu.value) == ((3, 1), "free α and β")


def test_every_value_of_the_thesis_is_a_step():
    thesis = {0.2, 0.3, 0.37, 0.38, 0.4, 0.5, 0.55, 0.6, 0.65, 0.7, 0.8, 0.9, 0.9999}
    assert thesis <= set(ui.THETA_STAR.values)
    assert {1, 32, 1024} <= set(ui.D.values) and {300, 800, 2000, 10**6} <= set(ui.N.values)


@pytest.mark.parametrize("axis", [ui.SAMPLE_SIZE, ui.LOG_SAMPLE_SIZE])
def test_a_long_curve_is_thinned_and_keeps_its_extremes(axis):
    y = np.random.default_rng(0).random(10**6)
    y[[123_456, 876_543]] = 7, -7
    live = explorer(lambda slope: ui.plot(ui.line(y), x=axis, y="y"))
    drawn = dict(zip(*(unpacked(figure(live)["data"][0][key]) for key in "xy"), strict=True))
    assert len(drawn) < 1100
    assert (drawn[123_457], drawn[876_544]) == (7, -7) and {1, 10**6} <= set(drawn)


def test_names_never_become_markup():
    name = "<b>x</b>"
    marks = ui.line([1, 2], name=name), ui.bars([name], [1], labels=[name]), ui.vline(1, name)
    live = explorer(lambda slope: ui.plot(marks, x=name, y=ui.Axis(name, ticks={1: name})))
    assert "<b>" not in str(figure(live)) and "&lt;b&gt;x" in str(figure(live))


def test_plotly_is_sent_once_and_with_no_figure():
    explorers = explorer(), explorer()
    assert isinstance(send_plotly(), PlotlyCarrier) and send_plotly.cache_info().misses == 1
    assert all(len(str(live.screen.get_state())) < 20_000 for live in explorers)
