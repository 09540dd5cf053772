"""What cells mean: as outcomes, contexts, dates and forecasts."""

import pytest

from momentum_lib.data import read_outcomes


def read(cells, role=None, **options):
    """`cells` are parted by |. They are the outcomes, or else stand beside outcomes."""
    lines = (f"{cell};1" for cell in cells.split("|"))
    content = "\n".join(["it;wet", *lines]).encode()
    return read_outcomes(
        content, "wet" if role else "it", **options, **({role: "it"} if role else {})
    )


@pytest.mark.parametrize(
    ("cells", "threshold", "values"),
    [
        ("1|0|1.0", 0, [1, 0, 1]),
        ("Yes|NO|yes", 0, [1, 0, 1]),
        ("TRUE|false|T", 0, [1, 0, 1]),
        ("h|T|t", 0, [1, 0, 0]),
        ("F|T|t", 0, [0, 1, 1]),
        ("yes|no|no|1|0", 0, [1, 0, 0, 1, 0]),
        ("0.3|T|0", 0, [1, 0, 0]),
        ("2.5|2.6|-3|1e1", 2.5, [0, 1, 0, 1]),
        ("−1|T|−3", -2, [1, 1, 0]),
        ("1.234,5|999,5", 1000, [1, 0]),
        ("1,234.5|999.5", 1000, [1, 0]),
        ("1\xa0234,5|2", 1000, [1, 0]),
        ("1,234|0,5", 2, [0, 0]),
        ("1,234|0", 0, [1, 0]),
    ],
)
def test_outcomes(cells, threshold, values):
    assert read(cells, threshold=threshold).values.tolist() == values


@pytest.mark.parametrize(
    "missing", ["", "M", "m", "NA", "n/a", "-999", "−9999", "-999.0", "-999,0"]
)
@pytest.mark.parametrize("cells", ["1|{}|0", "yes|{}|no", "0,5|{}|0", "H|{}|T"])
def test_missing_values_are_skipped_and_counted(cells, missing):
    series = read(cells.format(missing))
    assert (series.values.tolist(), series.skipped, series.rows.tolist()) == ([1, 0], 1, [2, 4])


@pytest.mark.parametrize(
    ("cells", "threshold", "message"),
    [
        ("T|T", 0, "row 2 .*tails, true or a trace"),
        ("H|F|T", 0, "row 4 .*tails, true or a trace"),
        ("yes|no|T", 0, "row 4 .*tails, true or a trace"),
        ("yes|no|maybe", 0, "row 4 has “maybe”"),
        ("yes|no|2", 0, "row 4 has “2”"),
        ("1.5|2|no", 0, "row 4 has “no”"),
        ("1|inf|0", 0, "row 3 has “inf”"),
        ("1|-999.9|0", 0, "row 3 .*code for a missing value"),
        ("1.5|2,5", 0, "row 3 has “2,5”.*row 2 has “1.5”"),
        ("0|1,234", 2, "row 3 .*thousands"),
        ("0|1.234", 2, "row 3 .*thousands"),
        ("0|1", float("nan"), "threshold is nan"),
    ],
)
def test_doubtful_outcomes_are_refused(cells, threshold, message):
    with pytest.raises(ValueError, match=message):
        read(cells, threshold=threshold)


def test_contexts():
    assert read("North|south|NORTH|M|", "context").context.tolist() == [0, 1, 0]
    assert read("F|M|NA|m", "context").context.tolist() == [0, 1, 1]


@pytest.mark.parametrize(
    "cells",
    [
        "2024-05-13|2024-06-02|2023-12-31",
        "20240513|20240602|20231231",
        "2024/05/13|2024/06/02|2023/12/31",
        "13/05/2024|02/06/2024|31/12/2023",
        "5/13/2024|6/2/2024|12/31/2023",
        "5/13/24 8:00|6/2/24 17:30|12/31/23 0:00",
        "13.05.2024|2.6.2024|31.12.2023",
        "13 May 2024|2 JUN 2024|31 dec 2023",
        "May 13, 2024|June 2, 2024|December 31, 2023",
        "2024-05-13T00:30+02:00|2024-06-02T23:30-08:00|2023-12-31T23:00Z",
    ],
)
def test_dates_order_the_rows_and_give_month_and_weekday(cells):
    series = read(cells + "|NA", "dates")
    assert (series.rows.tolist(), series.skipped) == ([4, 2, 3], 1)
    assert (series.month.tolist(), series.weekday.tolist()) == ([12, 5, 6], [6, 0, 6])


def test_rows_of_one_date_keep_their_order():
    assert read("2024-01-02|2024-01-01|2024-01-02|2024-01-01", "dates").rows.tolist() == [
        3,
        5,
        2,
        4,
    ]


def test_dates_that_read_both_ways_need_a_choice():
    cells = "01/01/2024|01/02/2024"
    with pytest.raises(ValueError, match=r"row 3 .*day first or month first"):
        read(cells, "dates")
    assert read(cells, "dates", date_order="day first").month.tolist() == [1, 2]
    assert read(cells, "dates", date_order="month first").month.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("2024-02-28|2024-02-30", "row 3 has “2024-02-30”"),
        ("13/01/2024|01/13/2024", "row 3 has “01/13/2024”"),
        ("45300|45301", "row 2 has “45300”"),
        ("2023|2024", "row 2 has “2023”"),
        ("2024-01-01|today", "row 3 has “today”"),
        ("1/31/52|1/31/70", "row 2 .*century"),
    ],
)
def test_doubtful_dates_are_refused(cells, message):
    with pytest.raises(ValueError, match=message):
        read(cells, "dates")


@pytest.mark.parametrize("cells", ["0.25|1|0", "0,25|1|0", "25|100|0", "25%|100 %|0%", "25%|100|0"])
def test_forecasts_are_probabilities_or_percentages(cells):
    assert read(cells, "forecasts").forecasts["it"].tolist() == [0.25, 1, 0]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("0.2|0.3|1.5", "row 4 .*one scale"),
        ("20|130", "row 3 .*from 0 to 100"),
        ("0.2|-0.1", "row 3 .*not a probability"),
        ("0.2|0.4|likely", "row 4 has “likely”"),
    ],
)
def test_doubtful_forecasts_are_refused(cells, message):
    with pytest.raises(ValueError, match=message):
        read(cells, "forecasts")


def test_a_lone_1_beside_percentages_needs_a_choice():
    content = b"wet,a,b\nyes,40,1\nno,10,0\n"
    with pytest.raises(ValueError, match="1% or 100%"):
        read_outcomes(content, forecasts=["a", "b"])
    series = read_outcomes(content, forecasts=["a", "b"], scale="percentages")
    assert series.forecasts["b"][0] == 0.01


def test_a_row_missing_in_one_forecaster_is_dropped_for_all():
    series = read_outcomes(
        b"wet,a,b\n1,10,.1\n0,,.2\n1,30,NA\n,40,.4\n0,50,.5", forecasts=["A", "b"]
    )
    assert (series.values.tolist(), series.skipped) == ([1, 0], 3)
    assert [p.tolist() for p in series.forecasts.values()] == [[0.1, 0.5], [0.1, 0.5]]


def test_the_outcome_cannot_forecast_itself():
    with pytest.raises(ValueError, match="another role"):
        read_outcomes(b"wet\n1\n0", "wet", forecasts=["wet"])
