"""Time in the kernel for every control of every explorer: python -m benchmarks.controls [05 …]"""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from json import dumps
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import perf_counter

from IPython.utils.capture import capture_output

from momentum_lib.course.chapters import chapters
from momentum_lib.ui import Explorer, Slider
from tools import notebook, trials


@dataclass(frozen=True)
class Timing:
    explorer: str
    median_ms: float  # of the slowest control
    control: str
    worst_ms: float
    worst_at: str
    largest_kb: float


def time_chapter(path: Path) -> Iterator[Timing]:
    with capture_output():
        explorers = notebook.run(path).explorers.values()
    for explorer in explorers:
        usual = {
            name: median(_redraw(explorer, settings)[0] for settings in moves)
            for name in explorer.controls
            if (moves := _moves(explorer, name))
        }
        rows = [_redraw(explorer, settings) for settings in trials.extremes(explorer)]
        slowest, worst = max(usual, key=usual.__getitem__), max(rows)
        name = f"{path.name[:2]} {explorer.function.__name__}"
        yield Timing(name, usual[slowest], slowest, worst[0], worst[2], max(r[1] for r in rows))


def _moves(explorer: Explorer, name: str) -> list[trials.Settings]:
    """Up to a dozen settings along one control, with the others at their start."""
    control = explorer.controls[name]
    values = control.values if isinstance(control, Slider) else control.extremes()
    return [trials.start(explorer) | {name: value} for value in values[:: len(values) // 12 + 1]]


def _redraw(explorer: Explorer, settings: trials.Settings) -> tuple[float, float, str]:
    """Milliseconds, the figure's size in kilobytes, and the settings."""
    before = perf_counter()
    explorer.set(**settings)
    message = dumps(explorer.screen.view)
    return 1000 * (perf_counter() - before), len(message) / 1000, ", ".join(explorer.describe())


def report(path: Path) -> None:
    for t in time_chapter(path):
        print(
            f"{t.explorer:34} median {t.median_ms:4.0f} ms ({t.control}), "
            f"{t.largest_kb:.0f} kB, worst {t.worst_ms:.0f} ms ({t.worst_at})"
        )
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]  # Linux only
    print(f"{path.name[:2]} peak memory {int(peak) / 1000:.0f} MB")


def main(starts: Sequence[str] = ()) -> None:
    """Each chapter in a fresh process, as in a kernel of its own."""
    for chapter in chapters():
        if chapter.name.startswith(tuple(starts or [""])):
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                process.submit(report, chapter).result()


if __name__ == "__main__":
    main(sys.argv[1:])
