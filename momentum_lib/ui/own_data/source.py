"""The control by which data come in: an upload, a path, or pasted text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ...data.reading.files import File
from . import STATIC

#: Jupyter drops its connection at a message of 10 MiB.
MAX_UPLOAD = 10_000_000


@dataclass(frozen=True, eq=False)
class Source:
    """A path or bytes with a name to show, or else the reason why they did not arrive."""

    name: str
    file: File = b""
    problem: str = ""


@dataclass(frozen=True)
class SourceControl:
    """It starts at an example. `hint` stands in the empty box for pasting."""

    value: Source
    hint: str

    def build(self) -> ipywidgets.Widget:
        return SourcePicker(value=self.value, hint=self.hint)

    def extremes(self) -> Sequence[Source]:
        return Source("nothing", b""), Source("three outcomes", b"1 0 1")

    def describe(self, value: Source) -> str:
        if not isinstance(value, Source):
            raise ValueError(f"data must be a Source, but it is {value!r}")
        return f"data: {value.name}"


class SourcePicker(anywidget.AnyWidget):
    _esm = (STATIC / "source.js").read_text(encoding="utf-8")
    _css = (STATIC / "own_data.css").read_text(encoding="utf-8")
    limit = traitlets.Int(MAX_UPLOAD).tag(sync=True)
    hint = traitlets.Unicode().tag(sync=True)
    value = traitlets.Instance(Source)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(lambda _, message, buffers: self.receive(message, buffers))

    def receive(self, message: dict[str, Any], buffers: Sequence[memoryview] = ()) -> None:
        if "path" in message:
            path = message["path"].strip().strip("\"'")  # Windows copies a path with quotes
            self.value = Source(path, path)
        elif "unreadable" in message:
            self.value = Source(message["unreadable"], problem="the browser could not open it")
        elif message["size"] > self.limit:
            problem = (
                f"this takes {message['size'] / 1e6:,.1f} MB, and the browser can send only "
                f"{self.limit / 1e6:.0f} MB. Put the file where Jupyter runs, and type its path "
                "in the path field"
            )
            self.value = Source(message["name"], problem=problem)
        else:
            self.value = Source(message["name"], b"".join(buffers))
