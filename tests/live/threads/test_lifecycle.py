"""Forking, archiving and deleting."""

import pytest

from opencorvus import ThreadNotFoundError, TurnCancelledError, TurnFailedError, TurnInProgressError, UnsupportedError
from opencorvus.testing import fail, stall, usage
from tests.support.bare import new_session
from tests.support.runs import is_running, open_requests, shell


def prompts(thread):
    return [turn.prompt for turn in thread.turns(oldest_first=True)]


def listed(client, **options):
    return [thread.id for thread in client.threads.list(**options)]


@pytest.mark.quick
def test_a_fork_shares_the_past_and_not_the_future(thread, model):
    model.respond(lambda request: " ".join(request.prompts))
    thread.run("A")
    fork = thread.fork()
    assert (fork.run("B").text, thread.run("C").text, fork.fork().run("D").text) == ("A B", "A C", "A B D")
    assert (prompts(thread), prompts(fork)) == (["A", "C"], ["A", "B"])


def test_a_fork_can_start_before_a_turn(thread, model):
    model.respond(lambda request: " ".join(request.prompts))
    first, _, third = (thread.run(prompt).id for prompt in "ABC")
    fork = thread.fork(before=third)
    assert fork.run("D").text == "A B D"
    assert prompts(fork.fork(before=next(fork.turns()).id)) == ["A", "B"]
    assert prompts(thread.fork(before=first)) == []
    with pytest.raises(ValueError, match="has no turn 'msg_none'"):
        thread.fork(before="msg_none")


def test_a_running_turn_is_not_forked_half_way(thread, model):
    model.script("One.", ["Tw", gate := stall(), "o."])
    thread.run("A")
    with thread.run_streamed("B") as run:
        gate.wait()
        with pytest.raises(TurnInProgressError, match="before="):
            thread.fork()
        assert prompts(thread.fork(before=next(thread.turns()).id)) == ["A"]
        gate.release()
        assert run.result().text == "Two."


def test_a_compacted_thread_can_be_forked(client, model):
    model.script("Hello.", [shell("echo hi"), usage(199_000, 10)])
    model.respond(lambda request: "The answer." if "bash" in request.tools else "A summary.")
    thread = client.threads.start(on_approval=lambda request: True)
    thread.run("A")
    thread.run("B")
    assert any("bash" not in request.tools for request in model.requests)
    fork = thread.fork()
    assert fork.run("C").text == "The answer."
    assert prompts(fork) == ["A", "B", "C"]


def test_a_failed_turn_is_forked_whole_or_not_at_all(thread, client, model, kind):
    model.script("One.", fail(400))
    thread.run("A")
    with pytest.raises(TurnFailedError) as failed:
        thread.run("B")
    if kind == "opencorvus":
        with pytest.raises(UnsupportedError, match=f"before='{failed.value.result.id}'"):
            thread.fork()
        assert listed(client)[0] == thread.id
    else:
        assert [turn.status for turn in thread.fork().turns()] == ["failed", "completed"]
    assert prompts(thread.fork(before=failed.value.result.id)) == ["A"]


def test_a_fork_keeps_the_settings_also_for_another_client(client, connect, model):
    asked = []
    options = {"model": "scripted/backup", "instructions": "Answer in Latin."}
    fork = client.threads.start(**options, on_approval=lambda request: bool(asked.append(request.tool))).fork().fork()
    model.script(shell("touch made.txt"), "Non.", "Ita.", "Ita.")
    fork.run("Go.")
    other = connect()
    other.threads.resume(fork.id).run("Again.")
    other.threads.list()[0].run("Once more.")
    assert asked == ["bash"]
    assert [(r.model, "Answer in Latin." in r.system) for r in model.requests] == [("scripted/backup", True)] * 4


