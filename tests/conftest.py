"""Live fixtures, on top of the SDK's own pytest plugin.

A test that uses one runs on three lines of servers. `opencode2` is the release that the SDK installs, or the program in
OPENCODE2_BIN_PATH. `opencode1` needs OPENCODE1_BIN_PATH, and `opencorvus` needs OPENCORVUS_BIN_PATH. A server that
cannot start fails the test.

`make test` leaves out the tests marked `slow`. A test gets that marker by itself if it uses a live fixture, or is in
tests/live and is not a replay. So a test that starts a server without a fixture belongs in tests/live. The marker
`quick` keeps a test's run on OpenCode 2 in `make test`.

Tests in tests/live use only the public API. One that needs a private name is in tests/unit, even with a server.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from xdist.scheduler import LoadFileScheduling

LINES = ("opencode1", "opencode2", "opencorvus")
PROGRAMS = {line: os.environ.get(f"{line.upper()}_BIN_PATH") for line in LINES}
LIVE = Path(__file__).parent / "live"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out slow tests, unless paths or -m choose the tests")
    parser.addoption("--line", choices=LINES, help="run the tests on this line of servers only")


def pytest_configure(config):
    # A shell's background job ignores Ctrl-C, and so would the programs that tests send it to.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    config.addinivalue_line("markers", "only(*servers): 'opencode1', 'opencode2', 'opencorvus', or 'opencode' for both")
    config.addinivalue_line("markers", "ripgrep: the server searches, which needs rg on the path")
    config.addinivalue_line("markers", "slow: not part of `make test`; automatic for a test with a real server")
    config.addinivalue_line("markers", "relayed: needs 0.0.52 behind the relay; automatic with the fixture `later`")
    config.addinivalue_line("markers", "quick: part of `make test` on OpenCode 2, although it needs a real server")
    if config.option.quick and not config.option.markexpr and not config.option.file_or_dir:
        config.option.markexpr = "not slow"


class _ByFileAndKind(LoadFileScheduling):
    """Gives a worker a file's tests for one kind of server at a time.

    pytest sorts the tests by kind, and stops the shared servers when the kind changes. Whole files would undo that
    order, and single tests would start a file's own server in every worker.
    """

    def _split_scope(self, nodeid):
        line = next((line for line in LINES if line in nodeid.partition("[")[2]), "opencode2")
        return f"{super()._split_scope(nodeid)} {line}"


def pytest_xdist_make_scheduler(config, log):
    return _ByFileAndKind(config, log) if config.option.dist == "loadfile" else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items[:] = filter(_applies, items)
    for item in filter(_is_slow, items):
        item.add_marker("slow")
    for item in items:
        if "later" in item.fixturenames or item.path.is_relative_to(LIVE / "later"):
            item.add_marker("relayed")


def _param(item, name):
    return item.callspec.params.get(name) if hasattr(item, "callspec") else None


def _tape(item):
    return _param(item, "tape") or _param(item, "later")


def _lines(item):
    """The lines on which a test may run."""
    only = item.get_closest_marker("only")
    chosen = item.config.option.line
    return [line for line in LINES if (not only or line.startswith(only.args)) and chosen in (None, line)]


def _line(item):
    """The line of this run. A test without a live fixture runs once, on OpenCode 2 if it may."""
    lines = _lines(item)
    return _param(item, "_server_line") or ("opencode2" if "opencode2" in lines else lines[0])


def _is_installed(line):
    return line == "opencode2" or bool(PROGRAMS[line])


def _program(line):
    if line == "opencode2" and not PROGRAMS[line]:
        install = [sys.executable, "-m", "opencorvus.cli", "server", "install"]
        PROGRAMS[line] = subprocess.check_output(install, text=True).strip()
    return PROGRAMS[line]


def _is_slow(item):
    tape = _tape(item)
    if tape == "opencorvus" or _line(item) != "opencode2":
        return True
    is_live = "_server_line" in item.fixturenames or (item.path.is_relative_to(LIVE) and tape != "replay")
    return is_live and not item.get_closest_marker("quick")


def _applies(item):
    line, lines = _param(item, "_server_line"), _lines(item)
    if not lines:
        return False
    # A test that no installed server can run stays, so that it is reported as skipped.
    return line is None or (line in lines and (_is_installed(line) or not any(map(_is_installed, lines))))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if not _is_installed(line := _line(item)):
        pytest.skip(f"needs the server {line}: set {line.upper()}_BIN_PATH")
    if line != "opencorvus" and (item.get_closest_marker("slow") or item.get_closest_marker("quick")):
        # This also reaches the servers that a test starts by itself, or in another program, with kind="opencode".
        os.environ["OPENCODE_BIN_PATH"] = _program(line)
    if item.get_closest_marker("ripgrep") and not shutil.which("rg"):
        pytest.skip(f"{item.name} needs ripgrep (rg) on the path")


@pytest.fixture(scope="session", params=LINES)
def _server_line(request):
    return request.param


@pytest.fixture(scope="session")
def line(_server_line):
    """The server's line: "opencode1", "opencode2" or "opencorvus"."""
    return _server_line


@pytest.fixture(scope="session")
def agent_options(_server_line):
    return {"kind": _server_line.rstrip("12")}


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


@pytest.fixture(scope="session")
def opencode2_program():
    """The path of OpenCode 2, for a test that needs it beside another line."""
    return _program("opencode2")
