"""Run a chapter in this process, to get at its explorers and exercises."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat

from momentum_lib.ui import Explorer


@dataclass
class Run:
    """A chapter after *Run All*. `explorers` is keyed by the index of the cell that made each."""

    cells: list[nbformat.NotebookNode]
    names: dict[str, Any] = field(default_factory=lambda: {"__name__": "__main__"})
    explorers: dict[int, Explorer] = field(default_factory=dict)


def read(path: Path) -> nbformat.NotebookNode:
    return nbformat.read(path, as_version=4)


def run(path: Path) -> Run:
    result = Run(read(path).cells)
    for index, cell in enumerate(result.cells):
        if cell.cell_type == "code":
            exec(compile(cell.source, f"{path.name}, cell {index}", "exec"), result.names)
            for value in result.names.values():
                if isinstance(value, Explorer) and value not in result.explorers.values():
                    result.explorers[index] = value
    return result


def tagged(cells: list[nbformat.NotebookNode], tag: str) -> list[nbformat.NotebookNode]:
    return [cell for cell in cells if tag in cell.metadata.get("tags", ())]


def python_blocks(markdown: str) -> list[str]:
    return re.findall(r"^```python\n(.*?)^```", markdown, flags=re.DOTALL | re.MULTILINE)
