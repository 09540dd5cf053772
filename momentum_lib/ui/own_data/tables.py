"""The explorers for a table of the reader's own: binary outcomes, and forecasters beside them."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np

from ..._checks import Floats, Ints
from ...analysis.chance import Forecasts, LastOutcomeLearner, Learner, yardsticks
from ...combine.mixture import bayes
from ...combine.tracking import fixed_share, switch_distribution
from ...data.reading.cells import Doubt, choices
from ...data.reading.dates import DATE_ORDERS
from ...data.reading.files import read_bytes
from ...data.reading.forecasts import SCALES
from ...data.reading.order import find_dates
from ...data.reading.rows import sheet_names
from ...data.reading.series import NO_ROWS, Series, outcome_columns, read_outcomes
from ...data.reading.table import Column, Table, read_table
from ...data.reading.values import FEWEST
from ..controls.basic import Choice, Control
from ..controls.standard import THETA_0
from .base import DataExplorer, Entry, Progress, Settings
from .menus import CHOOSE, Menu, Number, Questions
from .reports import table_preview
from .source import Source, SourceControl

NONE, UNSAID = "(none)", "(as they look)"
OLDEST, NEWEST = (f"(none: {it} row on top)" for it in ("oldest", "newest"))
FIXED, LEARNER, AFTER_LAST = "fixed θ₀", "learner", "learner per last outcome"
BY_MONTH, BY_WEEKDAY, BY_CONTEXT = (f"learner per {it}" for it in ("month", "weekday", "context"))

CLIPS = {"no clipping": 0.0} | {f"{c:.1%} to {1 - c:.1%}": c for c in (0.001, 0.01, 0.05)}
_FORECAST = re.compile(r".*%|0?[.,]\d+|[01]([.,]0*)?|\D*")


class TableExplorer(DataExplorer[Series]):
    """What the two have in common: a column of outcomes, dates, and two menus of models."""

    live = 10_000

    def __init__(
        self,
        example: Source,
        column: str,
        reading: Mapping[str, Control],
        models: Mapping[str, Control],
    ) -> None:
        common: dict[str, Control] = {
            "source": SourceControl(example, "or paste, such as H T T H"),
            "sheet": Menu("sheet"),
            "column": Menu("outcome", column, [CHOOSE]),
            "threshold": Number("threshold"),
            "dates": Menu("dates", others=[OLDEST, NEWEST]),
            "date_order": Menu("order of the dates"),
        }
        super().__init__(common | dict(reading) | {"meanings": Questions()}, models)

    @abstractmethod
    def more_columns(self, table: Table, column: str | None, settings: Settings) -> dict[str, Any]:
        """Further arguments for `read_outcomes`."""

    @abstractmethod
    def models(self, series: Series, settings: Settings) -> dict[str, Any]:
        """The models on offer, by name. The first is the default simple model."""

    def require_choices(self, table: Table, options: Settings) -> None:
        """Ask for any that `read_outcomes` would do without."""

    def likely_outcomes(self, table: Table) -> list[str]:
        return [column.name for column in outcome_columns(table)]

    def rivals(self, models: list[str], simple: str) -> list[str]:
        """The rich models on offer. The first is the default."""
        return [name for name in models if name != simple]

    def more_totals(self, bits: Mapping[str, Floats], settings: Settings) -> dict[str, float]:
        return {}

    def read(self, settings: Settings) -> tuple[Series, int]:
        source, menus, table = settings["source"], self.widgets, None
        try:
            table = self._table(source)
            options = self._options(table, settings)
            self.require_choices(table, options)
            series = self.remembered(
                "series", (table, options), lambda: read_outcomes(table, **options)
            )
        except ValueError as error:
            menus["meanings"].ask(error.cells if isinstance(error, Doubt) else ())
            stale = ["simple", "rich"]
            if table is None:
                stale += ["column", "dates", "date_order", "context", "forecasts"]
            else:
                self.preview.value = table_preview(source.name, table)
            for name in set(stale) & set(menus):
                menus[name].offer([], () if name == "forecasts" else None, needed=False)
            raise
        menus["meanings"].ask(())
        self.preview.value = table_preview(source.name, table, series)
        self._pair(self.models(series, settings))
        y = series.values
        if not len(y):
            why = "no row has a value in all of the chosen columns. Choose others"
            raise ValueError(why if len(table.rows) else NO_ROWS)
        if len(y) >= FEWEST and y.min() == y.max():
            advice = "Choose another column, or a threshold that some amounts pass and some do not"
            raise ValueError(f"every outcome is {y[0]}, so there is nothing to predict. {advice}")
        return series, len(y)

    def enter(self, data: Series, settings: Settings, progress: Progress) -> Entry:
        models, n = self.models(data, settings), len(data.values)
        names = self._pair(models)
        order = np.arange(n)
        if settings["shuffle"]:
            np.random.default_rng(settings["seed"]).shuffle(order)
        wanted = {*names, *map(_label, data.forecasts)}
        bits = {
            name: models[name].bits(data.values[order], order) for name in models if name in wanted
        }
        failure = _failure({name: bits[name] for name in names}, data.rows[order])
        against = None
        if not failure:
            repeats = 100 if n <= 200_000 else 20
            simple, rich = (models[name] for name in names)
            against = yardsticks(data.values, simple, rich, repeats, settings["seed"], progress)
        more = self.more_totals(bits, settings)
        more = {name: total for name, total in more.items() if name not in names}
        aside = _failure({k: v for k, v in bits.items() if k not in names}, data.rows[order])
        if clip := settings.get("clip"):
            aside = f"The forecasts are clipped: {clip:.1%} to {1 - clip:.1%}."
        pair = bits[names[0]], bits[names[1]]
        return Entry(names, *pair, data.rows[order], against, failure, aside, more)

    def _table(self, source: Source) -> Table:
        menu = self.widgets["sheet"]
        try:
            sheets = self.remembered("sheets", source, lambda: sheet_names(read_bytes(source.file)))
        except ValueError:
            menu.offer([], needed=False)
            raise
        sheet = menu.offer([CHOOSE, *sheets], needed=len(sheets) > 1)
        sheet = None if sheet == CHOOSE else sheet
        return self.remembered("table", (source, sheet), lambda: read_table(source.file, sheet))

    def _options(self, table: Table, settings: Settings) -> dict[str, Any]:
        def only(names: list[str]) -> str | None:
            return names[0] if len(names) == 1 else None

        names, menus = list(table.columns), self.widgets
        column = menus["column"].offer([CHOOSE, *names], only(self.likely_outcomes(table)))
        column = None if column == CHOOSE else column
        more = self.more_columns(table, column, settings)
        used = (column, *more.get("forecasts", ()))
        found = _likely_dates([table.columns[name] for name in names if name not in used])
        dates = menus["dates"].offer([CHOOSE, OLDEST, NEWEST, *names], found)
        dated = dates in names
        unclear = dated and not all(c[:4].isdigit() for c in table[dates].cells[:1])
        order = menus["date_order"].offer([UNSAID, *DATE_ORDERS], needed=unclear)
        return more | {
            "column": column,
            "threshold": settings["threshold"],
            "meanings": dict(settings["meanings"]),
            "dates": dates if dated else None,
            "newest_first": {OLDEST: False, NEWEST: True}.get(dates),
            "date_order": None if order == UNSAID else order,
        }

    def _pair(self, models: Mapping[str, Any]) -> tuple[str, str]:
        # Chance needs a world in which the simple model is right, given the rows alone.
        simple = self.widgets["simple"].offer([name for name in models if name != AFTER_LAST])
        return simple, self.widgets["rich"].offer(self.rivals(list(models), simple))


class OutcomeExplorer(TableExplorer):
    """Fixed and learned coins on binary outcomes. It opens on `column` of `example`."""

    def __init__(self, example: Source, column: str) -> None:
        models: dict[str, Control] = {
            "simple": Menu("simple model", FIXED, [LEARNER, BY_MONTH]),
            "rich": Menu("rich model", None, [LEARNER, BY_MONTH, BY_WEEKDAY, AFTER_LAST]),
            "theta0": THETA_0.at(0.5).named("fixed θ₀"),
        }
        super().__init__(example, column, {"context": Menu("contexts")}, models)

    def more_columns(self, table: Table, column: str | None, settings: Settings) -> dict[str, Any]:
        others = [name for name in table.columns if name != column]
        context = self.widgets["context"].offer([NONE, *others])
        return {"context": None if context == NONE else context}

    def models(self, series: Series, settings: Settings) -> dict[str, Any]:
        fixed = Forecasts(np.broadcast_to(settings["theta0"], series.values.shape))
        models = {FIXED: fixed, LEARNER: Learner()}
        if series.context is not None:
            models[BY_CONTEXT] = Learner(series.context)
        if series.dates is not None:
            models |= {BY_MONTH: Learner(series.month), BY_WEEKDAY: Learner(series.weekday)}
        return models | {AFTER_LAST: LastOutcomeLearner()}

    def rivals(self, models: list[str], simple: str) -> list[str]:
        richer = [name for name in models if name not in (simple, FIXED)]
        richer = [name for name in richer if name != LEARNER or simple == FIXED]
        return sorted(richer, key=lambda name: name != BY_CONTEXT)


class ForecastExplorer(TableExplorer):
    """Forecasters as black boxes. It opens on `example`, with these columns."""

    def __init__(self, example: Source, column: str, forecasts: tuple[str, ...]) -> None:
        reading: dict[str, Control] = {
            "scale": Choice("the forecasts are", {name: name for name in (UNSAID, *SCALES)}),
            "forecasts": Menu("forecasters (Ctrl or ⌘ for more)", forecasts, [(), forecasts[:1]]),
        }
        models: dict[str, Control] = {
            "simple": Menu("simple model", others=[LEARNER]),
            "rich": Menu("rich model", others=[LEARNER]),
            "clip": Choice("clip the forecasts", CLIPS),
        }
        super().__init__(example, column, reading, models)

    def likely_outcomes(self, table: Table) -> list[str]:
        def is_binary(name: str) -> bool:
            start = set(table[name].cells[:1000])
            return table[name].kind != "number" or start <= {"0", "1", "0.0", "1.0", "", "NA"}

        return list(filter(is_binary, super().likely_outcomes(table)))

    def more_columns(self, table: Table, column: str | None, settings: Settings) -> dict[str, Any]:
        numeric = [
            c.name for c in outcome_columns(table) if c.kind == "number" and c.name != column
        ]
        # A column of bare numbers up to 100 may as well hold temperatures, so it is not assumed.
        plain = all(_FORECAST.fullmatch(c) for name in numeric for c in table[name].cells[:100])
        default = tuple(numeric) if len(numeric) <= 2 and column and plain else ()
        names = self.widgets["forecasts"].offer(numeric, default)
        scale = None if settings["scale"] == UNSAID else settings["scale"]
        return {"forecasts": names, "scale": scale}

    def require_choices(self, table: Table, options: Settings) -> None:
        if options["column"] is None:
            raise ValueError(f"choose the column of outcomes: {choices(table.columns)}")
        if not options["forecasts"]:
            numeric = self.widgets["forecasts"].menu.options
            problem = f"choose the forecasters: {choices(numeric)}"
            raise ValueError(problem if numeric else "no column beside the outcome holds forecasts")

    def models(self, series: Series, settings: Settings) -> dict[str, Any]:
        low = settings["clip"]
        given = {
            _label(name): Forecasts(p.clip(low, 1 - low)) for name, p in series.forecasts.items()
        }
        return given | {LEARNER: Learner()}

    def more_totals(self, bits: Mapping[str, Floats], settings: Settings) -> dict[str, float]:
        given = {name: losses for name, losses in bits.items() if name != LEARNER}
        totals = {name: losses.sum() for name, losses in given.items()}
        if len(given) > 2:
            losses, everyone = np.stack(list(given.values())), f"over all {len(given)} forecasters"
            totals[f"Bayes {everyone}"] = bayes(losses).bits.sum()
            totals[f"switch distribution {everyone}"] = switch_distribution(losses).bits.sum()
            totals[f"fixed share {everyone}"] = fixed_share(losses, settings["rate"]).bits.sum()
        return totals


def _likely_dates(columns: list[Column]) -> str:
    try:
        found = find_dates(columns)
    except Doubt:
        return CHOOSE  # `read_outcomes` will put the question
    return OLDEST if found is None else found.name


def _label(column: str) -> str:
    """In quotes, so that no column can pass for a model of ours."""
    return f"“{column}”"


def _failure(bits: Mapping[str, Floats], rows: Ints) -> str:
    sentences = []
    for name, losses in bits.items():
        if len(wrong := rows[np.isinf(losses)]):
            again = f" (and in {len(wrong) - 1:,} more)" if len(wrong) > 1 else ""
            sentences.append(f"{name} gave 0% to what happened in row {wrong[0]:,}{again}.")
    advice = " That costs infinitely many bits (inf); clip the forecasts if you want to forgive it."
    return " ".join(sentences) + advice if sentences else ""
