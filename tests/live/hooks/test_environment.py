"""The environment of the agent's commands. Every key here is made up."""

import json

import psutil
import pytest

from opencorvus import OpenCorvus, ServerStartError, UnsupportedError, approve_all, local_server
from opencorvus.testing import Sandbox, isolated_env
from tests.support.runs import delegate, shell
from tests.support.servers import access_to


def told(model):
    return json.dumps([request.body for request in model.requests])


def outputs(result):
    return [used.output.strip() for used in result.tool_calls if used.name == "bash"]


@pytest.mark.parametrize("confine", [False, True])
def test_commands_get_their_threads_variables_and_no_keys(model, kind, confine):
    config = model.config()
    config["provider"]["scripted"]["options"]["apiKey"] = "{env:ODD_NAME}"
    env = {"OTHER_API_KEY": "made-up-key-1", "ODD_NAME": "made-up-key-2", "LANG": "C.UTF-8"}
    show = shell('echo "${STAGE-none} ${LANG-none}"')
    with Sandbox(model, kind=kind, config=config, env=env, confine=confine) as box:
        with box.client(on_approval=approve_all) as client:
            model.script(shell("env"), "Done.")
            (listing,) = outputs(client.threads.start().run("Go."))
            assert "PATH=" in listing
            assert [text for text in ("made-up-key", box.server.password, "CONFIG_CONTENT") if text in listing] == []

            thread = client.threads.start(env={"STAGE": "test", "LANG": None, "UNSEEN": "made-up-value"})
            model.script(show, delegate(kind, "Look."), show, "Seen.", "Done.")
            assert outputs(thread.run("Go.")) == ["test none"]
            assert [text.strip() for text in model.requests[-2].tool_results] == ["test none"]  # the sub-agent's
            model.script(show, "Done.")
            assert outputs(client.threads.resume(thread.id).run("Go.")) == ["none C.UTF-8"]
        stored = (path for path in box.project().parent.rglob("*") if path.is_file())
        assert [path for path in stored if b"made-up-value" in path.read_bytes()] == []
    assert "made-up-value" not in told(model)


def test_the_shared_server_serves_each_caller_with_its_own(sandbox, model, kind, project, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    options = {"kind": kind, "env": isolated_env(tmp_path / "home"), "config": model.config(), "startup_timeout": 180}
    monkeypatch.setenv("OTHER_API_KEY", "made-up-key-1")
    options["config"]["provider"]["scripted"]["options"]["apiKey"] = "{env:ODD_NAME}"
    monkeypatch.setenv("ODD_NAME", "made-up-key-3")
    monkeypatch.setenv("DATABASE_URL", "first")
    monkeypatch.setenv("ONLY_FIRST", "yes")
    try:
        local_server.restart(**options)
        monkeypatch.setenv("DATABASE_URL", "second")
        monkeypatch.delenv("ONLY_FIRST")
        model.script(shell('echo "$DATABASE_URL ${ONLY_FIRST-none} ${OTHER_API_KEY-none}"'), "Done.")
        with OpenCorvus.local(directory=project, on_approval=approve_all, **options) as client:
            assert outputs(client.threads.start().run("Go.")) == ["second none none"]
        monkeypatch.setenv("OTHER_API_KEY", "made-up-key-2")
        with pytest.raises(ServerStartError, match="another OTHER_API_KEY") as refusal:
            OpenCorvus.local(directory=project, **options)
        assert "made-up-key" not in str(refusal.value)
        monkeypatch.delenv("OTHER_API_KEY")
        with pytest.raises(ServerStartError, match="OTHER_API_KEY"):
            OpenCorvus.local(directory=project, **options)

        monkeypatch.setenv("OTHER_API_KEY", "made-up-key-1")
        monkeypatch.delenv("ODD_NAME")  # Only the plugin knows that this variable holds a key.
        model.reset()
        with (
            OpenCorvus.local(directory=project, **options) as client,
            pytest.raises(UnsupportedError, match="ODD_NAME"),
        ):
            client.threads.start().run("Go.")
        assert model.requests == []
    finally:
        local_server.stop()


@pytest.mark.only("opencode2")
def test_a_setting_for_the_servers_own_runtime_reaches_no_command(sandbox, model):
    assert psutil.Process(sandbox.server.pid).environ()["BUN_JSC_useFTLJIT"] == "0"
    line = "echo ${BUN_JSC_useFTLJIT-unset}"
    model.script(shell(line), "Done.")
    with sandbox.client() as client:
        assert outputs(client.threads.start(on_approval=approve_all).run("Go.")) == ["unset"]
        assert client.commands.run(line).output.strip() == "unset"


@pytest.mark.only("opencode2")
@pytest.mark.parametrize("env", ["A=1", {"A": 1}, {"A=B": "1"}, {"": "1"}, {"A": "\0"}])
def test_variables_that_no_command_can_have_are_refused(client, env):
    with pytest.raises((TypeError, ValueError), match="env"):
        client.threads.start(env=env)


def test_a_command_of_a_connected_client_does_not_inherit_a_git_hooks_repository(sandbox, monkeypatch):
    project = sandbox.project()
    with OpenCorvus(**access_to(sandbox.server, project)) as client:
        monkeypatch.setenv("GIT_INDEX_FILE", str(project / ".git/index"))
        assert client.commands.run("echo ${GIT_INDEX_FILE-none}").output == "none\n"
