"""`before_tool` and `after_tool`."""

import contextvars
import json
import subprocess
import sys
import threading

import pytest

from opencorvus import ApprovalWarning, Deny, ToolError, TurnCancelledError, approve_all
from opencorvus.testing import call, stall
from tests.support.runs import Recorder, delegate, eventually, is_running, shell

SECRET = "made-up-secret-4711"


def redact(used):
    return used.output.replace(SECRET, "[hidden]")


def told(model):
    return json.dumps([request.body for request in model.requests])


@pytest.mark.quick
def test_the_handler_sees_the_input_that_runs_and_a_denial_runs_nothing(client, model, project):
    def before(used):
        if "never" in used.input["command"]:
            return Deny("Not that one.")
        return used.input | {"command": used.input["command"].replace("old", "new")}

    model.script(shell("echo x >> old.txt"), shell("touch never.txt"), "Done.")
    thread = client.threads.start(before_tool=(hook := Recorder(before)), on_approval=(asked := Recorder(True)))
    run = thread.run_streamed("Go.")
    shown = [event.command for event in run if event.type == "approval"]
    result = run.result()
    assert [used.input["command"] for used in hook.requests] == ["echo x >> old.txt", "touch never.txt"]
    assert [request.input["command"] for request in asked.requests] == shown == ["echo x >> new.txt"]
    assert {path.name: path.read_text() for path in project.glob("*.txt")} == {"new.txt": "x\n"}
    assert [(denial.input["command"], denial.reason) for denial in result.denied] == [
        ("touch never.txt", "Not that one.")
    ]
    assert "Not that one." in model.requests[-1].tool_results[1]


def test_output_is_changed_for_every_tool_and_for_sub_agents(client, model, project, kind):
    def vault(name: str) -> str:
        """Read a secret."""
        return f"{name} is {SECRET}"

    seen = []

    async def after(used):
        seen.append((used.name, used.session_id == thread.id))
        return redact(used)

    (project / "key.txt").write_text(SECRET)
    read = call("read", filePath=str(project / "key.txt"))
    model.script(read, call("vault", name="a"), delegate(kind, "Look."), shell("cat key.txt"), "Seen.", "Done.")
    before = Recorder(lambda used: {"name": "b"} if used.name == "vault" else None)
    thread = client.threads.start(tools=[vault], on_approval=approve_all, before_tool=before, after_tool=after)
    result = thread.run("Go.")
    assert seen == [("read", True), ("vault", True), ("bash", False), (delegate(kind, "").tool, True)]
    assert result.tool_calls[1].output.strip() == "b is [hidden]"
    assert told(model).count("[hidden]") >= 3
    assert SECRET not in told(model) + json.dumps([used.raw for used in result.tool_calls])


def test_the_text_of_an_error_passes_the_hook_too(sandbox, model, project):
    def vault() -> str:
        """Read a secret."""
        raise ToolError(f"{SECRET} has expired")

    (project / f"{SECRET}.txt").touch()
    model.script(call("vault"), call("read", filePath=str(project / SECRET[:-1])), shell("true"), "Done.")
    with sandbox.client(project, on_approval=lambda request: False, after_tool=(hook := Recorder(redact))) as client:
        client.threads.start(tools=[vault]).run("Go.")
    assert [(used.name, used.status) for used in hook.requests] == [("vault", "error"), ("read", "error")]
    assert all(SECRET in used.error for used in hook.requests)
    assert SECRET not in told(model)


def test_a_hook_that_fails_lets_nothing_through(client, model, project):
    def before(used):
        return {"touch b.txt": True, "cat key.txt": None}[used.input["command"]]

    (project / "key.txt").write_text(SECRET)
    model.script(shell("touch a.txt"), shell("touch b.txt"), shell("cat key.txt"), "Done.")
    thread = client.threads.start(on_approval=approve_all, before_tool=before, after_tool=lambda used: 1 / 0)
    with pytest.warns(ApprovalWarning) as warned:
        result = thread.run("Go.")
    assert [used.status for used in result.tool_calls] == ["error"] * 3
    assert [path.name for path in project.glob("*.txt")] == ["key.txt"]
    assert SECRET not in told(model)
    assert "after_tool raised ZeroDivisionError" in str(warned[-1].message)
    assert [type(denial.error) for denial in result.denied] == [KeyError, TypeError]


