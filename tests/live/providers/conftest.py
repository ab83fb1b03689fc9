"""Here `model` and `client` are those of a server whose provider speaks each format in turn.

`@pytest.mark.parametrize("api", [...], indirect=True)` chooses among them.
"""

from contextlib import ExitStack

import pytest

from opencorvus.testing import Sandbox, ScriptedModel


@pytest.fixture(params=["openai", "anthropic", "google"])
def api(request):
    return request.param


@pytest.fixture(scope="session")
def _sandboxes(kind):
    """One server for each format, started when a test first needs it."""
    with ExitStack() as stack:
        started = {}

        def sandbox(api):
            if api not in started:
                names = ("main", "backup", "gpt-5") if api == "openai" else ("main", "backup")
                models = {name: {"cost": {"input": 1, "output": 2}} for name in names}
                model = stack.enter_context(ScriptedModel(models=models, api=api))
                started[api] = stack.enter_context(Sandbox(model, kind=kind))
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
