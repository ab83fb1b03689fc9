"""Live fixtures, on top of the SDK's own pytest plugin.

A test that uses one runs on OpenCode, and also on OpenCorvus when OPENCORVUS_BIN_PATH is set. A server that cannot
start fails the test.
"""

import os
import shutil
import signal

import httpx
import pytest

HAS_OPENCORVUS = bool(os.environ.get("OPENCORVUS_BIN_PATH"))


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would the programs that tests send it to.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    config.addinivalue_line("markers", "only(kind): run on one kind of server, 'opencode' or 'opencorvus'")
    config.addinivalue_line("markers", "ripgrep: the server searches, which needs rg on the path")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items[:] = filter(_applies, items)


def _applies(item):
    kind = item.callspec.params.get("agent_options") if hasattr(item, "callspec") else None
    if kind is None:
        return True
    if only := item.get_closest_marker("only"):
        return kind == only.args[0]
    return kind != "opencorvus" or HAS_OPENCORVUS


def pytest_runtest_setup(item):
    only = item.get_closest_marker("only")
    if only and only.args[0] == "opencorvus" and not HAS_OPENCORVUS:
        pytest.skip("needs OpenCorvus: set OPENCORVUS_BIN_PATH")
    if item.get_closest_marker("ripgrep") and not shutil.which("rg"):
        pytest.skip(f"{item.name} needs ripgrep (rg) on the path")


@pytest.fixture(scope="session", params=["opencode", "opencorvus"])
def agent_options(request):
    return {"kind": request.param}


@pytest.fixture(scope="session")
def kind(agent_options):
    return agent_options["kind"]


@pytest.fixture
def sandbox(agent_sandbox):
    return agent_sandbox


@pytest.fixture
def server(agent_sandbox):
    """The shared server, which asks for approvals."""
    return agent_sandbox.server


@pytest.fixture
def model(scripted_model):
    return scripted_model


@pytest.fixture
def project(agent_project):
    return agent_project


@pytest.fixture
def client(agent_client):
    return agent_client


@pytest.fixture
def http(server, project):
    """Bare httpx for the project, to see what the server really holds."""
    auth = (server.username, server.password)
    params = {"directory": str(project)}
    with httpx.Client(base_url=server.url, auth=auth, params=params, timeout=120, trust_env=False) as http:
        yield http


@pytest.fixture(scope="session")
def _session_allow_sandbox(agent_session_sandbox, kind):
    from opencorvus.testing import Sandbox

    with Sandbox(agent_session_sandbox.model, kind=kind, approvals="allow") as sandbox:
        yield sandbox


@pytest.fixture
def allow_sandbox(_session_allow_sandbox, agent_sandbox):
    """A second server, with the same model, that never asks. It starts when a test first needs it."""
    yield _session_allow_sandbox
    errors = agent_sandbox.model.errors
    _session_allow_sandbox.reset()
    agent_sandbox.model.errors += errors
