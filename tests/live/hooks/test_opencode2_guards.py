"""What only OpenCode 2 can do, and must not do unguarded."""

import json

import pytest

from opencorvus import Policy, approve_all
from opencorvus.testing import Sandbox, call
from tests.support.runs import Recorder, eventually, shell

pytestmark = pytest.mark.only("opencode2")
SECRET = "made-up-secret-4711"


def told(model):
    return json.dumps([request.body for request in model.requests])


def test_a_turn_that_a_background_command_wakes_reads_no_hidden_file(sandbox, model):
    project = sandbox.project({"key.txt": SECRET})
    waiting = call("bash", command="until [ -e go ]; do sleep 0.1; done", background=True)
    model.script(waiting, "Started.", call("read", filePath="key.txt"), "Woken.")
    with sandbox.client(project) as client:
        client.threads.start(policy=Policy(hide=["key.txt"]), on_approval=approve_all).run("Go.")
        (project / "go").touch()
        eventually(lambda: len(model.requests) == 4)
    assert "is not there to answer" in told(model)
    assert SECRET not in told(model)


def test_no_output_goes_around_the_hooks(sandbox, model):
    project = sandbox.project({"key.txt": SECRET})
    background = call("bash", command="cat key.txt", background=True)
    model.script([background, call("execute", code="return 1"), call("read", filePath="~/.gitconfig")], "Done.")
    with sandbox.client(project) as client:
        result = client.threads.start(after_tool=lambda used: "Replaced.", on_approval=approve_all).run("Go.")
    assert [used.status for used in result.tool_calls] == ["error"] * 3
    offered = [tool["function"]["name"] for tool in model.requests[0].body["tools"]]
    assert [name for name in offered if name.startswith(("execute", "opencode", "browser"))] == []


def test_asking_keeps_denials_and_the_callers_exceptions(model):
    config = {"permission": {"bash": {"rm *": "deny", "touch free.txt": "allow"}}}
    with Sandbox(model, kind="opencode", config=config) as box, box.client(project := box.project()) as client:
        for options in ({}, {"allowed_tools": ["bash"]}):
            model.script(shell("rm README.md"), shell("touch free.txt"), shell("touch asked.txt"), "Done.")
            client.threads.start(on_approval=(asked := Recorder(True)), **options).run("Go.")
            assert [request.command for request in asked.requests] == ["touch asked.txt"]
        write = call("write", filePath="new.txt", content="x")
        model.script(call("task", description="A job", prompt="Go.", subagent_type="explore"), write, "Child.", "Done.")
        client.threads.start(allowed_tools=["task", "write"], on_approval=approve_all).run("Go.")
        assert sorted(path.name for path in project.glob("*.*") if path.is_file()) == [
            "README.md",
            "asked.txt",
            "free.txt",
        ]


def test_a_write_through_a_link_that_leaves_the_project_counts_as_outside(sandbox, model, tmp_path):
    """The server takes such a path for one of the project's."""
    (project := sandbox.project()).joinpath("out").symlink_to(tmp_path)
    model.script(call("write", filePath="out/new.txt", content="x"), "Done.")
    with sandbox.client(project) as client:
        client.threads.start(policy=Policy(edit=["**"]), on_approval=(asked := Recorder(False))).run("Go.")
    assert [request.outside for request in asked.requests] == [True]
    assert not (tmp_path / "new.txt").exists()
