import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import yaml
from packaging.requirements import Requirement

from momentum_lib.course.chapters import chapters

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def conda_file(name):
    *packages, pip = yaml.safe_load((ROOT / name).read_text(encoding="utf-8"))["dependencies"]
    return [package for package in packages if package != "pip"], pip["pip"]


def python(*arguments, **options):
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_conda_route_has_the_projects_dependencies():
    (_, *packages), pip = conda_file("environment.yml")
    assert (packages, pip) == (PROJECT["dependencies"], ["-e ."])


def test_binder_pins_python_and_each_dependency_to_a_version_that_fits():
    packages, pip = conda_file("binder/environment.yml")
    pins = dict(re.fullmatch(r"([\w-]+)=([\d.]+)", package).groups() for package in packages)
    needs = [f"python{PROJECT['requires-python']}", *PROJECT["dependencies"]]
    assert list(pins) == [Requirement(need).name for need in needs] and pip == ["-e .."]
    assert all(pins[need.name] in need.specifier for need in map(Requirement, needs))


def test_importing_the_library_loads_no_heavy_package():
    loaded = python("-c", "import sys, momentum_lib; print(*sys.modules)").split()
    assert not {"plotly", "pandas", "ipywidgets", "momentum_lib.ui"} & set(loaded)


def test_a_wheel_carries_the_course_and_a_copied_chapter_runs(tmp_path):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    site, wheel = tmp_path / "site", next(tmp_path.glob("*.whl"))
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    script = """
from pathlib import Path
import nbclient, nbformat
from momentum_lib.course.chapters import copy_chapters
chapter = nbformat.read(copy_chapters(Path("any folder"))[0], 4)
chapter.cells.append(nbformat.v4.new_code_cell("print(ml.__file__)"))
print(nbclient.execute(chapter, cwd="any folder").cells[-1].outputs[0].text)
"""
    library = python("-c", script, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})
    assert Path(library.strip()).is_relative_to(site)
    assert sorted(os.listdir(tmp_path / "any folder")) == [path.name for path in chapters()]
    assert (site / "share/jupyter/voila/templates/momentum-projector/index.html.j2").is_file()
