"""Real servers whose start-up is patched to leave out the plugin."""

import json

import pytest

from opencorvus import (
    ApprovalWarning,
    Deny,
    OpenCorvus,
    Policy,
    UnsupportedError,
    approve_all,
    install_plugin,
    local_server,
)
from opencorvus._launch import guards
from opencorvus.testing import Sandbox, call, isolated_env
from tests.live.runs.conftest import _shared_project, client, connect, project, thread  # noqa: F401
from tests.support.runs import shell
from tests.support.servers import access_to

# ruff: noqa: F811


@pytest.fixture
def as_released(monkeypatch, tmp_path):
    """Servers start with the caller's config alone, as by hand or by an earlier release."""
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setattr(guards, "_with_plugin", lambda plan, config, url: config)


def test_a_shared_server_without_it_runs_nothing(as_released, sandbox, model, kind, project, tmp_path):
    options = {"kind": kind, "env": isolated_env(tmp_path / "home"), "config": model.config(), "startup_timeout": 180}
    try:
        pid = local_server.restart(**options).pid
        assert json.loads((tmp_path / "state/local-server/server.json").read_text())["version"] == 1
        with OpenCorvus.local(directory=project, **options) as client:
            for option in ("before_tool", "after_tool"):
                with pytest.raises(UnsupportedError, match=f"{option} needs the SDK's plugin"):
                    client.threads.start().run("Go.", **{option: lambda used: None})
            with pytest.raises(UnsupportedError, match=r"commands needs the SDK's plugin.*restart\(\)"):
                client.threads.start().run("Go.")
        assert model.requests == []
        assert local_server.status().pid == pid
    finally:
        local_server.stop()


def test_it_can_be_installed_by_hand(as_released, sandbox, model, kind, line):
    url = install_plugin(opencode2=line == "opencode2")
    assert install_plugin(opencode2=line == "opencode2") == url
    model.script(call("glob", pattern="*"), "Done.")
    with Sandbox(model, kind=kind, config={"plugins" if line == "opencode2" else "plugin": [url]}) as box:
        server = box.server
        access = {name: getattr(server, name) for name in ("kind", "username", "password", "directory")}
        with OpenCorvus(server.url, before_tool=lambda used: Deny("Not now."), **access) as client:
            assert "Not now." in client.threads.start().run("Go.").tool_calls[0].error


@pytest.mark.filterwarnings("ignore:Beware")
def test_a_server_that_never_asks_is_made_to_or_refused(as_released, model, kind, line):
    with Sandbox(model, kind=kind, approvals="allow") as box:
        server, project = box.server, box.project({"keep.txt": "Keep me."})
        access = {name: getattr(server, name) for name in ("kind", "username", "password")} | {"directory": project}
        with OpenCorvus(server.url, **access) as client:
            if line == "opencode2":
                sub_agent = call("task", description="A job", prompt="Go.", subagent_type="general")
                model.script(shell("rm keep.txt"), shell("cd . > keep.txt"), "Done.")
                result = client.threads.start(on_approval=lambda request: False).run("Go.")
                assert [denial.request.command for denial in result.denied] == ["rm keep.txt"]
                assert "cannot ask for approval" in model.requests[-1].tool_results[-1]
                assert (project / "keep.txt").read_text() == "Keep me."
                # A sub-agent's commands would lack the thread's guards, so only a thread without commands has one.
                assert "subagent" not in model.requests[-1].tools
                model.script(sub_agent, "Child done.", "Done.")
                assert client.threads.start(allowed_tools=["task"]).run("Go.").tool_calls[0].status == "completed"
                model.script(call("write", filePath="new.txt", content="x"))
                model.respond("Done.")
                client.threads.start(mode="plan", on_approval=approve_all).run("Go.")
                assert not (project / "new.txt").exists()
            else:
                with pytest.raises(UnsupportedError, match='give the client approvals="allow"'):
                    client.threads.start().run("Go.")
            with pytest.raises(UnsupportedError, match="env= needs the SDK's plugin"):
                client.threads.start(env={"STAGE": "test"}).run("Go.")
        assert (project / "keep.txt").exists()
        model.script(shell("rm keep.txt"), "Done.")
        with OpenCorvus(server.url, approvals="allow", **access) as client:
            client.threads.start().run("Go.")
        assert not (project / "keep.txt").exists()


