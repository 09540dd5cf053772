"""What the server adds to Jupyter: chapters that reopen cleanly, and the projector's view."""

import shutil

from playwright.sync_api import expect

from momentum_lib.course.outputs import RUN_ME
from tools import notebook
from tools.browser import command, drawn, run_all

FIRST = "00_start_here.ipynb"


def count(path, tag):
    return len(notebook.tagged(notebook.read(path).cells, tag))


def test_the_server_is_local_and_wants_its_token(lab, browser):
    assert lab.url.startswith("http://localhost:") and lab.token
    page = browser.new_page()
    assert page.request.get(f"{lab.url}api/contents").status == 403
    assert "/login" in page.request.get(f"{lab.url}voila/render/{FIRST}").url
    assert FIRST in page.request.get(f"{lab.url}?token={lab.token}").url
    page.close()


def test_a_saved_chapter_reopens_with_a_line_saying_to_run_it(lab, open_chapter):
    path = shutil.copy(lab.folder / FIRST, lab.folder / "saved.ipynb")
    page = open_chapter(path.name)
    run_all(page, count(path, "explorer"))
    command(page, "docmanager:save")
    lab.stop_kernels(page)

    page = open_chapter(path.name)
    expect(page.get_by_text(RUN_ME)).to_have_count(count(path, "explorer"))
    expect(page.get_by_text("model not found")).to_have_count(0)
    run_all(page, count(path, "explorer"))


def test_the_projector_shows_live_explorers_and_no_code_prose_or_exercises(lab, browser):
    path = lab.folder / "05_momentum_phenomenon.ipynb"
    before, requests = path.read_bytes(), []
    page = browser.new_page(viewport={"width": 1920, "height": 1080})
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{lab.url}voila/render/{path.name}?token={lab.token}", wait_until="commit")
    first, *_ = drawn(page, count(path, "explorer"))

    text = page.locator("body").inner_text()
    assert text.count("Guess first") == count(path, "question") and "One long sequence" in text
    assert not [word for word in ("import", "Exercise", "Homework", "by the sum") if word in text]
    assert first.bounding_box()["width"] > 1500
    answer = page.locator("details", has=page.locator("mjx-container")).first
    expect(answer.locator("li").first).to_be_hidden()
    answer.locator("summary").click()
    expect(answer.locator("li").first).to_be_visible()
    first.locator(".noUi-handle").first.press("End")
    expect(first.locator(".widget-readout").first).to_have_text("0.9999")
    expect(first.locator(".momentum-sentence")).not_to_contain_text("4.10")
    assert not [url for url in requests if url.startswith("http") and not url.startswith(lab.url)]

    page.get_by_role("link", name="00 start here").click()
    expect(page.locator("h1")).to_contain_text("Start here")
    assert path.read_bytes() == before
    page.close()
