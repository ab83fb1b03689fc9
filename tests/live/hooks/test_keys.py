"""Hooks and hidden files when several callers use one `idempotency_key`."""

import threading

import pytest

from opencorvus import Deny, Policy, approve_all
from opencorvus.testing import call
from tests.support.runs import eventually, shell


@pytest.mark.quick
def test_a_rerun_lists_the_denials_of_a_hook_of_hiding_and_of_the_policy(client, connect, model, project):
    def before(used):
        return Deny("Not that: never.") if "never" in used.input.get("command", "") else None

    (project / ".env").write_text("made-up")
    hidden = call("read", filePath=str(project / ".env"))
    model.script(shell("touch never.txt"), hidden, shell("touch other.txt"), "Done.")
    options = {"before_tool": before, "policy": Policy(hide=[".env"]), "idempotency_key": "job"}
    thread = client.threads.start()
    first = thread.run("Go.", **options)
    again = connect().threads.resume(thread.id).run("Go.", **options)
    for result in (first, again):
        assert [(denial.tool, denial.reason) for denial in result.denied] == [
            ("bash", "Not that: never."),
            ("read", "The policy hides this file. Go on without it."),
            ("bash", "The policy does not allow this. It allows no commands."),
        ]
    assert [denial.input for denial in again.denied] == [denial.input for denial in first.denied]


@pytest.mark.quick
@pytest.mark.parametrize("leaves", ["second", "first", "both"])
def test_calls_run_for_as_long_as_one_caller_of_a_key_checks_them(client, connect, model, project, leaves):
    go_on, seen = threading.Event(), []

    def reply(request):
        go_on.wait(30)
        return "Done." if request.tool_results else call("read", filePath=str(project / "notes.txt"))

    (project / "notes.txt").write_text("the notes")
    model.respond(reply)
    options = {"before_tool": seen.append, "on_approval": approve_all, "idempotency_key": "job"}
    thread = client.threads.start()
    first = thread.run_streamed("Go.", **options)
    eventually(lambda: model.requests)
    second = connect().threads.resume(thread.id).run_streamed("Go.", **options)
    for run in {"second": [second], "first": [first], "both": [second, first]}[leaves]:
        run.detach()
    go_on.set()
    if leaves == "both":
        (told,) = eventually(lambda: model.requests[-1].tool_results)
        assert "is not there to answer" in told
        assert seen == []
    else:
        (used,) = (first if leaves == "second" else second).result().tool_calls
        assert (used.error, len(seen)) == (None, 1)
        assert "the notes" in used.output
