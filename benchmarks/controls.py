"""Time in the kernel for every control of every explorer: python -m benchmarks.controls [05 …]"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from json import dumps
from pathlib import Path
from statistics import median
from time import process_time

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
    """Processor time, so that other programs count for little; the figure's size; the settings."""
    before = process_time()
    explorer.set(**settings)
    message = dumps(explorer.screen.view)
    return 1000 * (process_time() - before), len(message) / 1000, ", ".join(explorer.describe())


if __name__ == "__main__":
    for chapter in chapters():
        if chapter.name.startswith(tuple(sys.argv[1:] or [""])):
            for t in time_chapter(chapter):
                print(
                    f"{t.explorer:34} median {t.median_ms:4.0f} ms ({t.control}), "
                    f"{t.largest_kb:.0f} kB, worst {t.worst_ms:.0f} ms ({t.worst_at})"
                )
