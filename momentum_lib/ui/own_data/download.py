"""A button that saves a file from the kernel on the reader's own computer."""

from collections.abc import Callable

import anywidget
import traitlets

from . import STATIC


class Download(anywidget.AnyWidget):
    """`content` is called only when the button is pressed."""

    _esm = (STATIC / "download.js").read_text(encoding="utf-8")
    label = traitlets.Unicode().tag(sync=True)
    disabled = traitlets.Bool().tag(sync=True)

    def __init__(self, label: str, name: str, content: Callable[[], str]) -> None:
        super().__init__(label=label)
        self.content = content
        self.on_msg(lambda *_: self.send({"name": name}, [content().encode()]))
