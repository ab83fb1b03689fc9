"""`idempotency_key=`: one turn for each key, from any process."""

import json
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from opencorvus import IdempotencyError, TurnFailedError, TurnInProgressError, approve_all
from opencorvus.testing import call, fail, stall
from tests.support.bare import stored_messages
from tests.support.runs import eventually, prompts_of, shell


@dataclass
class Sum:
    total: int


def test_a_retry_gives_the_stored_outcome_even_after_later_turns(connect, thread, model, http):
    model.script(call("StructuredOutput", total=4), "Done.", when="Add.")
    model.script(fail(400, "broke down"), when="Fail.")
    model.script("Later.", when="Go on.")
    other = connect().threads.resume(thread.id)
    first = thread.run("Add.", output=Sum, idempotency_key="add")
    assert other.run("Add.", output=Sum, idempotency_key="add") == first
    for each in (thread, other):
        with pytest.raises(TurnFailedError, match="broke down"):
            each.run("Fail.", idempotency_key="fail")
    thread.run("Go on.")
    calls = len(model.requests)

    assert other.enqueue("Add.", output=Sum, idempotency_key="add").result() == first
    with pytest.raises(TurnFailedError, match="broke down"):
        other.run("Fail.", idempotency_key="fail")
    for prompt, files in (("Subtract.", []), ("Add.", [("a.txt", b"1")])):
        with pytest.raises(IdempotencyError, match="another prompt"):
            other.run(prompt, attachments=files, idempotency_key="add")
    with pytest.raises(ValueError, match="idempotency_key is empty"):
        other.run("Add.", idempotency_key="")
    assert (prompts_of(http, thread), len(model.requests)) == (["Add.", "Fail.", "Go on."], calls)


def test_a_retry_follows_the_running_turn(connect, thread, model, http):
    model.script("Early.", ["One ", gate := stall(), "two."])
    thread.run("First.", idempotency_key="early")
    first = thread.run_streamed("Go.", idempotency_key="job")
    gate.wait()
    retries = []
    for each in (thread, connect().threads.resume(thread.id)):
        retries.append(each.run_streamed("Go.", idempotency_key="job"))
        assert each.run("First.", idempotency_key="early").text == "Early."
        with pytest.raises(IdempotencyError):
            each.run("Stop.", idempotency_key="job")
        with pytest.raises(TurnInProgressError):
            each.run("Go.", idempotency_key="other")
    gate.release()
    assert ["".join(run.text_stream) for run in (first, *retries)] == ["One two."] * 3
    assert (prompts_of(http, thread), len(model.requests)) == (["First.", "Go."], 2)


def start_rival(connect, relay, thread, prompt):
    """Start a run that has found no turn for its key, and return a function that lets it send its prompt."""
    rival = connect(base_url=relay.url).threads.resume(thread.id)
    lookup = relay.hold_reply(f"GET /session/{thread.id}/message")
    pool = ThreadPoolExecutor(1)
    starting = pool.submit(rival.run_streamed, prompt, idempotency_key="job")
    pool.shutdown(wait=False)
    lookup.wait()
    events = relay.hold_reply("GET (/global)?/event")  # or they would tell the rival of the other turn

    def send():
        lookup.release()
        eventually(lambda: relay.prompts == 1)
        events.release()
        return starting.result()

    return send


@pytest.mark.parametrize("late", [False, True])
def test_prompts_that_race_for_a_key_make_one_turn(connect, thread, model, http, relay, late):
    model.script(["One ", gate := stall(), "two."])
    send = start_rival(connect, relay, thread, "Go.")
    first = thread.run_streamed("Go.", idempotency_key="job")
    gate.wait()
    if late:
        gate.release()
        first.result()
    second = send()
    gate.release()
    assert first.result().text == second.result().text == "One two."
    [prompt] = stored_messages(http, thread.id, "user")
    assert ([part["text"] for part in prompt.get("parts", [prompt])], len(model.requests)) == (["Go."], 1)


def test_the_loser_of_a_race_with_another_prompt_gets_no_answer(connect, thread, model, relay):
    model.script("Went.")
    send = start_rival(connect, relay, thread, "Stop.")
    thread.run("Go.", idempotency_key="job")
    with pytest.raises(IdempotencyError):
        send().result()
    assert (relay.prompts, len(model.requests)) == (1, 1)


def test_a_keyed_turn_can_be_forked_before(thread, model):
    model.script("One.", "Two.")
    thread.run("First.", idempotency_key="first")
    second = thread.run("Second.", idempotency_key="second")
    fork = thread.fork(before=second.id)
    assert [turn.prompt for turn in fork.turns()] == ["First."]
    assert fork.run("First.", idempotency_key="first").text == "One."


WORKER = """
import json, sys
from opencorvus import OpenCorvus, approve_all

client = OpenCorvus(**json.loads(sys.argv[1]), on_approval=approve_all)
thread = client.threads.resume(sys.argv[2])
print("ready", flush=True)
sys.stdin.readline()
thread.run("Go.", idempotency_key="job")
"""


@pytest.mark.parametrize("seed", range(3))
def test_workers_that_are_killed_at_random_moments_run_the_prompt_once(sandbox, model, http, project, seed):
    chance, server = random.Random(seed), sandbox.server
    model.script(["One;", stall(0.2), shell("echo x >> count.txt")], ["Two ", stall(0.2), "three."])
    access = {name: getattr(server, name) for name in ("kind", "username", "password")}
    options = json.dumps(access | {"base_url": server.url, "directory": str(project)})
    with sandbox.client(project, on_approval=approve_all) as client:
        thread = client.threads.start()
        command = [sys.executable, "-c", WORKER, options, thread.id]
        workers = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(4)]
        try:
            assert [worker.stdout.readline() for worker in workers] == [b"ready\n"] * 4
            for pair in (workers[:2], workers[2:]):
                for worker in pair:
                    worker.stdin.close()
                for worker in pair:
                    time.sleep(chance.uniform(0, 0.5))
                    worker.kill()
        finally:
            for worker in workers:
                worker.kill()
                worker.__exit__(None, None, None)
        assert thread.run("Go.", idempotency_key="job").text == "One;Two three."
    assert (prompts_of(http, thread), len(model.requests)) == (["Go."], 2)
    assert (project / "count.txt").read_text() == "x\n"
