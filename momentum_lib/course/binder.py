"""Links that open a fork of the course on mybinder.org."""

import re
from urllib.parse import quote, urlsplit

VIEWS = {"JupyterLab": "lab/tree", "runs by itself": "voila/render"}


def binder_links(repository: str, chapter: str, ref: str | None = None) -> dict[str, str]:
    """One link for each view. `ref` is a branch, tag or commit; by default the main branch.

    >>> binder_links("git@github.com:OWNER/REPO.git", "00.ipynb")["JupyterLab"]
    'https://mybinder.org/v2/gh/OWNER/REPO/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F00.ipynb'
    """
    start = f"https://mybinder.org/v2/{_spec(repository, ref)}?urlpath="
    return {view: start + _part(f"{path}/notebooks/{chapter}") for view, path in VIEWS.items()}


def _spec(repository: str, ref: str | None) -> str:
    url = urlsplit(re.sub(r"^(?:ssh://)?git@([^:/]+)[:/]", r"https://\1/", repository.strip()))
    if url.username or url.password:
        raise ValueError("the address holds a user name or token, which the links would publish")
    path, *branch = re.split(r"(?:/-)?/tree/", url.path.strip("/"), maxsplit=1)
    host, name = (url.hostname or "").removeprefix("www."), path.removesuffix(".git")
    one_repository = name.count("/") == 1 if host == "github.com" else bool(name)
    if url.scheme not in {"http", "https"} or not host or not one_repository:
        raise ValueError(f"{repository!r} is not like https://github.com/OWNER/REPOSITORY")
    providers = {"github.com": f"gh/{name}", "gitlab.com": f"gl/{_part(name)}"}
    provider = providers.get(host, f"git/{_part(f'{url.scheme}://{url.netloc}/{path}')}")
    return f"{provider}/{_part(ref or [*branch, 'HEAD'][0])}"


def _part(text: str) -> str:
    return quote(text, safe="")
