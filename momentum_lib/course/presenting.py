"""The view for a projector, made from a chapter's cell tags each time Voilà opens it.

The template in projector/ then hides all outputs but the explorers, and sets large type.
"""

import re
from html import escape
from pathlib import Path
from urllib.parse import quote

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from tornado.web import RequestHandler


def for_projector(request: RequestHandler, notebook: NotebookNode, cwd: str) -> NotebookNode:
    """Voilà's `prelaunch_hook`. It changes the notebook in memory, never the file."""
    folder = Path(request.settings["server_root_dir"]).expanduser() / cwd
    notebook.cells = [*projected(notebook.cells), _menu(sorted(folder.glob("*.ipynb")))]
    return notebook


def projected(cells: list[NotebookNode]) -> list[NotebookNode]:
    """The title, and each explorer under its heading, with its question and things to try.

    All code but the exercises' stays, because the explorers need what it defines.
    """
    kept: list[NotebookNode] = []
    heading = None
    for cell in cells:
        tags = set(cell.metadata.get("tags", ()))
        if "exercise" in tags:
            continue
        if tags & {"question", "explorer"} and heading:
            kept.append(new_markdown_cell(heading))
            heading = None
        if cell.cell_type == "code" or tags & {"question", "try"}:
            kept.append(cell)
            continue
        prose = re.sub(r"```.*?```", "", cell.source, flags=re.DOTALL)
        kept += map(new_markdown_cell, re.findall(r"^# .*", prose, flags=re.MULTILINE))
        heading = [heading, *re.findall(r"^##+ .*", prose, flags=re.MULTILINE)][-1]
    return kept


def _menu(paths: list[Path]) -> NotebookNode:
    links = (f'<a href="{quote(p.name)}">{escape(p.stem.replace("_", " "))}</a>' for p in paths)
    menu = new_markdown_cell("".join(links))
    menu.metadata.tags = ["menu"]
    return menu
