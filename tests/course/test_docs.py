import re
from inspect import ismodule
from pathlib import Path

import pytest

import momentum_lib as ml
from momentum_lib.course.chapters import chapters
from tools import notebook

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def test_the_library_page_has_every_public_name():
    names = (vars(ml) | vars(ml.data)).items()
    public = {name for name, value in names if name[0] != "_" and not ismodule(value)}
    assert public <= set(re.findall(r"`(\w+)", text("docs/library.md")))


def test_the_readme_links_every_chapter_and_page():
    paths = [*(f"notebooks/{p.name}" for p in chapters()), *(f"docs/{p.name}" for p in PAGES[1:])]
    assert not [path for path in paths if f"({path})" not in text("README.md")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(path).lower(), flags=re.MULTILINE)
            assert anchor in [heading.replace(" ", "-") for heading in headings]


def test_the_contributors_example_is_a_working_explorer():
    names = {}
    exec(notebook.python_blocks(text("docs/contributing.md"))[0], names)
    names["running_mean"].set(theta_star=0.9999)
    assert "1.00" in names["running_mean"].plot.sentence
