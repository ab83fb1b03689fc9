"""Every test here that takes `client` or `connect` runs with the sync and with the async client."""

from contextlib import ExitStack

import pytest

from tests.support.relay import Relay
from tests.support.runs import Blocking, Loop


@pytest.fixture(scope="session")
def _shared_project(agent_session_sandbox):
    return agent_session_sandbox.project()


@pytest.fixture
def project(_shared_project, sandbox):
    """One project for all, since a server takes seconds to open each."""
    yield _shared_project
    for made in _shared_project.glob("*.txt"):
        made.unlink()


@pytest.fixture(params=["sync", "async"])
def connect(request, sandbox, project):
    """Makes clients: of the shared project, unless given another sandbox or directory."""
    with ExitStack() as stack:
        if request.param == "async":
            loop = Loop()
            stack.callback(loop.close)

        def connect(box=sandbox, directory=None, **options):
            directory = directory or (project if box is sandbox else box.server.directory)
            if request.param == "sync":
                return stack.enter_context(box.client(directory, **options))
            return stack.enter_context(Blocking(box.async_client(directory, **options), loop))

        yield connect


@pytest.fixture
def client(connect):
    return connect()


@pytest.fixture
def thread(client):
    return client.threads.start()


@pytest.fixture
def relay(server):
    with Relay(server.url) as relay:
        yield relay
