"""What the course asks of a Jupyter server, wherever it runs."""

from traitlets.config import Config

from .presenting import for_projector
from .saving import CourseContents


def server_config() -> Config:
    """On a server that you start yourself, put this in jupyter_server_config.py:

    from momentum_lib.course.server import server_config
    c.merge(server_config())
    """
    config = Config()
    config.ServerApp.contents_manager_class = CourseContents
    config.VoilaConfiguration.prelaunch_hook = for_projector
    config.VoilaConfiguration.show_tracebacks = True
    config.VoilaConfiguration.template = "momentum-projector"  # installed from projector/
    return config
