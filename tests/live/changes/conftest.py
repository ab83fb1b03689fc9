"""One project for all, since a server takes seconds to open each. Every test finds it as it was committed."""

import pytest

from tests.support.changes import FILES, git


@pytest.fixture(scope="session")
def _shared_project(agent_session_sandbox):
    return agent_session_sandbox.project(FILES)


@pytest.fixture(autouse=True)
def _state_folder(sandbox, tmp_path_factory, monkeypatch):
    """Keep the records and backups out of the user's home."""
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path_factory.mktemp("state")))


@pytest.fixture
def project(_shared_project, sandbox):
    yield _shared_project
    git(_shared_project, "reset", "-q", "--hard")
    git(_shared_project, "clean", "-qffdx", "-e", ".opencorvus")


@pytest.fixture
def client(sandbox, project):
    with sandbox.client(project, on_approval=lambda request: True) as client:
        yield client


@pytest.fixture
def thread(client):
    return client.threads.start()
