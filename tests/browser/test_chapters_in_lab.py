"""Every chapter in real JupyterLab, with no way out to the network."""

from playwright.sync_api import expect

from tools import notebook
from tools.browser import command, drawn, run_all, wait_until_idle

DRAWING = "plot => plot.querySelector('.cartesianlayer').innerHTML"


def move_a_slider(page):
    """Send the first slider to an end, and wait until its figure is drawn anew."""
    explorer = page.locator(".momentum-explorer", has=page.locator(".noUi-handle")).first
    plot, handle = explorer.locator(".momentum-plot"), explorer.locator(".noUi-handle").first
    before = plot.evaluate(DRAWING)
    at_end = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax")
    handle.press("Home" if at_end else "End")
    changed = f"([plot, before]) => ({DRAWING})(plot) !== before"
    page.wait_for_function(changed, arg=[plot.element_handle(), before])
    wait_until_idle(page)
    expect(explorer.locator(".momentum-error")).to_be_empty()


def test_it_runs_follows_a_slider_and_survives_a_reload(chapter, open_chapter):
    count = len(notebook.tagged(notebook.read(chapter).cells, "explorer"))
    page = open_chapter(chapter.name)
    expect(page.locator(".jp-RenderedImage img")).to_have_count(count)
    run_all(page, count)
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    move_a_slider(page)
    sentences = page.locator(".momentum-sentence").all_text_contents()

    command(page, "docmanager:save")
    page.reload()
    drawn(page, count)
    expect(page.locator(".momentum-sentence")).to_have_text(sentences)
    move_a_slider(page)
