import os

import pytest

from tools import browser as tools


@pytest.fixture(scope="session")
def browser():
    if not tools.CHROMIUM:
        (pytest.fail if os.environ.get("REQUIRE_CHROMIUM") else pytest.skip)(tools.NO_CHROMIUM)
    with tools.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with tools.course_server(tmp_path_factory.mktemp("home")) as lab:
        yield lab


@pytest.fixture
def open_chapter(browser, lab):
    pages = []

    def open_chapter(name):
        pages.append(lab.open(browser, name))
        return pages[-1]

    yield open_chapter
    for page in pages:
        lab.stop_kernels(page)
        page.close()
