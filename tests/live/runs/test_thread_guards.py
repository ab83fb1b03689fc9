"""A thread keeps its `hide` lists and its need for hooks, and its model is told the policy."""

import pytest

from opencorvus import Policy, UnsupportedError, approve_all
from opencorvus.testing import call
from tests.support.runs import shell

NAMES = ("one.txt", "two.txt", "three.txt", "open.txt")


@pytest.fixture
def project(sandbox):
    return sandbox.project({name: f"text of {name}\n" for name in NAMES})


@pytest.fixture
def client(sandbox, project):
    with sandbox.client(project) as client:
        yield client


def readable(thread, model, project, **options):
    model.script([call("read", filePath=str(project / name)) for name in NAMES], "Done.")
    outputs = str([each.output for each in thread.run("Read.", **options).tool_calls])
    return [name for name in NAMES if f"text of {name}" in outputs]


@pytest.mark.quick
def test_hide_adds_up_and_stays_with_the_thread_and_its_forks(client, model, project):
    guarded = client.with_options(policy=Policy(hide=["one.txt"]))
    thread = guarded.threads.start(policy=Policy(hide=["two.txt", "!one.txt"]))
    assert readable(thread, model, project, policy=Policy(hide=["three.txt"])) == ["open.txt"]
    assert readable(thread, model, project) == ["open.txt"]
    for id in (thread.id, thread.fork().id):
        resumed = client.threads.resume(id, on_approval=approve_all)
        assert readable(resumed, model, project, policy=Policy(edit=["**"])) == ["open.txt"]


def test_guards_that_a_fork_gets_on_resuming_stay_with_it_alone(client, model, project):
    thread = client.threads.start()
    assert readable(thread, model, project) == list(NAMES)
    fork = thread.fork()
    client.threads.resume(fork.id, policy=Policy(hide=["t*.txt"]), before_tool=lambda call: None)
    with pytest.raises(UnsupportedError, match="before_tool=None"):
        client.threads.resume(fork.id).run("Read.")
    assert readable(client.threads.resume(fork.id, before_tool=None), model, project) == ["one.txt", "open.txt"]
    assert readable(client.threads.resume(thread.id), model, project) == list(NAMES)
    assert "opencorvus_sdk_guards" not in str([request.body for request in model.requests])


def test_a_thread_that_was_given_a_hook_refuses_to_run_without_one(client, model):
    id = client.threads.start(after_tool=lambda call: "[redacted]").id
    (listed,) = (each for each in client.threads.list() if each.id == id)
    for thread in (client.threads.resume(id), listed):
        with pytest.raises(UnsupportedError, match="after_tool=None"):
            thread.run("Go.")
    assert model.requests == []
    model.script("One.", "Two.")
    assert listed.run("Go.", after_tool=None).text == "One."
    assert listed.run("Go.", after_tool=lambda call: None).text == "Two."
    with pytest.raises(UnsupportedError, match="after_tool=None"):
        listed.run("Go.")


@pytest.mark.quick
def test_the_model_is_told_its_policy_and_the_history_has_only_the_prompt(client, model):
    line = "cd . && cat open.txt 2>&1 \\\n | tail -1"
    model.script(shell(line), shell("cat on?.txt"), "Done.")
    thread = client.threads.start(policy=Policy(edit=["docs/**"], commands=["cat *"], hide=["one.*"]))
    result = thread.run("Go.")
    first = str(model.requests[0].body)
    assert ("docs/**" in first, "cat *" in first, "one.*" in first) == (True, True, False)
    assert result.tool_calls[0].output.strip() == "text of open.txt"
    assert "names a hidden file. It allows these commands" in model.requests[-1].tool_results[-1]
    assert [turn.prompt for turn in thread.turns()] == model.requests[-1].prompts == ["Go."]
