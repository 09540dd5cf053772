"""Files that could pass for something else give the right series, or a question."""

import datetime

import pytest

from momentum_lib.data import read_outcomes

DAYS = [datetime.date(2023, 12, 20) + datetime.timedelta(i) for i in range(16)]
WET = [1, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0]


def newest_first(header, form):
    rows = [f"{form.format(d=d, i=i + 1)};{WET[i]}" for i, d in enumerate(DAYS)]
    return "\n".join([f"{header};wet", *rows[::-1]]).encode()


def beside_labels(cells):
    return "\n".join(["who;it", *(f"me;{cell}" for cell in cells)]).encode()


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("when", "{d}"),
        ("when", "{d:%A, %B} {d.day}, {d.year}"),
        ("when", "{d:%a %d/%m/%Y}"),
        ("when", "Mo., {d:%d.%m.%Y}"),
        ("when", "{d.day}th {d:%B %Y}"),
        ("when", "{d:%Y/%m/%d} 9:15:02 PM GMT+1"),
        ("when", "{d:%Y-%b-%d}"),
        ("when", "{d}T08:00:00"),
        ("Year;Month;Day", "{d.year};{d.month};{d.day}"),
        ("day;month;year", "{d.day};{d:%b};{d.year}"),
    ],
)
def test_dates_order_the_rows_without_being_named(header, form):
    series = read_outcomes(newest_first(header, form))
    assert series.values.tolist() == WET
    assert series.dates.astype("M8[D]").tolist() == DAYS


@pytest.mark.parametrize(
    ("header", "form", "cause"),
    [
        ("when", "{d.day}-{d:%b}", "day, month and year"),
        ("Date", "{d.day}/{d.month}", "day, month and year"),
        ("when", "{i} okt 2023", "in English"),
        ("when;edited", "{d};{d}", "“when” or “edited”"),
        ("Date", "453{i:02}", "Format the column as dates"),
        ("game", "{i}", "“game” counts down"),
    ],
)
def test_an_order_that_cannot_be_read_is_asked_for(header, form, cause):
    content = newest_first(header, form)
    with pytest.raises(ValueError, match=f"{cause}.*newest row is on top"):
        read_outcomes(content, "wet")
    assert read_outcomes(content, "wet", newest_first=True).values.tolist() == WET
    assert read_outcomes(content, "wet", newest_first=False).values.tolist() == WET[::-1]


def test_rows_of_one_date_run_backwards_if_the_file_does():
    assert read_outcomes(newest_first("month", "{d:%Y-%m}")).values.tolist() == WET


def test_dates_that_read_both_ways_may_still_settle_the_order():
    series = read_outcomes(b"date,wet\n02/01/2024,0\n01/01/2024,1")
    assert (series.values.tolist(), series.dates) == ([1, 0], None)
    with pytest.raises(ValueError, match="day first or month first"):
        read_outcomes(b"date,wet\n02/01/2024,0\n01/02/2024,1")


@pytest.mark.parametrize("code", ["-99.9", "999.9", "9999", "-99", "99.99", "-1", "-"])
def test_a_code_among_amounts_is_asked_about(code):
    content = beside_labels([code, *(wet * (i + 1.5) for i, wet in enumerate(WET)), code])
    with pytest.raises(ValueError, match=f"row 2 .*Say what “{code}” stands for"):
        read_outcomes(content)
    series = read_outcomes(content, meanings={code: None})
    assert (series.values.tolist(), series.skipped) == (WET, 2)


@pytest.mark.parametrize(
    "amounts",
    [[0, 40, 85, 99], [-1, 1, 1, -1], [-3, -1, 0, 2], [-0.4, 0, 1.2, 3], [-99, -80, 5, 60]],
)
def test_ordinary_amounts_are_not_taken_for_codes(amounts):
    series = read_outcomes(beside_labels(amounts * 4))
    assert series.values.tolist() == [amount > 0 for amount in amounts * 4]


@pytest.mark.parametrize(
    ("one", "zero", "meanings"),
    [
        ("1", "", {"": 0}),
        ("x", "", {"X": 1, "": 0}),
        ("1", "2", {"1": 1, "2": 0}),
        ("W", "D", {"D": 0}),
        ("sun", "rain", {"sun": 1, "rain": 0}),
    ],
)
def test_other_ways_to_write_two_outcomes_need_their_meaning(one, zero, meanings):
    content = beside_labels(one if wet else zero for wet in WET)
    with pytest.raises(ValueError, match="stands for"):
        read_outcomes(content, "it")
    assert read_outcomes(content, "it", meanings=meanings).values.tolist() == WET


def test_every_code_needs_its_meaning():
    with pytest.raises(ValueError, match="what “2” stands for"):
        read_outcomes(beside_labels(2 - wet for wet in WET), meanings={"1": 1})


def test_labels_without_a_header_keep_their_first_row():
    series = read_outcomes(b"win\nloss\nwin", meanings={"win": 1, "loss": 0})
    assert series.values.tolist() == [1, 0, 1]


def test_running_numbers_are_not_taken_for_the_outcome():
    assert read_outcomes(b"date,wet\n45300,1\n45307,0").values.tolist() == [1, 0]
    assert read_outcomes(b"game,won\n7,1\n8,0\n9,0\n10,1").values.tolist() == [1, 0, 0, 1]


def test_a_venue_is_not_taken_for_the_result():
    with pytest.raises(ValueError, match="“venue” or “result”"):
        read_outcomes(b"venue,result\nH,W\nA,L\nH,L")


def test_decimal_commas_without_a_header_are_offered_as_one_column():
    content, whole = b"0,0\n10,9\n0,8", "one column with decimal commas"
    with pytest.raises(ValueError, match=whole):
        read_outcomes(content)
    assert read_outcomes(content, whole).values.tolist() == [0, 1, 1]


def test_odds_and_mixed_scales_are_not_taken_for_percentages():
    odds = b"won,a\nyes,1.25\nno,4.00"
    with pytest.raises(ValueError, match="looks like odds"):
        read_outcomes(odds, forecasts="a")
    series = read_outcomes(odds, forecasts="a", scale="decimal odds")
    assert series.forecasts["a"].tolist() == [0.8, 0.25]
    with pytest.raises(ValueError, match=r"row 4 has “0.46”.*one scale"):
        read_outcomes(b"won,a\nyes,46\nno,30\nno,0.46", forecasts="a")
