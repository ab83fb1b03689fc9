"""OpenCorvus 0.1 runs a copy of a plugin from its cache, and gives it `sessions` in place of `client`."""

import json
import socket
from pathlib import Path

import pytest

from opencorvus import Policy, UnsupportedError, approve_all
from opencorvus._backends import plugin_setup
from opencorvus._permissions.plugin_port import Listener
from opencorvus.testing import Sandbox, call

LOADER = """
import * as copy from %s
export const Guards = ({ client, ...server }) => {
  const sessions = { get: async (id) => (await client.session.get(id)).data }
  return copy.OpenCorvusSdk("resources" in server ? { ...server, sessions } : { ...server, client })
}
"""


@pytest.fixture
def load_with(monkeypatch, tmp_path):
    """Moves the installed plugin to another folder, and puts other code in its place."""
    install, copy = plugin_setup.install, tmp_path / "copy.js"

    def load_with(code):
        def moved(folder, line):
            url = install(folder, line)
            installed = folder / Path(url).name
            installed = installed / "index.js" if installed.is_dir() else installed
            copy.write_bytes(installed.read_bytes())
            installed.write_text(code.replace("%s", json.dumps(str(copy))))
            return url

        monkeypatch.setattr(plugin_setup, "install", moved)

    return load_with


@pytest.mark.only("opencode1", "opencorvus")
def test_the_guards_hold_when_a_copy_runs(sandbox, model, kind, load_with):
    load_with(LOADER)
    project = sandbox.project({"secret.txt": "made-up-secret", "open.txt": "open"})
    model.script(call("read", filePath="secret.txt"), call("read", filePath="open.txt"), "Done.")
    with Sandbox(model, kind=kind, directory=project) as box, box.client(project) as client:
        thread = client.threads.start(policy=Policy(hide=["secret.txt"]), on_approval=approve_all)
        result = thread.run("Go.", after_tool=lambda used: "Replaced.")
    assert [used.status for used in result.tool_calls] == ["error", "completed"]
    assert result.tool_calls[1].output == "Replaced."


def test_a_run_is_refused_when_the_plugin_is_listed_and_does_not_run(sandbox, model, kind, load_with):
    load_with("export const Nothing = async () => ({})")
    with (
        Sandbox(model, kind=kind) as box,
        box.client(box.server.directory) as client,
        pytest.raises(UnsupportedError, match="needs the SDK's plugin"),
    ):
        client.threads.start(policy=Policy(hide=["secret.txt"])).run("Go.")
    assert model.requests == []


def test_a_run_is_refused_when_the_plugin_cannot_reach_the_client(client, model):
    """Behind a forwarded port, the server's loopback address is not the client's."""
    with socket.socket() as elsewhere:  # bound and not listening, so it refuses
        elsewhere.bind(("127.0.0.1", 0))
        Listener.of(client._runtime).port = elsewhere.getsockname()[1]
        with pytest.raises(UnsupportedError, match=r"before_tool needs .* reaches this program"):
            client.threads.start(before_tool=lambda used: None).run("Go.")
    assert model.requests == []
