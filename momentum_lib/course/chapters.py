"""The shipped chapters, and the reader's own copy of them."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def chapters() -> list[Path]:
    """In course order. A wheel carries them inside the package; a checkout has them beside it."""
    inside = PACKAGE / "notebooks"
    return sorted((inside if inside.is_dir() else PACKAGE.parent / "notebooks").glob("*.ipynb"))


def copy_chapters(folder: Path) -> list[Path]:
    """Add the chapters that `folder` lacks, and return those. Nothing there is ever replaced."""
    folder.mkdir(parents=True, exist_ok=True)
    added = []
    for chapter in chapters():
        copy, content = folder / chapter.name, chapter.read_bytes()
        try:
            with copy.open("xb") as file:
                file.write(content)
        except FileExistsError:
            continue
        except OSError:
            copy.unlink(missing_ok=True)  # half a chapter would pass for the reader's own work
            raise
        added.append(copy)
    return added
