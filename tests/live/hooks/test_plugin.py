"""Servers that the SDK did not give its plugin."""

import json
import os
import socket
import warnings

import pytest

from opencorvus import ApprovalWarning, Deny, OpenCorvus, UnsupportedError, approve_all, install_plugin, local_server
from opencorvus._server.guards import Guards
from opencorvus.testing import Sandbox, call, isolated_env
from tests.support.runs import shell


@pytest.fixture
def as_released(monkeypatch, tmp_path):
    """Servers start with the caller's config alone, as by hand or by an earlier release."""
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setattr(Guards, "environment", lambda self, config: self._plan.environment(config))


def test_a_shared_server_without_it_is_used_as_it_is(as_released, sandbox, model, kind, project, tmp_path):
    options = {"kind": kind, "env": isolated_env(tmp_path / "home"), "config": model.config(), "startup_timeout": 180}
    model.script("One.", "Two.")
    try:
        pid = local_server.restart(**options).pid
        assert json.loads((tmp_path / "state/local-server/server.json").read_text())["version"] == 1
        with OpenCorvus.local(directory=project, **options) as client, warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always")
            thread = client.threads.start()
            for option in ("before_tool", "after_tool"):
                with pytest.raises(UnsupportedError, match=f"{option} needs the SDK's plugin"):
                    thread.run("Go.", **{option: lambda used: None})
            assert [thread.run("Go.").text for _ in range(2)] == ["One.", "Two."]
        told = [str(each.message) for each in warned if each.category is ApprovalWarning]
        assert ["`> notes.md`" in text for text in told] == [True] * (kind == "opencode")
        assert local_server.status().pid == pid
    finally:
        local_server.stop()


def test_it_can_be_installed_by_hand(as_released, sandbox, model, kind):
    url = install_plugin()
    assert install_plugin() == url
    model.script(call("glob", pattern="*"), "Done.")
    with Sandbox(model, kind=kind, config={"plugin": [url]}) as box:
        server = box.server
        access = {name: getattr(server, name) for name in ("kind", "username", "password", "directory")}
        with OpenCorvus(server.url, before_tool=lambda used: Deny("Not now."), **access) as client:
            assert "Not now." in client.threads.start().run("Go.").tool_calls[0].error


@pytest.mark.only("opencode")
def test_a_registry_that_is_down_does_not_hold_up_the_start(sandbox, model, kind, tmp_path):
    with socket.socket() as registry:  # bound and not listening, so it refuses
        registry.bind(("127.0.0.1", 0))
        env = {name: None for name in os.environ if name.lower().startswith("npm_config_")}
        env |= {
            "XDG_CONFIG_HOME": str(tmp_path),
            "npm_config_registry": f"http://127.0.0.1:{registry.getsockname()[1]}",
        }
        # With npm's usual retries, the install fails after 70 s.
        with Sandbox(model, kind=kind, env=env, startup_timeout=65) as box, box.client(box.server.directory) as client:
            model.script(shell("echo retries=${npm_config_fetch_retries-unset}"), "Done.")
            result = client.threads.start(on_approval=approve_all, before_tool=lambda used: None).run("Go.")
    assert result.tool_calls[0].output.strip() == "retries=unset"
