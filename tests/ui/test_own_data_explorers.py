"""The explorers for the reader's own data, driven from the kernel's side."""

import csv
import io
import json

import numpy as np
import openpyxl
import pytest

import momentum_lib as ml
from momentum_lib import ui
from momentum_lib.analysis.chance import Yardsticks
from momentum_lib.analysis.contest import run_contest
from momentum_lib.ui.own_data.verdict import verdict

RAIN = b"date,rain\n2024-01-02,0\n2024-01-01,2.5\n2024-01-03,M\n2024-02-04,1\n"
LOG = b"wet,a,b,c\nyes,60,70,50\nno,40,,50\nyes,30,0,50\nno,20,10,50\n"


@pytest.fixture
def outcomes():
    return ui.OutcomeExplorer(ui.Source("example", RAIN), "rain")


def upload(explorer, content, name="mine.csv"):
    explorer.widgets["source"].receive({"name": name, "size": len(content)}, [content])
    assert explorer.error is None
    return explorer.plot.sentence


def choose(explorer, name, option):
    explorer.widgets[name].menu.value = option
    assert explorer.error is None
    return explorer.plot.sentence


def downloaded(explorer):
    return list(csv.DictReader(io.StringIO(explorer.download.content())))


def test_it_shows_what_was_read_and_offers_month_and_weekday(outcomes):
    assert "3 outcomes, 2 of them 1; 1 row skipped" in outcomes.preview.value
    assert "Missing in “rain”: 1, first in row 4." in outcomes.preview.value
    assert "<td>3</td><td>1</td><td>1</td><td>2024-01-01</td>" in outcomes.preview.value
    assert {"learner per month", "learner per weekday"} <= set(
        outcomes.widgets["rich"].menu.options
    )
    rows = downloaded(outcomes)
    assert [row["row"] for row in rows] == ["3", "2", "5"]
    assert [float(row["total: rich"]) for row in rows] == [1, 3, 4]
    assert "<td>rich: learner</td><td>4.00</td>" in outcomes.totals.value


def test_a_bad_file_leaves_no_old_result_and_reset_brings_the_example_back(outcomes):
    start = outcomes.plot.sentence
    assert upload(outcomes, b"wet\n1\nperhaps\n0").startswith("Row 3 has “perhaps”")
    assert outcomes.download.disabled and not outcomes.totals.value and not outcomes.plot.panels
    outcomes.buttons["Reset"].click()
    assert outcomes.plot.sentence == start and not outcomes.download.disabled


def test_each_doubt_can_be_settled_from_a_menu(outcomes):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append([1])
    sheet = book.create_sheet("games")
    for row in [
        ["day", "won", "goals", "at"],
        ["01/02/2024", 1, 3, "home"],
        ["02/01/2024", 0, 0, "away"],
    ]:
        sheet.append(row)
    book.save(content)
    assert "several sheets" in upload(outcomes, content.getvalue())
    assert "“won” or “goals”" in choose(outcomes, "sheet", "games")
    assert "day first or month first" in choose(outcomes, "column", "won")
    choose(outcomes, "date_order", "day first")
    choose(outcomes, "context", "at")
    assert "rich: learner per context" in outcomes.totals.value
    assert [(r["row"], r["total: rich"]) for r in downloaded(outcomes)] == [
        ("3", "1.0"),
        ("2", "2.0"),
    ]


def test_a_new_file_is_not_read_with_the_last_files_settings(outcomes):
    outcomes.set(threshold=1.0, dates="(none: oldest row on top)", meanings=(("0", 1),))
    upload(outcomes, b"date,wet\n2024-01-03,1\n2024-01-02,0\n2024-01-01,0")
    assert "3 outcomes, 1 of them 1" in outcomes.preview.value
    assert [row["row"] for row in downloaded(outcomes)] == ["4", "3", "2"]
    assert "Choose the column" in upload(outcomes, b"rain,snow\n1,0\n0,0")


def test_ticks_and_blanks_are_settled_from_menus(outcomes):
    sheet = "day,ran\n" + "".join(f"{i}-Feb,{'x' * (i > 8)}\n" for i in range(12, 0, -1))
    menus = outcomes.widgets["meanings"]
    assert "Say what “x” stands for" in upload(outcomes, sheet.encode())
    menus.menus["x"].value = 1
    assert "Say what an empty cell stands for" in outcomes.plot.sentence
    menus.menus[""].value = 0
    assert "oldest or the newest row" in outcomes.plot.sentence
    choose(outcomes, "dates", "(none: newest row on top)")
    assert "12 outcomes, 4 of them 1" in outcomes.preview.value
    assert downloaded(outcomes)[0]["row"] == "13"
    assert "Say what “x” stands for" in upload(outcomes, sheet.encode())
    assert [menu.value for menu in menus.children] == ["(choose)"]


def test_a_cell_in_a_menus_label_is_no_formula(outcomes):
    upload(outcomes, b"wet\nyes\nno\n$x$")
    assert "$" not in outcomes.widgets["meanings"].menus["$x$"].description


def test_outcomes_that_are_all_the_same_get_no_verdict(outcomes):
    assert "a threshold that some" in upload(outcomes, b"12.5 14 9 11 13 8 7.5 10 15 16")
    outcomes.set(threshold=11.0)
    assert "10 outcomes, 5 of them 1" in outcomes.preview.value and outcomes.contest


