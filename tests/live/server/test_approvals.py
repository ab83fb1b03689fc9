"""`approvals` holds on the real servers, whatever the settings files say."""

import json

import pytest

from opencorvus import UnsupportedError
from opencorvus.testing import Sandbox, call
from tests.support.bare import Turn, connect


def shell(command):
    return call("bash", command=command, description="test")


def write(path):
    return call("write", filePath=str(path), content="x")


def sub_agent(kind, prompt):
    if kind == "opencode":
        return call("task", description="test", prompt=prompt, subagent_type="general")
    return call("delegate_agent", instruction=prompt)


def test_commands_writes_and_fetches_ask_and_the_turn_survives_denial(http, model, project):
    fetch = call("webfetch", url=model.url, format="text", timeout=5)  # OpenCode cannot list it without one
    model.script(shell("touch ran"), write(project / "written"), fetch, "Gave up.")
    turn = Turn(http)
    assert [name.replace("edit", "write") for name in turn.finish(allow=False)] == ["bash", "write", "webfetch"]
    assert turn.text == "Gave up."
    assert not (project / "ran").exists()
    assert not (project / "written").exists()


def test_reading_does_not_ask_and_an_approved_command_runs(http, model, project):
    model.script(call("read", filePath=str(project / "README.md")), shell("touch ran"), "Done.")
    assert Turn(http).finish(allow=True) == ["bash"]
    assert (project / "ran").exists()


def test_a_sub_agent_asks_too(http, model, project, kind):
    model.script(shell("touch ran"), "Child done.", when="CHILD")
    model.script(sub_agent(kind, "CHILD work"), "Parent done.")
    assert "bash" in Turn(http).finish(allow=True)
    assert (project / "ran").exists()


@pytest.mark.only("opencode2")
def test_the_read_only_agent_cannot_write(http, model, project):
    model.script(write(project / "written"), "A plan.")
    assert Turn(http, agent="plan").finish(allow=True) == []
    assert not (project / "written").exists()


@pytest.mark.only("opencode1")  # OpenCode 2 offers the tools, and denies their use on the project's files.
def test_the_read_only_agent_is_offered_no_edit_tool(http, model):
    model.script("A plan.")
    Turn(http, agent="plan").finish()
    assert not {"edit", "write"} & set(model.requests[0].tools)


def test_allow_never_asks(allow_sandbox, model, tmp_path):
    project = allow_sandbox.project({".env": "MODE=test"})
    again = shell("echo x >> ran")
    model.script(call("read", filePath=str(project / ".env")), write(tmp_path / "outside"), *[again] * 4, "Done.")
    with connect(allow_sandbox.server, project) as http:
        turn = Turn(http)
        assert turn.finish() == []
        assert turn.text == "Done."
    assert (project / "ran").read_text() == "x\n" * 4
    assert "MODE=test" in model.requests[1].tool_results[0]


def test_the_settings_of_a_project_opened_later_do_not_stop_the_asking(sandbox, model, kind):
    files = {
        "opencode": {"opencode.json": '{"permission": {"bash": "allow"}}'},
        "opencorvus": {".opencorvus/opencorvus.jsonc": '{"permission_mode": "full_access"}'},
    }
    project = sandbox.project(files[kind])
    model.script(shell("touch ran"), "Gave up.")
    with connect(sandbox.server, project) as http:
        assert Turn(http).finish(allow=False) == ["bash"]
    assert not (project / "ran").exists()


@pytest.mark.only("opencode1")  # On OpenCode 2 they hold: see test_rules_in_force.py.
@pytest.mark.parametrize(
    "settings",
    [{"agent": {"general": {"permission": {"bash": "allow"}}}}, {"permission": {"bash": {"rm *": "deny"}}}],
    ids=["an-agent-would-not-ask", "a-denial-would-be-lost"],
)
def test_a_project_opened_later_whose_rules_cannot_hold_is_refused(client, sandbox, model, settings):
    project = sandbox.project({"opencode.json": json.dumps(settings)})
    with pytest.raises(UnsupportedError, match=rf"{project.name} have permission rules.*embedded"):
        client.with_options(directory=project).threads.start().run("Go")
    assert model.requests == []


@pytest.mark.only("opencode")
@pytest.mark.parametrize("approvals", ["ask", "allow"])
def test_a_settings_file_keeps_its_denials_but_cannot_change_the_policy(sandbox, model, approvals):
    other = "allow" if approvals == "ask" else "ask"
    settings = {
        "permission": {"bash": {"*": other, "rm *": "deny"}},
        "agent": {"build": {"permission": {"edit": other}}},
    }
    project = sandbox.project({"opencode.json": json.dumps(settings), "precious": "x"})
    config = {"permission": {"bash": {"touch exempt": "allow"}}}
    model.script(shell("rm precious"), shell("touch exempt"), shell("touch ran"), write(project / "written"), "Done.")
    with (
        Sandbox(model, kind="opencode", directory=project, approvals=approvals, config=config) as own,
        connect(own.server, project) as http,
    ):
        assert Turn(http).finish(allow=True) == (["bash", "edit"] if approvals == "ask" else [])
        model.script("Accepted.")
        handler = (lambda request: False) if approvals == "ask" else None
        with own.client(project) as client:
            assert client.threads.start(on_approval=handler).run("Go").text == "Accepted."
    assert all((project / name).exists() for name in ("precious", "exempt", "ran", "written"))
