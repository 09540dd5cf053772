"""Refresh the stored outputs: python -m tools.refresh [START OF A CHAPTER'S NAME ...]"""

import sys
from base64 import b64encode
from pathlib import Path

import nbformat
from IPython.utils.capture import capture_output
from nbclient import NotebookClient

from momentum_lib.course.chapters import chapters
from momentum_lib.course.outputs import WIDGET

from . import notebook
from .browser import chromium
from .pictures import Camera

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def refresh(path: Path, camera: Camera) -> None:
    """Run the chapter in a kernel, and store each explorer as a picture in place of its widget."""
    chapter = notebook.read(path)
    NotebookClient(chapter, record_timing=False, coalesce_streams=True).execute()
    with capture_output():
        explorers = notebook.run(path).explorers
    for index, cell in enumerate(chapter.cells):
        for output in cell.get("outputs", ()):
            if output.get("data", {}).pop(WIDGET, None):
                output.data["image/png"] = b64encode(camera.picture(explorers[index])).decode()
                output.metadata = {}
    chapter.metadata = nbformat.from_dict(METADATA)
    nbformat.write(chapter, path)


def main(starts: list[str]) -> None:
    chosen = [path for path in chapters() if path.name.startswith(tuple(starts or [""]))]
    if not chosen:
        sys.exit(f"No chapter's name starts with {' or '.join(starts)}.")
    with chromium() as browser:
        camera = Camera(browser)
        for path in chosen:
            refresh(path, camera)
            print(f"{path.name}: {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main(sys.argv[1:])
