"""Chapter 15 in real JupyterLab: upload, paste, path and download."""

import csv

from playwright.sync_api import expect

from tools.browser import run_all

GOOD = (
    "Rain at home\n\ndate;<b>rain</b>\n13.01.2024;0,5\n14.01.2024;M\n15.01.2024;0\n16.01.2024;T\n"
)


def test_data_come_in_and_curves_go_out(open_chapter, lab, tmp_path):
    page = open_chapter("15_your_own_data.ipynb")
    tool = run_all(page, 3)[0]
    sentence = tool.locator(".momentum-sentence")
    download = tool.get_by_role("button", name="Download the curves")

    def upload(name, content):
        (tmp_path / name).write_bytes(content)
        with page.expect_file_chooser() as chooser:
            tool.get_by_role("button", name="Upload a file").click()
        chooser.value.set_files(tmp_path / name)

    upload("good.csv", GOOD.encode("utf-16"))
    expect(tool).to_contain_text("good.csv: 3 outcomes, 1 of them 1; 1 row skipped")
    expect(tool.locator("th", has_text="<b>rain</b>")).to_have_count(1)
    with page.expect_download() as saving:
        download.click()
    with open(saving.value.path(), encoding="utf-8") as file:
        rows = [(row["row"], float(row["total: rich"])) for row in csv.DictReader(file)]
    assert rows == [("4", 1), ("6", 3), ("7", 4)]

    upload("bad.csv", b"wet\nyes\nno\nperhaps\n")
    expect(sentence).to_contain_text("Row 4 has “perhaps”")
    expect(download).to_be_disabled()
    expect(sentence).to_be_hidden()  # the problem is shown once, above the models
    tool.get_by_label("“perhaps” stands for", exact=True).select_option(label="0")
    expect(tool).to_contain_text("bad.csv: 3 outcomes, 1 of them 1")
    expect(sentence).to_be_visible()

    upload("large.csv", b"1\n" * 5_500_000)
    expect(sentence).to_contain_text("path field")
    upload("bad.csv", b"wet\nyes\nno\n")  # mended, under the same name
    expect(tool).to_contain_text("bad.csv: 2 outcomes")

    upload("just fits.csv", (b"1," + b"x" * 997 + b"\n") * 10_000)
    expect(tool).to_contain_text("just fits.csv: 10,000 outcomes")

    tool.get_by_label("paste").press_sequentially("H T T H H")
    tool.get_by_role("button", name="Read pasted").click()
    expect(tool).to_contain_text("What you pasted: 5 outcomes, 3 of them 1")

    (lab.folder / "two.csv").write_text("a,b\n1,0\n1,0\n1,1\n")
    tool.get_by_label("path").press_sequentially("two.csv")
    tool.get_by_label("path").press("Enter")
    expect(sentence).to_contain_text("Choose the column: “a” or “b”")
    tool.get_by_label("outcome", exact=True).select_option(label="b")
    expect(tool).to_contain_text("two.csv: 3 outcomes, 1 of them 1")
    expect(download).to_be_enabled()
    expect(tool.locator(".momentum-error")).to_be_empty()
