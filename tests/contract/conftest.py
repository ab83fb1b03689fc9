"""One throwaway server of each kind for the live contract tests, and their summary."""

import socketserver
import threading
from contextlib import closing

import pytest

from opencorvus.testing import Sandbox
from tests.contract.document import CONTRACT, OPENCODE_CONTRACT, OPENCODE_ROUTES, ROUTES, with_other_fields
from tests.contract.opencode_world import OpenCodeWorld
from tests.contract.probe import LISTS, OPENCODE_LISTS, Probe
from tests.contract.world import FILES, World

_PROBES = pytest.StashKey[dict]()
_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy")


class _Refuse(socketserver.StreamRequestHandler):
    def handle(self):
        self.server.attempts.append(self.rfile.readline().decode(errors="replace").strip())
        self.wfile.write(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\nconnection: close\r\n\r\n")


@pytest.fixture(scope="package")
def dead_end():
    """The server's proxy, which forwards nothing. `attempts` holds each request that was meant for another host."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Refuse) as proxy:
        proxy.attempts, proxy.daemon_threads = [], True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.fixture(scope="package")
def _world(kind, line, dead_end, tmp_path_factory, pytestconfig):
    scratch = tmp_path_factory.mktemp("contract")
    env = dict.fromkeys(_PROXIES, f"http://127.0.0.1:{dead_end.server_address[1]}")
    env |= {"NO_PROXY": None, "no_proxy": None, "TMPDIR": str(scratch)}
    env["OPENCORVUS_PUBLIC_URL"] = "https://server.invalid"  # only the start of the links that it hands out
    idle = {"type": "local", "command": ["false"], "enabled": False}
    config = {"mcp": {"idle": idle}} | ({"experimental": {"schedules": True}} if line == "opencode2" else {})
    with Sandbox(kind=kind, env=env, config=config) as sandbox:
        # OpenCode 1 may add fields. From a contract's own server, an undeclared one is a gap in the contract.
        contract = with_other_fields(line == "opencode1", OPENCODE_CONTRACT if line == "opencode2" else CONTRACT)
        make_world = OpenCodeWorld if line == "opencode2" else World
        with closing(Probe(sandbox.server, sandbox.project(FILES), contract)) as probe:
            pytestconfig.stash.setdefault(_PROBES, {})[line] = probe
            with closing(make_world(sandbox, probe, scratch / "home")) as world:
                yield world


@pytest.fixture
def world(_world, dead_end):
    yield _world
    _world.settle()
    attempts, dead_end.attempts[:] = list(dead_end.attempts), []
    assert attempts == [], "the server tried to reach another host: exclude the operation"


def pytest_terminal_summary(terminalreporter, config):
    by_line = {"opencorvus": LISTS["allowed"], "opencode1": LISTS["opencode"], "opencode2": OPENCODE_LISTS["allowed"]}
    for line, probe in config.stash.get(_PROBES, {}).items():
        allowed, total = by_line[line], len(OPENCODE_ROUTES if line == "opencode2" else ROUTES)
        exercised = {id: probe.statuses[id] for id in allowed if probe.statuses.get(id)}
        succeeded = sum(min(statuses) < 300 for statuses in exercised.values())
        terminalreporter.write_line(
            f"Contract on {line}: {len(exercised)} of {total} operations exercised, {succeeded} with a success."
        )
        if erring := sorted(id for id, statuses in exercised.items() if max(statuses) >= 500):
            terminalreporter.write_line(f"  Gave a server error (see defects.toml): {', '.join(erring)}")
    for name, lists, routes in (
        ("operations", LISTS, ROUTES),
        ("opencode_operations", OPENCODE_LISTS, OPENCODE_ROUTES),
    ):
        reviewed = {*lists["allowed"], *(id for group in lists["excluded"] for id in group["operations"])}
        if unreviewed := sorted(routes.keys() - reviewed):
            terminalreporter.write_line(f"Not in tests/contract/{name}.toml, so never called: {', '.join(unreviewed)}")
