"""How JupyterLab saves and reopens a chapter with live explorers.

An explorer's output points to a widget in the kernel. Once that kernel is gone, JupyterLab
would show "model not found" for it. So on disk the pointer rests in the output's metadata, and
a line saying to run the chapter shows instead. The pointer is put back when the chapter is
opened while its kernel still runs, as after a page reload.
"""

from collections.abc import Iterator
from typing import Any

import psutil
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from .outputs import KERNEL_KEY, WIDGET

Model = dict[str, Any]


class CourseContents(AsyncLargeFileManager):
    async def save(self, model: Model, path: str = "") -> Model:
        for output in _explorer_outputs(model):
            if WIDGET in output["data"]:
                output["metadata"][WIDGET] = output["data"].pop(WIDGET)
        return await super().save(model, path)

    async def get(self, *args: Any, **kwargs: Any) -> Model:
        model = await super().get(*args, **kwargs)
        for output in _explorer_outputs(model):
            if WIDGET in output["metadata"] and _runs(*output["metadata"][KERNEL_KEY]):
                output["data"][WIDGET] = output["metadata"].pop(WIDGET)
        return model


def _explorer_outputs(model: Model) -> Iterator[Model]:
    if model.get("type") == "notebook" and model.get("content"):
        for cell in model["content"].get("cells", ()):
            yield from (o for o in cell.get("outputs", ()) if KERNEL_KEY in o.get("metadata", ()))


def _runs(pid: int, started: float) -> bool:
    """Process numbers are reused, so the starting time must match too."""
    try:
        return abs(psutil.Process(pid).create_time() - started) < 2
    except psutil.Error:
        return False
