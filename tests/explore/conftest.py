import pytest

from tests.explore.planner import Planner, listening, record


@pytest.fixture
def app():
    with listening(Planner()) as application:
        yield application


@pytest.fixture
def har(tmp_path):
    return record(tmp_path / "thin.har")
