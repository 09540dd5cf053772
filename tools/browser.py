"""Real JupyterLab in headless Chromium, with every address but this machine's blocked."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect, sync_playwright

PATIENCE = 120  # seconds
CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
NO_CHROMIUM = "Chromium was not found: put `chromium` on the PATH, or its path in $CHROMIUM"

PROGRAM = Path(sys.executable).with_name("momentum-course")

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false"},
    # Draw every cell, not only those in view, so that all figures can be found.
    "notebook-extension/tracker": {"windowingMode": "none"},
}

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium() -> Iterator[Browser]:
    if not CHROMIUM:
        sys.exit(NO_CHROMIUM)
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[offline])


@dataclass(frozen=True)
class Lab:
    url: str
    token: str
    folder: Path

    def open(
        self,
        browser: Browser,
        name: str,
        width: int = 1280,
        dark: bool = False,
        on_frame: Callable[[int], None] | None = None,
    ) -> Page:
        """A chapter in a workspace of its own, with its kernel ready.

        `on_frame` is told the size of each message from the kernel.
        """
        size = ViewportSize(width=width, height=1000)
        page = browser.new_page(viewport=size, color_scheme="dark" if dark else "light")
        page.set_default_timeout(PATIENCE * 1000)
        if on_frame:
            page.on("websocket", lambda ws: ws.on("framereceived", lambda f: on_frame(len(f))))
        page.goto(f"{self.url}lab/workspaces/w{time.time_ns()}/tree/{name}?token={self.token}")
        wait_until_idle(page)
        return page

    def stop_kernels(self, page: Page) -> None:
        headers = {"Authorization": f"token {self.token}"}
        for session in page.request.get(f"{self.url}api/sessions", headers=headers).json():
            page.request.delete(f"{self.url}api/sessions/{session['id']}", headers=headers)


@contextmanager
def course_server(home: Path, *words: str, program: Path = PROGRAM) -> Iterator[Lab]:
    """`momentum-course` on a free port, with the course and all Jupyter's files under `home`."""
    themes = {"apputils-extension/themes": {"adaptive-theme": True}}
    for plugin, settings in (SETTINGS | themes).items():
        file = home / f"config/lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(settings))
    places = {f"JUPYTER_{kind.upper()}_DIR": str(home / kind) for kind in ("config", "data")}
    command = [str(program), *words, "--no-browser", "--port", "0"]
    offline = ["--LabApp.extension_manager=readonly", "--LabApp.expose_app_in_browser=True"]
    with (home / "log").open("w") as log:
        server = subprocess.Popen(
            [*command, *offline], cwd=home, env=os.environ | places, stdout=log, stderr=log
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not list(home.glob("data/runtime/jpserver-*.html")):  # written after the .json
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"JupyterLab did not start:\n{(home / 'log').read_text()}")
            time.sleep(0.1)
        info = json.loads(next((home / "data/runtime").glob("jpserver-*.json")).read_text())
        yield Lab(info["url"], info["token"], home / "my-course")
    finally:
        server.terminate()
        server.wait(PATIENCE)


def wait_until_idle(page: Page) -> None:
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
    )
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)


def command(page: Page, name: str) -> None:
    """Run a JupyterLab command, such as "docmanager:save", and wait for it to finish."""
    page.evaluate("name => jupyterapp.commands.execute(name).then(() => null)", name)


def run_all(page: Page, explorers: int) -> list[Locator]:
    """*Run All*, then wait until that many figures are drawn."""
    command(page, "notebook:run-all-cells")
    return drawn(page, explorers)


def drawn(page: Page, explorers: int) -> list[Locator]:
    expect(page.locator(".momentum-plot.js-plotly-plot")).to_have_count(explorers)
    return page.locator(".momentum-explorer").all()
