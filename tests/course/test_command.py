"""momentum-course, up to the point where it starts Jupyter."""

from urllib.parse import parse_qs, urlsplit

import pytest

from momentum_lib import cli
from momentum_lib.course.binder import binder_links
from momentum_lib.course.chapters import chapters


@pytest.fixture
def served(tmp_path, monkeypatch):
    calls = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "_serve", lambda *call: calls.append(call))
    return calls


def test_it_adds_what_is_missing_and_never_overwrites(tmp_path, served):
    cli.main([])
    edited, deleted, *_ = (tmp_path / "my-course" / path.name for path in chapters())
    edited.write_text("my work")
    deleted.unlink()
    cli.main([])
    assert edited.read_text() == "my work"
    assert deleted.read_bytes() == chapters()[1].read_bytes()


@pytest.mark.parametrize(
    "argv", [["my é", "--no-browser", "--port", "8890"], ["--no-browser", "--port", "8890", "my é"]]
)
def test_options_reach_jupyter_from_either_side_of_the_folder(tmp_path, served, argv):
    cli.main(argv)
    first = tmp_path / "my é" / "00_start_here.ipynb"
    assert served == [("lab/tree", first, ["--no-browser", "--port", "8890"])]


@pytest.mark.parametrize("chapter", ["5", "05", "05_momentum_phenomenon"])
def test_present_finds_a_chapter_in_the_readers_copy(tmp_path, served, chapter):
    cli.main(["present", chapter])
    assert served == [("voila/render", tmp_path / "my-course/05_momentum_phenomenon.ipynb", [])]


def test_present_takes_a_path(tmp_path, served):
    (tmp_path / "mine.ipynb").touch()
    cli.main(["present", "mine.ipynb"])
    assert served == [("voila/render", tmp_path / "mine.ipynb", [])]


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["present", "99"], "'99' is neither"),
        (["one", "two"], "ways to use"),
        (["links"], "ways to use"),
        (["links", "my fork"], "is not like"),
        (["links", "https://github.com/OWNER"], "is not like"),
        (["links", "https://secret@github.com/OWNER/REPO"], "token"),
        (["a file"], "a file"),
    ],
)
def test_mistakes_get_a_message_and_leave_nothing_behind(tmp_path, served, argv, message):
    (tmp_path / "a file").touch()
    with pytest.raises(SystemExit, match=message):
        cli.main(argv)
    assert not served and [path.name for path in tmp_path.iterdir()] == ["a file"]


def test_links_gives_both_views_of_every_chapter(capsys):
    cli.main(["links", "https://github.com/OWNER/REPO"])
    urls = [word for word in capsys.readouterr().out.split() if word.startswith("https:")]
    assert [parse_qs(urlsplit(url).query)["urlpath"][0] for url in urls] == [
        f"{view}/notebooks/{path.name}"
        for path in chapters()
        for view in ("lab/tree", "voila/render")
    ]


@pytest.mark.parametrize(
    ("repository", "ref", "spec"),
    [
        ("https://github.com/a/b.git", None, "gh/a/b/HEAD"),
        ("https://www.github.com/a/b/", "v1", "gh/a/b/v1"),
        ("https://github.com/a/b/tree/class/2027", None, "gh/a/b/class%2F2027"),
        ("ssh://git@gitlab.com/a/b/c.git", None, "gl/a%2Fb%2Fc/HEAD"),
        ("https://example.org/a/b.git", None, "git/https%3A%2F%2Fexample.org%2Fa%2Fb.git/HEAD"),
    ],
)
def test_addresses_as_people_copy_them(repository, ref, spec):
    assert urlsplit(binder_links(repository, "x.ipynb", ref)["JupyterLab"]).path == f"/v2/{spec}"