def test_new_instructions_for_a_fork_never_reach_its_thread(thread, client, model, kind):
    model.respond("Fine.")
    fork = client.threads.resume(thread.fork().id, instructions="Answer in Greek.")
    if kind == "opencorvus":
        with pytest.raises(UnsupportedError, match="instructions"):
            fork.run("Go.")
    else:
        fork.run("Go.")
    thread.run("Go.")
    assert ["in Greek" in r.system for r in model.requests] == ([False] if kind == "opencorvus" else [True, False])


def test_a_fork_never_loses_the_allow_list(client, model, kind):
    thread = client.threads.start(allowed_tools=["read"])
    if kind == "opencorvus":
        with pytest.raises(UnsupportedError, match="would get every tool"):
            thread.fork()
    else:
        model.script("Fine.")
        client.threads.resume(thread.fork().id).run("Go.")
        assert model.requests[0].tools == ["read"]


def test_a_fork_never_loses_the_rules_of_a_session_from_elsewhere(client, model, kind, http, line):
    rules = {"permission": [{"permission": "bash", "pattern": "*", "action": "deny"}]}
    if line == "opencode2":
        rules = {"permissions": [{"action": "shell", "resource": "*", "effect": "deny"}]}
    thread = client.threads.resume(new_session(http, title="Theirs", **rules))
    if kind == "opencorvus":
        with pytest.raises(UnsupportedError, match="would get every tool"):
            thread.fork()
    else:
        model.script("Fine.")
        thread.fork().fork().run("Go.")
        assert {"read", "bash"}.intersection(model.requests[0].tools) == {"read"}


def test_an_archived_thread_is_left_out_of_the_list_and_stays_usable(thread, client, model):
    thread.archive()
    assert thread.archived and client.threads.resume(thread.id).archived
    assert thread.id not in listed(client)
    assert thread.id in listed(client, archived=True)
    model.script("Still here.")
    assert thread.run("Hello?").text == "Still here."
    thread.archive(False)
    assert not thread.archived and not thread.refresh().archived
    assert thread.id in listed(client)


def test_every_method_of_a_deleted_thread_says_so(thread, client, model):
    thread.delete()
    assert thread.id not in listed(client, archived=True)
    uses = {
        "resume": lambda: client.threads.resume(thread.id),
        "run": lambda: thread.run("Hello?"),
        "attach": lambda: thread.attach().result(),
        "turns": lambda: list(thread.turns()),
        "items": lambda: list(thread.items()),
        **{name: getattr(thread, name) for name in ("refresh", "fork", "archive", "delete")},
    }
    raised = {}
    for name, use in uses.items():
        with pytest.raises(Exception) as caught:
            use()
        raised[name] = caught.type
    assert raised == dict.fromkeys(uses, ThreadNotFoundError)
    assert not model.requests


def test_deleting_ends_the_running_and_the_queued_runs(thread, http, model):
    model.script(["Half", gate := stall()])
    running, queued = thread.enqueue("A"), thread.enqueue("B")
    gate.wait()
    thread.delete()
    for run in (running, queued):
        with pytest.raises(TurnCancelledError, match="deleted"):
            run.result()
    assert (len(model.requests), is_running(http, thread), open_requests(http)) == (1, False, [])


def test_deleting_never_takes_forks_unasked(thread, client, kind):
    fork = thread.fork()
    if kind == "opencorvus":
        with pytest.raises(UnsupportedError, match=f"{fork.id}.*with_forks=True"):
            thread.delete()
    else:
        thread.delete()
    assert (thread.id in listed(client), fork.id in listed(client)) == (kind == "opencorvus", True)


def test_deleting_with_forks_takes_every_generation_and_ends_their_runs(thread, client, model):
    fork = thread.fork()
    deep, sibling = fork.fork(), thread.fork()
    model.script(gate := stall())
    run = deep.enqueue("A", timeout=120)
    gate.wait()
    fork.delete(with_forks=True)
    with pytest.raises(TurnCancelledError, match="deleted"):
        run.result()
    assert [each.id in listed(client) for each in (thread, sibling, fork, deep)] == [True, True, False, False]
