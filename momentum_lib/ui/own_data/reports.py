"""What was read and what came of it, as HTML and as CSV. The reader's own words stay text."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

import numpy as np

from ...analysis.contest import Contest
from ...data.reading.series import Series
from ...data.reading.table import Table

FIRST_ROWS, MOST_COLUMNS = 4, 30


def paragraph(*sentences: str) -> str:
    return f"<p>{escape(' '.join(sentences))}</p>"


def table_preview(name: str, table: Table, series: Series | None = None) -> str:
    """The file's first rows or, given the series, its first and last, and their meaning."""
    header, columns = ["row"], list(table.columns.values())[:MOST_COLUMNS]
    if series is None:
        words = [f"{name}: {counted(len(table.rows), 'row')} of data.", *table.notes]
        rows = [[f"{number}"] for number in table.rows[:FIRST_ROWS]]
    else:
        n, chances = len(series.values), series.forecasts
        counts = f"{name}: {counted(n, 'outcome')}, {series.values.sum():,} of them 1; "
        counts += f"{counted(series.skipped, 'row')} skipped for a missing value."
        words = [counts, *table.notes, *series.notes]
        if n and series.dates is not None:
            words.append(
                "The dates run from {} to {}.".format(*series.dates[[0, -1]].astype("M8[D]"))
            )
        header += ["n", "read as", *(f"{forecaster} read as" for forecaster in chances)]
        rows = [
            [f"{series.rows[i]}", f"{i + 1:,}", f"{series.values[i]}"]
            + [f"{100 * p[i]:.3g}%" for p in chances.values()]
            for i in [*range(min(FIRST_ROWS, n)), *range(max(FIRST_ROWS, n - 1), n)]
        ]
    for row in rows:
        place = np.searchsorted(table.rows, int(row[0]))
        row += [_short(column.cells[place]) for column in columns]
    return paragraph(*words) + _table([*header, *(column.name for column in columns)], rows)


def text_preview(name: str, text: str, symbols: int, alphabet_size: int) -> str:
    lines = [line for line in text[:2000].splitlines() if line.strip()][:FIRST_ROWS]
    words = f"{name}: {counted(len(text), 'character')}, which make "
    words += f"{counted(symbols, 'symbol')} from an alphabet of {alphabet_size}."
    return paragraph(words) + _table(["first lines"], ([_short(line, 90)] for line in lines))


def totals_table(totals: Mapping[str, float], n: int) -> str:
    """`totals` must have one for "Bayes"."""
    rows = []
    for name, total in totals.items():
        saved = float(totals["Bayes"]) - float(total)
        saving = "–" if name == "Bayes" or np.isnan(saved) else f"{saved:+z,.2f}".replace("-", "−")
        rows.append([_short(name, 70), f"{total:,.2f}", f"{total / n:.4f}", saving])
    return _table(["", "total (bits)", "per outcome", "saved against Bayes"], rows)


def curves_csv(contest: Contest, rows: Sequence[int] | np.ndarray | None = None) -> str:
    """Numbers under fixed names. It holds no word from the reader's file, so none can turn into
    a formula in a spreadsheet; nor can "-inf", for a lead that has ended is left empty."""
    import pandas as pd

    lead = contest.lead[contest.n - 1]
    columns = {"n": contest.n} | ({} if rows is None else {"row": np.asarray(rows)[contest.n - 1]})
    frame = pd.DataFrame(
        columns
        | {"lead": np.where(np.isfinite(lead), lead, np.nan)}
        | {f"total: {name}": curve for name, curve in contest.totals.items()}
        | {f"weight on rich: {name}": curve for name, curve in contest.weights.items()}
    )
    return frame.round(6).to_csv(index=False, lineterminator="\n")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _short(text: str, most: int = 30) -> str:
    text = text.replace("\n", " ")
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(tag: str, cells: Iterable[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    body = "".join(line("td", row) for row in rows)
    return f"<table>{line('th', map(_short, header))}{body}</table>"
