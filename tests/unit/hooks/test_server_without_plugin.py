"""Real servers whose start-up is patched to leave out the plugin."""

import json
import warnings

import pytest

from opencorvus import ApprovalWarning, Deny, OpenCorvus, UnsupportedError, install_plugin, local_server
from opencorvus._launch import guards
from opencorvus.testing import Sandbox, call, isolated_env
from tests.live.runs.conftest import _shared_project, client, connect, project, thread  # noqa: F401

# ruff: noqa: F811


@pytest.fixture
def as_released(monkeypatch, tmp_path):
    """Servers start with the caller's config alone, as by hand or by an earlier release."""
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setattr(guards, "_with_plugin", lambda config, url: config)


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
