"""The same table as people save it gives the same outcomes, or a message that names the cause."""

import datetime
import io
import subprocess
import sys

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from momentum_lib.data import read_outcomes, read_table, read_text
from momentum_lib.data.reading import files, rows, table

CLEAN = """date,place,rain
2024-01-13,Zürich,0
2024-01-14,Zürich,1.5
2024-01-15,Genève,
2024-01-16,Zürich,0.25
2024-01-17,Genève,0
"""
HEADER, BODY = CLEAN.split("\n", 1)
SEMICOLONS = CLEAN.replace(",", ";")
WEATHER_SERVICE = """FREE TO USE, WITH CREDIT

STN      = station
YYYYMMDD = date (year, month, day)
           1                  1 cm

# STN,YYYYMMDD,   RD,   SX,

  342,20240101,    0,     ,
  342,20240102,   95,     ,
  342,20240103,     ,    0,
  342,20240104,    3,    0,
"""


def each_line(change):
    return "".join(change(line) + "\n" for line in CLEAN.splitlines())


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


FORMS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": SEMICOLONS.replace(".", ","),
    "decimal commas and tabs": CLEAN.replace(",", "\t").replace(".", ","),
    "quoted decimal commas": CLEAN.replace("1.5", '"1,5"').replace("0.25", '"0,25"'),
    "title": "Rain, Switzerland, 2024\n\n" + CLEAN,
    "title with other separators": "Rain, by day, in mm\n" + SEMICOLONS,
    "padded title": "Rain,,\n,,\n" + CLEAN,
    "year as title": "2024\n" + CLEAN,
    "export details": "Station,342\nExported,2024-02-01\n\n" + CLEAN,
    "a small table above": "lat,lon,height,zone\n47.4,8.5,408,1\n\n" + CLEAN,
    "comments": f"# by hand; daily, at 8, in mm\n{HEADER}\n# new gauge, 2\n{BODY}# the end\n",
    "commented header": "# Rain\n# " + CLEAN,
    "tight commented header": "#" + CLEAN,
    "separator line": "sep=;\n" + SEMICOLONS,
    "code fence": f"```csv\n{CLEAN}```\n",
    "units": f"{HEADER}\nyyyy-mm-dd,,mm\n{BODY}",
    "groups above the names": "when,what,\n" + CLEAN,
    "total": CLEAN + "Total,,1.75\n",
    "footer": CLEAN + ",,\nSource: my gauge,,\n",
    "newest first": "\n".join([HEADER, *BODY.splitlines()[::-1]]),
    "quotes": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "padding": each_line(lambda line: " " + line.replace(",", "  ,  ") + " "),
    "trailing separator": each_line(lambda line: line + ","),
    "trailing separator in the data only": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "short row": CLEAN.replace("Genève,\n", "Genève\n"),
    "empty rows": CLEAN.replace("\n", "\n\n  \n,,\n"),
    "capitals": CLEAN.upper(),
    "Windows": CLEAN.replace("\n", "\r\n"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "line break in a cell": CLEAN.replace("Genève", '"Ge,\nnève"'),
    "BOM": CLEAN.encode("utf-8-sig"),
    "Latin-1": CLEAN.encode("latin-1"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "xlsx": workbook(
        notes=[["Read me"], ["From my gauge"]],
        rain=[["Rain"], [], [None, "date", "place", "rain"]]
        + [
            [None, datetime.date(2024, 1, 13 + i), place, mm]
            for i, (place, mm) in enumerate(zip("ZZGZG", [0, 1.5, None, 0.25, 0], strict=True))
        ],
    ),
}


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_series(form):
    series = read_outcomes(as_bytes(FORMS[form]), "rain", dates="date", context="place")
    assert (series.values.tolist(), series.skipped) == ([0, 1, 1, 0], 1)
    assert (series.context == series.context[0]).tolist() == [True, True, True, False]
    assert series.weekday.tolist() == [5, 6, 1, 2]
    assert read_outcomes(as_bytes(FORMS[form]), threshold=1).values.tolist() == [0, 1, 0, 0]


@pytest.mark.parametrize(
    ("text", "values", "skipped"),
    [
        ("1\n0\n1\n", [1, 0, 1], 0),
        ("y\n1\n0\n", [1, 0], 0),
        ("heads\nH\nT\n", [1, 0], 0),
        ("H\nT\nT\n", [1, 0, 0], 0),
        ("T\nH\nH\n", [0, 1, 1], 0),
        ("Y\nN\nN\n", [1, 0, 0], 0),
        ("NA\n1\n0\n", [1, 0], 1),
        ("rain\nNA\nM\n1\n", [1], 2),
        ('rain\n1\n""\n\n0\n', [1, 0], 1),
        ("My rain, by day\nrain\n1\n0\n", [1, 0], 0),
        ("# from my gauge\n1\n0\n", [1, 0], 0),
        ("rain\n0,0\n0,5\n2,0\n", [0, 1, 1], 0),
        ("Regen in mm\n0,0\n0,5\n0,0\n", [0, 1, 0], 0),
        ("0\n0,5\nNA\n0\n", [0, 1, 0], 1),
        (",wet\n0,1\n1,0\n2,0\n3,1\n", [1, 0, 0, 1], 0),
        ("Mon,yes\nTue,no\n", [1, 0], 0),
        ("Mon,NA\nTue,no\nWed,yes\n", [0, 1], 1),
        ("date,T\n2024-01-01,3\n2024-01-02,-1\n", [1, 0], 0),
        ("date,2024\n2024-01-01,3\n2024-01-02,0\n", [1, 0], 0),
        ("tag,wet\n#1,1\n#2,0\n", [1, 0], 0),
        ("rain\n", [], 0),
        ("1, 0, 1", [1, 0, 1], 0),
        ("1,0,0,", [1, 0, 0], 0),
        ("[1 0 1]", [1, 0, 1], 0),
        ("0110", [0, 1, 1, 0], 0),
        ("1111100000\n01", [1] * 5 + [0] * 6 + [1], 0),
        ("10\n0\n11\n", [1, 0, 1], 0),
        ("HTT\nH", [1, 0, 0, 1], 0),
        ("yes no NA yes", [1, 0, 1], 1),
        ("0,5; 0; 2", [1, 0, 1], 0),
        ("H T T\nH H", [1, 0, 0, 1, 1], 0),
        ("['H', 'T', 'T']", [1, 0, 0], 0),
        ("My flips: H T T", [1, 0, 0], 0),
        ("H-T-T", [1, 0, 0], 0),
        ("Heads, Tails, Tails.", [1, 0, 0], 0),
        ("WWLW", [1, 1, 0, 1], 0),
        ("Sport\nja\nnein", [1, 0], 0),
        ("1 200\n1 300\n0", [1, 1, 0], 0),
        ("place,Market 1\nMarket 2,1\nMarket 3,0", [1, 0], 0),
    ],
)
def test_small_files_and_pasted_outcomes(text, values, skipped):
    series = read_outcomes(text.encode())
    assert (series.values.tolist(), series.skipped) == (values, skipped)


def test_a_weather_service_file_with_its_preamble():
    series = read_outcomes(WEATHER_SERVICE.encode(), "rd", dates="yyyymmdd")
    assert (series.values.tolist(), series.rows.tolist()) == ([0, 1, 1], [9, 10, 12])
    with pytest.raises(ValueError, match="“STN”, “RD” or “SX”"):
        read_outcomes(WEATHER_SERVICE.encode())


def test_what_is_left_out_is_reported():
    notes = read_table(f"Rain\n{HEADER}\n\n# moved\n{BODY}Total,,2".encode()).notes
    assert notes == (
        "The header is row 2.",
        "Lines of titles, comments or units left out: 1.",
        "Empty rows left out: 1.",
        "Comments among the data left out: 1.",
        "Row 10 sums up the others, and is left out.",
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("\n ,, \n", "empty"),
        ("date,rain\n", "no rows"),
        ("rain\noops\n1\n0\n", "row 2 has “oops”"),
        ("1\n0\noops\n1\n", "row 3 has “oops”"),
        ("day,wet\nMon,oops\nTue,no\nWed,yes\n", "row 2 has “oops”"),
        ("2024-01-01,oops\n2024-01-02,1\n2024-01-03,0\n", "row 1 has “oops”"),
        ("date,rain\n2024-01-01,oops\n2024-01-02,1\n2024-01-03,0", "row 2 has “oops”"),
        ("rain\n1\n#DIV/0!\n0\n", "row 3 has “#DIV/0!”"),
        ("weather\nsun\nrain\n", "row 2 has “sun”"),
        ("date,rain\n2024-01-01,0\n2024-01-02,0,5\n", "row 3 has more cells"),
        ("date,rain,\n2024-01-01,0,\n2024-01-02,0,5,\n", "row 3 has more cells"),
        ('rain,note\n0,a\n1,"about\n0,b\n', "row 3 opens a quote"),
        ('rain,note\n0,a\n1,"about\n' + "0,b\n" * 50_000, "row 3 opens a quote"),
        ("1,0\n0,1\n", "“column 1” or “column 2”"),
        ("My two coins\n1,0\n0,1\n", "“column 1” or “column 2”"),
        ("1 0\n0 1\n", "row 1 has “1 0”"),
        ("date  rain\n2024-01-01  0\n2024-01-02  1.5", "spaces do not separate columns"),
        ("rain\n" + "".join(f"{i}.5 mm\n" for i in range(20)), "row 2 .*no unit"),
        (CLEAN.encode("utf-16-le"), "byte-order mark"),
        (bytes(range(256)), "not text"),
        (b"PK\x03\x04 and no more", "not an xlsx"),
        (FORMS["xlsx"][:-300], "not an xlsx"),
        (workbook(a=[[1]], b=[[0]]), "several sheets.*“a” or “b”"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_doubtful_file_is_refused_with_the_cause(content, message):
    with pytest.raises(ValueError, match=message):
        read_outcomes(as_bytes(content))


def test_choosing_a_sheet_and_a_column():
    book = workbook(a=[["wet"], [True]], b=[["wet", "wet"], [False, True]])
    assert read_outcomes(book, sheet="a").values.tolist() == [1]
    assert read_outcomes(book, "wet (column 1)", sheet="b").values.tolist() == [0]
    with pytest.raises(ValueError, match="several columns are called “wet”"):
        read_outcomes(book, "wet", sheet="b")
    with pytest.raises(ValueError, match=r"no column “snow”.*“date”, “place” or “rain”"):
        read_outcomes(CLEAN.encode(), "snow")


def test_paths(tmp_path):
    file = tmp_path / "pluie d'été.CSV"
    file.write_text(CLEAN, encoding="utf-8")
    assert read_outcomes(file).skipped == read_outcomes(str(file)).skipped == 1
    for wrong in (tmp_path, tmp_path / "other.csv"):
        with pytest.raises(ValueError, match="there is no file"):
            read_outcomes(wrong)


def test_limits(tmp_path, monkeypatch):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    for read in (read_outcomes, read_text):
        with pytest.raises(ValueError, match=r"100\.0 MB, and the limit is"):
            read(tmp_path / "large")
    with pytest.raises(ValueError, match="limit is 6 MB"):
        read_text(b"a" * (files.MAX_TEXT_BYTES + 1))
    with pytest.raises(ValueError, match="limit is 2,000,000"):
        read_table(b"1\n" * (rows.MAX_ROWS + 2))
    monkeypatch.setattr(table, "MAX_CELLS", 10)
    with pytest.raises(ValueError, match="10 cells"):
        read_table(CLEAN.encode())


def test_row_numbers_stay_right_in_a_long_file():
    with pytest.raises(ValueError, match="row 5,002 has “x”"):
        read_outcomes(b"wet\n" + b"1\n0\n" * 2500 + b"x\n")


@pytest.mark.parametrize(
    "content",
    [
        ("Don’t go, it’s late. " * 5).encode("mac_roman"),
        ("Дождь идёт весь день. " * 5).encode("cp1251"),
        rb"{\rtf1\ansi Rain}",
        FORMS["xlsx"],
    ],
    ids=["Mac Roman", "Windows-1251", "RTF", "zip"],
)
def test_text_that_would_be_misread_is_refused(content):
    with pytest.raises(ValueError, match="Save it again as plain text"):
        read_text(content)


@given(st.lists(st.sampled_from([*"ab \n,£“”€", "été", "año"])).map(lambda s: "Le " + "".join(s)))
def test_text_is_the_same_in_every_encoding_and_with_every_line_end(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        for end in ("\n", "\r\n", "\r"):
            assert read_text(text.replace("\n", end).encode(encoding)) == text


def test_accents_may_be_stored_apart():
    assert read_text("cafe\u0301".encode()) == "café"


@given(st.lists(st.sampled_from([*'01,;\t\n\n"#TH .', "wet", "NA", "2024-01-31"]), max_size=25))
def test_any_scrap_gives_outcomes_or_a_value_error(pieces):
    try:
        series = read_outcomes("".join(pieces).encode())
    except ValueError as error:
        assert any(word in str(error) for word in ("row", "column", "empty"))
    else:
        assert set(series.values) <= {0, 1} and len(series.values) == len(series.rows)


def test_importing_the_library_loads_no_heavy_package():
    heavy = "{'pandas', 'plotly', 'openpyxl', 'bs4'}"
    code = f"import sys, momentum_lib; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
