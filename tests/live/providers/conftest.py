"""Here `model` and `client` are those of a server whose provider speaks each format in turn.

`@pytest.mark.parametrize("api", [...], indirect=True)` chooses among them.
"""

from contextlib import ExitStack

import pytest

from opencorvus.testing import Sandbox


@pytest.fixture(params=["openai", "anthropic", "google"])
def api(request):
    return request.param


@pytest.fixture(scope="session")
def _sandboxes(kind, agent_session_sandbox):
    """One server for each format, started when a test first needs it."""
    with ExitStack() as stack:
        started = {"openai": agent_session_sandbox}

        def sandbox(api):
            if api not in started:
                started[api] = stack.enter_context(Sandbox(kind=kind, api=api))
            return started[api]

        yield sandbox


@pytest.fixture
def sandbox(_sandboxes, api):
    sandbox = _sandboxes(api)
    yield sandbox
    sandbox.reset()


@pytest.fixture
def model(sandbox):
    return sandbox.model


@pytest.fixture
def server(sandbox):
    return sandbox.server


@pytest.fixture
def project(server):
    return server.directory


@pytest.fixture
def client(sandbox, project):
    with sandbox.client(project) as client:
        yield client


@pytest.fixture
def thread(client):
    return client.threads.start()
