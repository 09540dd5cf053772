"""The explorers of chapter 15, for the reader's own data.

    source ──▶ tables or text ──▶ base ──▶ verdict, reports, download
    upload,    read, and run      the contest
    paste      two models         and its figure

`menus` has the controls whose options come from the data.
"""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
