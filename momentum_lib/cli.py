"""momentum-course [FOLDER]
    Copy the course into FOLDER (default: my-course) and open it in JupyterLab. Only chapters
    that FOLDER lacks are added, so your work is never overwritten. To get a fresh chapter,
    rename your copy and run the command again.

momentum-course present [CHAPTER]
    Show your copy on a projector, without code or long prose. CHAPTER is a number (default: 0)
    for a chapter in my-course, or the path of a notebook.

momentum-course links REPO_URL [REF]
    Print each chapter's Binder links for your public fork, at a branch, tag or commit.

Options such as --no-browser and --port 8890 go to Jupyter; see `jupyter lab --help`.
"""

import sys
from pathlib import Path
from urllib.parse import quote

from jupyterlab.labapp import LabApp
from traitlets.config.loader import KVArgParseConfigLoader

from .course.binder import binder_links
from .course.chapters import chapters, copy_chapters
from .course.server import server_config

DEFAULT_FOLDER = "my-course"


def main(argv: list[str] | None = None) -> None:
    options = list(sys.argv[1:] if argv is None else argv)
    if {"-h", "--help"} & set(options):
        print(__doc__)
        return
    try:
        match _take_words(options):
            case ["links", repository, *ref] if len(ref) < 2 and not options:
                _print_links(repository, *ref)
            case ["present", *chapter] if len(chapter) < 2:
                _serve("voila/render", _to_present(*chapter), options)
            case [] | [_] as folder if folder != ["links"]:
                _serve("lab/tree", _copied(*folder) / chapters()[0].name, options)
            case _:
                sys.exit(f"These are the ways to use the command:\n\n{__doc__}")
    except (ValueError, OSError) as error:
        sys.exit(f"momentum-course: {error}")


def _take_words(options: list[str]) -> list[str]:
    """Remove and return the words that belong to no option, as Jupyter's own parser sees it."""
    parser = KVArgParseConfigLoader(options, aliases=LabApp.aliases, flags=LabApp.flags)
    parser.load_config()
    for word in parser.extra_args:
        options.remove(word)
    return parser.extra_args


def _print_links(repository: str, ref: str | None = None) -> None:
    for chapter in chapters():
        links = binder_links(repository, chapter.name, ref)
        print(chapter.stem, *(f"  {view + ':':16}{url}" for view, url in links.items()), sep="\n")


def _copied(name: str = DEFAULT_FOLDER) -> Path:
    folder = Path(name).expanduser().resolve()
    added = len(copy_chapters(folder))
    print(f"Your course is in {folder} (chapters added: {added}, kept: {len(chapters()) - added}).")
    return folder


def _to_present(chapter: str = "0") -> Path:
    path = Path(chapter).expanduser()
    if path.suffix == ".ipynb" and path.is_file():
        return path.resolve()
    for shipped in chapters():
        if chapter.zfill(2) in {shipped.name[:2], shipped.stem, shipped.name}:
            return _copied() / shipped.name
    last = chapters()[-1].name[:2]
    raise ValueError(f"{chapter!r} is neither a notebook's path nor a chapter from 0 to {last}")


def _serve(view: str, notebook: Path, options: list[str]) -> None:
    """Both views come from one Jupyter server, with its usual token, on this machine only."""
    config = server_config()
    config.ServerApp.root_dir = str(notebook.parent)
    config.ServerApp.allow_root = True
    config.LabApp.default_url = f"/{view}/{quote(notebook.name)}"
    sys.stdout.flush()
    LabApp.initialize_server(options, config=config).start()
