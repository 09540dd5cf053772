from momentum_lib.course.server import server_config

get_config().merge(server_config())  # noqa: F821 - Jupyter provides get_config
