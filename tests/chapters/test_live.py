"""Each chapter after Run All: its explorers at their extremes, its exercises solved and failed."""

import ast
import json
import re

import nbformat
import plotly.graph_objects as go
import pytest

from momentum_lib import ui
from momentum_lib.ui.exercises import Check
from tools import notebook, trials


@pytest.fixture(scope="module")
def run(chapter):
    return notebook.run(chapter)


def drive(explorer):
    def check():
        where = f"{explorer.function.__name__} at {explorer.describe()}"
        view = explorer.screen.view
        assert explorer.error is None, f"{where}\n{view['error']}"
        assert view["sentence"], f"no sentence in {where}"
        assert not re.search(r"\b(nan|None)\b|np\.", view["sentence"]), (
            f"{view['sentence']} {where}"
        )
        assert bool(view["figure"]["data"]) == bool(explorer.plot.panels), f"empty plot in {where}"
        json.dumps(view, allow_nan=False)

    first = explorer.screen.view["sentence"]
    go.Figure(explorer.screen.view["figure"])
    for settings in trials.extremes(explorer):
        explorer.set(**settings)
        check()
    for button in explorer.buttons.values():  # the presets, Pin, and Reset last
        button.click()
        check()
    assert explorer.screen.view["sentence"] == first, "a later cell changed this explorer"
    for name, control in explorer.controls.items():
        if isinstance(control, ui.Button):
            explorer.widgets[name].button.click()
            check()


def test_every_explorer_works_at_its_extremes_and_presets(run):
    assert [run.cells[i] for i in run.explorers] == notebook.tagged(run.cells, "explorer")
    for explorer in run.explorers.values():
        drive(explorer)


@pytest.mark.parametrize(
    ("formula", "later_cell", "complaint"),
    [
        ("1 / (scale - k)", "", "ZeroDivisionError"),
        ("scale * k", "scale = 3", "a later cell changed"),
    ],
)
def test_a_planted_error_is_caught(tmp_path, formula, later_cell, complaint):
    source = f"""
from momentum_lib import ui
scale = 2
@ui.explore(k=ui.Slider("k", [0, 1, 2], 1))
def planted(k):
    return ui.plot(ui.line([1, 2]), y="y", says=str({formula}))
"""
    cells = [nbformat.v4.new_code_cell(text) for text in (source, later_cell)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "planted.ipynb")
    with pytest.raises(AssertionError, match=complaint):
        drive(notebook.run(tmp_path / "planted.ipynb").explorers[0])


def verdict_of(source, names):
    """Run code as Jupyter would, and return the value of its last line."""
    *body, last = ast.parse(source).body
    exec(compile(ast.Module(body, []), "exercise", "exec"), names)
    return eval(compile(ast.Expression(last.value), "exercise", "eval"), names)


def test_exercises_start_open_and_the_shown_solution_is_right(run):
    answers, solutions = (notebook.tagged(run.cells, tag) for tag in ("answer", "solution"))
    for answer, solution in zip(answers, solutions, strict=True):
        assert verdict_of(answer.source, dict(run.names)).status == "open"
        code = "\n".join(notebook.python_blocks(solution.source))
        verdict = verdict_of(code, dict(run.names))
        assert verdict.status == "right", f"{verdict}\n{code}"
        assert re.findall(r"check_\d+", code) == re.findall(r"check_\d+", answer.source)


def test_wrong_answers_get_their_own_hint(run):
    checks = [value for value in run.names.values() if isinstance(value, Check)]
    assert len(checks) == len(notebook.tagged(run.cells, "answer"))
    for check in checks:
        assert check.slips
        for wrong, hint in check.slips:
            verdict = check(wrong)
            assert verdict.status == "wrong", hint
            assert verdict.message and verdict.message.startswith(hint)