def test_hooks_hold_for_their_own_run_only(sandbox, model, project):
    who, seen = contextvars.ContextVar("who"), []
    read = call("read", filePath=str(project / "README.md"))
    model.script(read, "One.", read, "Two.", read, "Three.")
    with sandbox.client(project, before_tool=lambda used: seen.append("client")) as client:
        thread = client.threads.start()
        who.set("caller")
        thread.run("Go.", before_tool=lambda used: seen.append(who.get()))
        thread.run("Go.")
    with sandbox.client(project) as client:
        assert client.threads.resume(thread.id, before_tool=None).run("Go.").tool_calls[0].status == "completed"
    assert seen == ["caller", "client"]


def test_an_interrupt_does_not_wait_for_a_hook(client, model, project):
    entered, free = threading.Event(), threading.Event()
    model.script(shell("touch late.txt"))
    thread = client.threads.start(
        on_approval=approve_all, before_tool=lambda used: entered.set() or (free.wait() and None)
    )
    run = thread.run_streamed("Go.")
    assert entered.wait(120)
    run.interrupt()
    with pytest.raises(TurnCancelledError):
        run.result()
    free.set()
    model.script("Next.")
    assert thread.run("Go on.").text == "Next."
    assert not (project / "late.txt").exists()


OWNER = """
import sys
from opencorvus import OpenCorvus
url, kind, username, password, directory, thread = sys.argv[1:]
client = OpenCorvus(url, kind=kind, username=username, password=password, directory=directory)
client.threads.resume(thread).run("Go.", after_tool=lambda used: None)
"""


def test_nothing_passes_once_the_owner_has_gone_until_another_takes_over(sandbox, server, model, project, http):
    (project / "key.txt").write_text(SECRET)
    read, first, second = call("read", filePath=str(project / "key.txt")), stall(), stall()
    model.script([first, read], [second, read], "Done.")
    with sandbox.client(project) as client:
        thread = client.threads.start()
        access = [server.url, server.kind, server.username, server.password, str(project), thread.id]
        with subprocess.Popen([sys.executable, "-c", OWNER, *access]) as owner:
            try:
                first.wait(120)
            finally:
                owner.kill()
        first.release()
        second.wait(120)
        assert "is not there to answer" in model.requests[-1].tool_results[0]
        run = thread.attach(after_tool=redact)
        second.release()
        assert "[hidden]" in run.result().tool_calls[1].output
        assert SECRET not in told(model)
        eventually(lambda: not is_running(http, thread))


@pytest.mark.only("opencode")
def test_a_shell_line_without_a_command_is_asked_about(sandbox, model, project):
    lines = ["> notes.txt", "cd . > notes.txt", "A=1 >notes.txt", "export A=1 > notes.txt", "[[ -f a ]] > notes.txt"]
    lines += ["# tidy\n> notes.txt", "(( 1 )) > notes.txt", "{ > notes.txt; }"]
    (project / "notes.txt").write_text("Keep me.")
    model.script([shell(line) for line in lines], shell("> empty.txt"), "Done.")
    asked = Recorder(lambda request: "empty" in request.command)
    with sandbox.client(project) as client:
        result = client.threads.start(on_approval=asked).run("Go.")
    assert sorted(request.input["command"] for request in asked.requests) == sorted([*lines, "> empty.txt"])
    assert [used.input["command"] for used in result.tool_calls] == [*lines, "> empty.txt"]
    assert {path.name: path.read_text() for path in project.glob("*.txt")} == {"notes.txt": "Keep me.", "empty.txt": ""}