def test_the_rich_model_stays_the_richer_one(outcomes):
    choose(outcomes, "simple", "learner")
    assert "rich: learner per month" in outcomes.totals.value
    text = ui.TextExplorer(ui.Source("words", "Дождь идёт, I think".encode()))
    text.set(simple=2, rich=1)
    assert "higher order" in text.plot.sentence
    text.set(simple=0, alphabet="letters")
    assert "another alphabet" in text.plot.sentence


def test_bare_numbers_are_not_assumed_to_be_forecasts():
    explorer = ui.ForecastExplorer(ui.Source("log", LOG), "wet", ("a", "c", "b"))
    assert "“b” gave 0% to what happened in row 4" in explorer.plot.sentence
    assert "Choose the forecasters" in upload(explorer, b"won,heat,odds\nyes,61,1.25\nno,75,4")
    assert "looks like odds" in choose(explorer, "forecasts", ("odds",))
    explorer.set(scale="decimal odds")
    assert "<td>80%</td>" in explorer.preview.value
    assert explorer.contest.totals["simple"][-1] == pytest.approx(-np.log2(0.8 * 0.75))


def test_a_falling_lead_is_reported():
    assert "fallen from 9.00 bits at n = 1" in verdict(run_contest([1, 8], [10, 1]))


def test_a_path_is_read_afresh_each_time(outcomes, tmp_path):
    file, picker = tmp_path / "my rain.txt", outcomes.widgets["source"]
    picker.receive({"path": str(file)})
    assert outcomes.plot.sentence.startswith("There is no file at")
    file.write_text("H T T H")
    picker.receive({"path": f'"{file}"'})
    assert "4 outcomes" in outcomes.preview.value


def test_long_data_wait_for_the_button(outcomes):
    outcomes.live = 3
    assert "press Compare" in upload(outcomes, b"1 0 0 1")
    assert "4 outcomes" in outcomes.preview.value
    outcomes.widgets["run"].button.click()
    assert len(downloaded(outcomes)) == 4


@pytest.mark.parametrize("content", [b"1", b"0 0 0 0", b"rain\n", b"rain\nNA\n", b"\x00" * 9])
def test_tiny_and_empty_data_get_a_sentence(outcomes, content):
    assert upload(outcomes, content)


def test_a_wrong_zero_costs_inf_names_its_row_and_can_be_clipped():
    explorer = ui.ForecastExplorer(ui.Source("log", LOG), "wet", ("a", "b", "c"))
    assert explorer.plot.sentence.startswith("Cut short. “b” gave 0% to what happened in row 4.")
    assert "1 row skipped" in explorer.preview.value and "<td>inf</td>" in explorer.totals.value
    assert "Bayes over all 3 forecasters" in explorer.totals.value
    assert downloaded(explorer)[-1]["lead"] == ""
    explorer.set(clip=0.01)
    assert explorer.contest.totals["rich"][-1] == pytest.approx(-np.log2(0.7 * 0.01 * 0.9))
    assert "hance" in explorer.plot.sentence and "<td>inf" not in explorer.totals.value
    explorer.set(clip=0.0)
    assert "no gain to measure" in upload(explorer, b"wet,p,q\nno,1,1\nyes,.5,.5")


def test_users_words_are_never_markup_or_formulas():
    a, b = "<img src=x>", "=1+1"
    explorer = ui.ForecastExplorer(ui.Source("log", LOG), "wet", ("a", "b"))
    upload(explorer, f"wet,{a},{b},note\nyes,60%,0%,<b>\nno,40%,20%,@x".encode(), name="<i>.csv")
    page = explorer.preview.value + explorer.totals.value
    assert "&lt;img src=x&gt;" in explorer.totals.value and "&lt;b&gt;" in page
    assert not any(tag in page for tag in ("<img", "<b>", "<i>"))
    explorer.buttons["Pin"].click()
    assert not any(tag in json.dumps(explorer.screen.view["figure"]) for tag in ("<img", "<i>"))
    cells = [cell for row in csv.reader(io.StringIO(explorer.download.content())) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@", "-i"))]


def test_text_gives_the_same_result_however_it_was_saved():
    words = "Un été à Genève.\n" * 30
    explorer = ui.TextExplorer(ui.Source("words", words.encode()))
    text, start = ml.data.to_symbols(words, "used"), explorer.totals.value
    total = ml.markov(text.symbols, 2, len(text.alphabet)).sum()
    assert explorer.contest.totals["rich"][-1] == pytest.approx(total)
    for encoding in ("latin-1", "utf-16"):
        upload(explorer, words.replace("\n", "\r\n").encode(encoding))
        assert explorer.totals.value == start


@pytest.mark.parametrize(
    ("lead", "chance", "opening"),
    [
        ([-1, -2], 0, "No momentum here. "),
        ([1, 2], 0, "Not caught up yet. "),
        ([3, -1], 0, "Momentum. "),
        ([3, -1], 4, "Momentum. "),
        ([3, -1], 5, "No momentum here that chance"),
        ([9, -1, 1], 0, "Not caught up yet, or not for good. "),
        ([1, -1, 9], 0, "Not caught up yet, or not for good. "),
    ],
)
def test_verdicts(lead, chance, opening):
    contest = run_contest(np.full(len(lead), 9), 9 + np.diff(lead, prepend=0))
    against = Yardsticks(chance=10.0 * (np.arange(100) < chance), shuffled=np.full(100, 10.0))
    assert verdict(contest, against).startswith(opening)
