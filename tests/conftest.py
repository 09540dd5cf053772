import pytest
from hypothesis import settings

from momentum_lib.course.chapters import chapters

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="module", params=chapters(), ids=lambda path: path.stem)
def chapter(request):
    """Each chapter's path in turn, so a new chapter is tested without being listed."""
    return request.param
