"""Each chapter as it is committed."""

import re

import nbformat
import pytest

from momentum_lib.course.chapters import chapters
from momentum_lib.course.outputs import RUN_ME
from tools import notebook

#: The opening tour and the chapter on the reader's own data are shorter by design.
SHORT = ("00", "15")


@pytest.fixture
def cells(chapter):
    return notebook.read(chapter).cells


def tags(cell):
    return set(cell.metadata.get("tags", ()))


def test_it_is_small_and_holds_no_widget(chapter):
    nbformat.validate(notebook.read(chapter))
    assert chapter.stat().st_size < 1_000_000
    assert "vnd.jupyter.widget" not in chapter.read_text(encoding="utf-8")


def test_every_explorer_is_stored_as_a_picture(cells):
    for cell in notebook.tagged(cells, "explorer"):
        assert cell.outputs, "run `make notebooks`"
        assert set(cell.outputs[-1].data) == {"image/png", "text/plain"}
        assert cell.outputs[-1].data["text/plain"] == RUN_ME


def test_no_warning_is_stored(cells):
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    assert not [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"]


def test_a_question_comes_before_each_explorer_and_things_to_try_after(cells):
    for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False):
        if "explorer" in tags(cell):
            assert "question" in tags(before) and "try" in tags(after)
            assert "<details>" in after.source


def test_an_exercise_is_a_task_a_folded_check_an_answer_and_a_folded_solution(cells):
    parts = notebook.tagged(cells, "exercise")
    roles = [tags(cell) & {"check", "answer", "solution"} for cell in parts]
    assert roles == [set(), {"check"}, {"answer"}, {"solution"}] * (len(parts) // 4)
    assert all(cell.metadata.jupyter.source_hidden for cell in parts[1::4])
    assert all(cell.source.startswith("<details>") for cell in parts[3::4])


def test_it_has_enough_to_do(chapter, cells):
    least = 1 if chapter.name.startswith(SHORT) else 3
    assert len(notebook.tagged(cells, "explorer")) >= least
    assert len(notebook.tagged(cells, "answer")) >= least
    assert "Run All" in cells[0].source


def test_code_cells_are_short(cells):
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    assert not [source for source in code if len(source.splitlines()) > 25]


def test_links_lead_to_chapters(chapter, cells):
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    targets = set(re.findall(r"\]\((?!https?:|#)([^)#]+)", text))
    assert targets <= {path.name for path in chapters()}


def test_it_ends_with_links_to_its_neighbours(chapter, cells):
    place = chapters().index(chapter)
    neighbours = [path.name for i, path in enumerate(chapters()) if abs(i - place) == 1]
    assert re.findall(r"\]\((\w+\.ipynb)\)", cells[-1].source)[: len(neighbours)] == neighbours
