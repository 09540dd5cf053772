"""momentum-course [FOLDER] [JUPYTER OPTIONS]

Copy the course into FOLDER (default: my-course) and open it in JupyterLab.

Only chapters that FOLDER lacks are added, so your own work is never overwritten. To get a
fresh chapter, rename or delete your copy and run the command again.

Options such as --no-browser and --port 8890 go to JupyterLab; see `jupyter lab --help`.
"""

import sys
from pathlib import Path

from jupyterlab.labapp import LabApp
from traitlets.config.loader import KVArgParseConfigLoader

from .course.chapters import chapters, copy_chapters


def main(argv: list[str] | None = None) -> None:
    options = list(sys.argv[1:] if argv is None else argv)
    if {"-h", "--help"} & set(options):
        print(__doc__)
        return
    folder = _take_folder(options)
    try:
        added = copy_chapters(folder)
    except OSError as error:
        sys.exit(f"momentum-course: cannot copy the chapters to {folder}: {error.strerror}")
    kept = len(chapters()) - len(added)
    print(f"Your course is in {folder} (chapters added: {len(added)}, kept: {kept}).", flush=True)
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{chapters()[0].name}",
            "--ServerApp.contents_manager_class=momentum_lib.course.saving.CourseContents",
            "--ServerApp.allow_root=True",
            *options,
        ]
    )


def _take_folder(options: list[str]) -> Path:
    """Remove the folder from `options`. Jupyter's parser knows which words belong to an option."""
    parser = KVArgParseConfigLoader(options, aliases=LabApp.aliases, flags=LabApp.flags)
    parser.load_config()
    folders = parser.extra_args
    if len(folders) > 1:
        sys.exit(f"momentum-course: give one folder, not {len(folders)}: {', '.join(folders)}")
    if folders:
        options.remove(folders[0])
    return Path(folders[0] if folders else "my-course").expanduser().resolve()