@pytest.mark.only("opencode2")
def test_commands_get_no_key_and_no_config_from_opencode_2(as_released, model, kind):
    config = model.config() | {"enabled_providers": ["scripted", "anthropic"]}
    config["provider"]["anthropic"] = {"options": {"baseURL": model.url}}
    config["provider"]["scripted"]["options"]["apiKey"] = "{env:UNUSUAL}"
    env = {"ANTHROPIC_API_KEY": "made-up-key", "UNUSUAL": "made-up-other", "ORDINARY": "kept"}
    with Sandbox(model, kind=kind, config=config, env=env) as box, OpenCorvus(**access_to(box.server)) as client:
        model.script(shell("env > /dev/null; bash -c 'x=$(env); echo \"$x\"'"), "Done.")
        output = client.threads.start(on_approval=approve_all).run("Go.").tool_calls[0].output
        assert "ORDINARY=kept" in output
        assert [text for text in ("made-up", "OPENCODE_CONFIG_CONTENT", box.server.password) if text in output] == []


@pytest.mark.only("opencode2")
def test_a_shell_that_cannot_be_guarded_is_refused(as_released, model, kind):
    with (
        Sandbox(model, kind=kind, config={"shell": "/bin/sh"}) as box,
        OpenCorvus(**access_to(box.server)) as client,
        pytest.raises(UnsupportedError, match="its shell is not bash"),
    ):
        client.threads.start().run("Go.")
    assert model.requests == []


@pytest.mark.only("opencode1")
def test_opencode_1_cannot_enforce_a_policy_on_a_thread_with_a_shell(as_released, model, kind):
    with Sandbox(model, kind=kind) as box, OpenCorvus(**access_to(box.server)) as client:
        with pytest.raises(UnsupportedError, match=r"cannot enforce the policy.*`> notes.md`.*install_plugin"):
            client.threads.start(policy=Policy(edit=["**"])).run("Go.")
        assert model.requests == []
        model.script("Done.", "Done.")
        assert client.threads.start(policy=Policy(edit=["**"]), allowed_tools=["edit"]).run("Go.").text == "Done."
        with pytest.warns(ApprovalWarning, match="`> notes.md`"):
            assert client.threads.start().run("Go.").text == "Done."


@pytest.mark.only("opencode1", "opencorvus")
@pytest.mark.filterwarnings("ignore:Beware")
def test_commands_are_not_given_the_keys_in_its_environment(as_released, model, kind):
    config = model.config() | {"enabled_providers": ["scripted", "anthropic"]}
    config["provider"]["anthropic"] = {"options": {"baseURL": model.url}}
    with (
        Sandbox(model, kind=kind, config=config, env={"ANTHROPIC_API_KEY": "made-up-key"}) as box,
        OpenCorvus(**access_to(box.server)) as client,
    ):
        for option in ({"on_approval": approve_all}, {"policy": Policy(commands=["pytest *"])}):
            with pytest.raises(UnsupportedError, match="cannot keep the key of 'anthropic'"):
                client.threads.start(**option).run("Go.")
        assert model.requests == []
        model.script(shell("env"), "Done.")
        assert [denial.tool for denial in client.threads.start().run("Go.").denied] == ["bash"]


@pytest.mark.only("opencode2")
def test_no_command_runs_in_the_worktree_of_a_python_project(as_released, model, kind):
    with Sandbox(model, kind=kind) as own:
        project = own.project({"packages/shop/pyproject.toml": ""})
        with OpenCorvus(**access_to(own.server, project)) as client, client.worktrees.create() as worktree:
            thread = worktree.client.threads.start()
            with pytest.raises(UnsupportedError, match=r"import your own checkout.*install_plugin"):
                thread.run("Go", policy=Policy(commands=["pytest"]))
            assert model.requests == []
            model.script("Done.")
            assert thread.run("Go", policy=Policy(edit=["**"])).text == "Done."
