import pytest

from tests.support.relay import Relay
from tests.support.twins import clients


@pytest.fixture(params=["sync", "async"])
def build(request):
    with clients(request.param) as build:
        yield build


@pytest.fixture
def connect(build, server, project):
    """Builds a client of either flavour for the test's project."""
    access = {"base_url": server.url, "kind": server.kind, "password": server.password, "directory": project}
    return lambda **options: build(**{**access, "timeout": 120, **options})


@pytest.fixture
def relay(server):
    with Relay(server.url) as relay:
        yield relay
