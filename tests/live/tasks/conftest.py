import pytest

from tests.support import cassette, tasks
from tests.support.cassette import later, tape  # noqa: F401
from tests.support.relay import Relay
from tests.unit.projects.trees import state_folder  # noqa: F401


@pytest.fixture(autouse=True)
def _small_recordings(request):
    for name in {"tape", "later"}.intersection(request.fixturenames):
        request.getfixturevalue(name).edit = tasks.slim


@pytest.fixture
def corvus(request):
    """OpenCorvus itself, for what no recording can show: its repository, its connections and its timing."""
    sandbox = cassette.opencorvus_sandbox(request.config)
    yield sandbox
    sandbox.reset()


@pytest.fixture
def relay(corvus):
    with Relay(corvus.server.url) as relay:
        yield relay
