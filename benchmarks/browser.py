"""What a reader waits for in JupyterLab, beside the same chapter on stock plotly and ipywidgets."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import Browser, Page, expect

from momentum_lib.course.chapters import chapters
from tools import notebook
from tools.browser import Lab, chromium, command, course_server, wait_until_idle

from .timing import compare, interleaved, seconds

#: The explorers that draw Figures 2.1, 2.4 and 3.1, known by their presets.
FIGURES = {"05": "2.1", "06": "2.4", "08": "3.1"}

#: Press a key on the first slider. Milliseconds until a frame with a new curve has been painted.
STEP = """async (explorer, key) => {
  const curves = () => [...explorer.querySelectorAll(".js-line")].map((c) => c.getAttribute("d"));
  const before = curves().join(), start = performance.now();
  const press = new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true});
  explorer.querySelector(".noUi-handle").dispatchEvent(press);
  do await new Promise(requestAnimationFrame);
  while (!curves().length || curves().join() === before);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}"""


def variant(lab: Lab, chapter: Path, stock: str = "") -> str:
    """A copy of the chapter, with `ui.explore` replaced by a function of stock.py if named."""
    copy = notebook.read(chapter)
    if stock:
        swap = f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})\n"
        swap += "import benchmarks.stock, momentum_lib.ui\n"
        swap += f"momentum_lib.ui.explore = benchmarks.stock.{stock}"
        copy.cells.insert(0, nbformat.v4.new_code_cell(swap))
    name = f"{chapter.stem}-{stock}.ipynb"
    nbformat.write(copy, lab.folder / name)
    return name


def explorers(chapter: Path) -> list[str]:
    return [cell.source for cell in notebook.tagged(notebook.read(chapter).cells, "explorer")]


def run_all(page: Page, chapter: Path) -> None:
    command(page, "notebook:run-all-cells")
    expect(page.locator(".js-plotly-plot .cartesianlayer")).to_have_count(len(explorers(chapter)))


def slider(browser: Browser, lab: Lab, chapter: Path) -> None:
    figure = f'thesis_panels("{FIGURES[chapter.name[:2]]}"'
    index = next(i for i, source in enumerate(explorers(chapter)) if figure in source)

    def steps(page: Page) -> float:
        explorer = page.locator(".momentum-explorer").nth(index)
        explorer.scroll_into_view_if_needed()
        times = []
        for key in ["ArrowLeft"] * 4 + ["ArrowRight"] * 4:
            page.wait_for_timeout(250)
            times.append(explorer.evaluate(STEP, key))
        return median(times)

    pages = [lab.open(browser, variant(lab, chapter, stock)) for stock in ("", "interact")]
    for page in pages:
        run_all(page, chapter)
        wait_until_idle(page)
    ours, stock = interleaved(*(partial(steps, page) for page in pages))
    compare(f"Slider to frame, chapter {chapter.name[:2]} (@interact)", ours, stock, target=2)
    for page in pages:
        lab.stop_kernels(page)
        page.close()


def whole_chapter(browser: Browser, lab: Lab, chapter: Path) -> None:
    received: dict[str, list[int]] = {}

    def fresh_run(stock: str) -> float:
        sizes = received[stock] = []
        page = lab.open(browser, variant(lab, chapter, stock), on_frame=sizes.append)
        taken = seconds(partial(run_all, page, chapter))
        lab.stop_kernels(page)
        page.close()
        return 1000 * taken

    ours, stock = interleaved(partial(fresh_run, ""), partial(fresh_run, "figure_widget"))
    name = f"chapter {chapter.name[:2]}, {len(explorers(chapter))} figures (FigureWidget)"
    compare(f"Run All, {name}", ours, stock, target=2)
    ours, stock = (sum(sizes) / 1000 for sizes in received.values())
    compare(f"Bytes, {name}", ours, stock, None, unit="kB")
    plotly = max(received[""]) / 1000
    print(
        f"  plotly.js {plotly:.0f} kB, and {(ours - plotly) / len(explorers(chapter)):.0f} a figure"
    )


def main() -> None:
    with TemporaryDirectory() as home, course_server(Path(home)) as lab, chromium() as browser:
        for chapter in chapters():
            if chapter.name[:2] in FIGURES:
                slider(browser, lab, chapter)
        whole_chapter(browser, lab, max(chapters(), key=lambda path: len(explorers(path))))
