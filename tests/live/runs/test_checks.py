"""Runs with `until=`: a failed check goes back to the agent, and no caller reports success without a passed one."""

import asyncio
import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

from opencorvus import (
    Budget,
    CheckFailedError,
    IdempotencyError,
    LimitExceededError,
    NotFoundError,
    TurnCancelledError,
    TurnInProgressError,
    TurnTimeoutError,
    approve_all,
)
from opencorvus.testing import call, stall, usage
from tests.support.runs import eventually, shell

CHECK = "cat answer.txt; grep -q 42 answer.txt"
WRONG, RIGHT = shell("echo 41 > answer.txt"), shell("echo 42 > answer.txt")
KILLED_IN_CHECK = """
import os, sys
from opencorvus import OpenCorvus, approve_all
url, kind, username, password, project, thread_id = sys.argv[1:]
client = OpenCorvus(url, kind=kind, username=username, password=password, directory=project, on_approval=approve_all)
until = f"date > report.txt; kill -9 {os.getpid()}"
client.threads.resume(thread_id).run("Fix it.", until=until, idempotency_key="job")
"""


@dataclass
class Count:
    n: int


def exit_codes(result):
    return [check.exit_code for check in result.checks]


@pytest.mark.quick
def test_a_failed_check_goes_back_to_the_agent_in_the_same_run(client, model, project):
    model.script(WRONG, "Fixed.", RIGHT, "Really fixed.")
    thread = client.threads.start(on_approval=approve_all, env={"STAGE": "test"})
    until = f"echo $STAGE | tee -a report.txt; {CHECK}"
    run = thread.run_streamed("Fix it.", until=until, idempotency_key="job")
    order = [event.type for event in run if event.type in ("check", "tool_finished")]
    result = run.result()
    assert order == ["tool_finished", "check"] * 2
    assert [(check.exit_code, check.output) for check in result.checks] == [(1, "test\n41\n"), (0, "test\n42\n")]
    assert (result.steps, result.final_text) == (4, "Really fixed.")
    assert "test\\n41" in json.dumps(model.requests[2].messages[-1])
    assert [(turn.prompt, turn.status, turn.checks) for turn in thread.turns()] == [
        ("Fix it.", "completed", result.checks)
    ]
    assert [turn.checks for turn in thread.fork().turns()] == [result.checks]

    retry = thread.run_streamed("Fix it.", until=until, idempotency_key="job")
    assert [event.type for event in retry if event.type in ("check", "tool_finished")] == order
    assert retry.result().to_dict()["checks"] == result.to_dict()["checks"]
    assert thread.run("Fix it.", idempotency_key="job").checks == result.checks
    with pytest.raises(IdempotencyError, match="the same until="):
        thread.run("Fix it.", until="false", idempotency_key="job")
    assert len(model.requests) == 4

    assert [file.path for file in thread.rollback(result.id).files] == ["answer.txt"]
    assert (project / "report.txt").read_text() == "test\ntest\n"


def test_the_last_failed_check_fails_the_run_and_each_retry(client, model):
    model.script("Done.", "Done again.", "Something else.")
    thread = client.threads.start()

    def attempt(**options):
        with pytest.raises(CheckFailedError, match=r"after 2 attempts: .* code 3\nbroken") as caught:
            thread.run("Fix it.", idempotency_key="job", **options)
        return caught.value.result.checks

    checks = attempt(until="echo broken; exit 3", max_attempts=2)
    assert [check.exit_code for check in checks] == [3, 3]
    assert attempt(until="true") == attempt() == checks
    assert [turn.status for turn in thread.turns()] == ["failed"]
    thread.run("Next.")
    assert attempt() == checks


def test_a_function_judges_the_value_given_after_the_last_feedback(sandbox, model, project):
    values = iter([1, 2])

    def respond(request):
        is_asked = request.messages[-1]["role"] == "user"
        return call("StructuredOutput", n=next(values)) if is_asked else "Done."

    async def until(result):
        return result.output.n == 2 or "Count again."

    async def main():
        async with sandbox.async_client(project) as client:
            return await (await client.threads.start()).run("Count.", output=Count, until=until)

    model.respond(respond)
    result = asyncio.run(main())
    assert result.output == Count(2)
    assert [(check.passed, check.output) for check in result.checks] == [(False, "Count again."), (True, "")]


def test_a_function_sees_the_changes_so_far(client, model, project):
    model.script(WRONG, "Fixed.", shell("echo 42 > other.txt"), "Really fixed.")
    thread, seen = client.threads.start(on_approval=approve_all), []

    def until(result):
        (project / "report.txt").write_text(result.final_text)
        seen.append([file.path for file in thread.changes().files])
        with pytest.raises(TurnInProgressError):
            thread.rollback(result.id)
        return len(seen) == 2

    thread.run("Fix it.", until=until)
    assert seen == [["answer.txt"], ["answer.txt", "other.txt"]]
    assert [file.path for file in thread.changes().files] == seen[-1]


def test_the_error_of_a_function_is_raised_as_it_is(thread, model):
    error = NotFoundError("no such report", status_code=404)

    def until(result):
        raise error

    model.script("Done.")
    with pytest.raises(NotFoundError) as caught:
        thread.run("Work.", until=until)
    assert caught.value is error
    assert str(error) == "no such report"


def test_another_client_interrupts_a_check_and_no_lock_file_stays(connect, model, project, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path))
    model.script("Done.")
    thread = connect().threads.start()
    other = connect().threads.resume(thread.id)
    with thread.run_streamed("Work.", until="touch began.txt; sleep 600") as run:
        eventually((project / "began.txt").exists)
        other.interrupt()
        with pytest.raises(TurnCancelledError, match=r"interrupted$"):
            run.result(timeout=120)
    other.interrupt()  # With no check running, this has no effect on a later one.
    assert exit_codes(thread.attach(until="true").result()) == [0]
    assert len(model.requests) == 1
    assert list((tmp_path / "checks").iterdir()) == []


def test_an_attempt_after_a_summary_is_part_of_the_answer(client, model):
    answers = iter([["First.", usage(199_000, 10)], "Second."])
    model.respond(lambda request: next(answers) if "bash" in request.tools else "A summary.")
    thread = client.threads.start()
    options = {"until": lambda result: result.final_text == "Second." or "Again.", "idempotency_key": "job"}
    for _ in range(2):
        result = thread.run("Work.", **options)
        assert (result.final_text, exit_codes(result)) == ("Second.", [1, 0])


def test_a_detached_run_succeeds_only_when_somebody_checks_it(sandbox, client, model, project):
    model.script([gate := stall(), "Fixed."], RIGHT, "Really fixed.")
    thread = client.threads.start()
    until = f"date >> report.txt; {CHECK}"
    run = thread.run_streamed("Fix it.", until=until)
    gate.wait()
    run.detach()
    gate.release()
    with sandbox.client(project, on_approval=approve_all) as other:
        later = other.threads.resume(thread.id)
        with pytest.raises(CheckFailedError, match="no passed check"):
            later.attach().result()
        assert [turn.status for turn in later.turns()] == ["unfinished"]
        assert exit_codes(later.attach(until=until).result()) == [2, 0]
        assert exit_codes(later.attach().result()) == [2, 0]
        assert [file.path for file in later.changes().files] == ["answer.txt"]


def test_a_retry_after_a_kill_during_the_check_repeats_no_prompt(sandbox, model, project):
    model.script(WRONG, "Fixed.", RIGHT, "Really fixed.")
    server, until = sandbox.server, f"date >> report.txt; {CHECK}"
    with sandbox.client(project, on_approval=approve_all) as client:
        thread = client.threads.start()
        arguments = [server.url, server.kind, server.username, server.password, project, thread.id]
        assert subprocess.run([sys.executable, "-c", KILLED_IN_CHECK, *arguments]).returncode == -9
        with pytest.raises(CheckFailedError, match="no passed check"):
            thread.run("Fix it.", idempotency_key="job")
        result = thread.run("Fix it.", until=until, idempotency_key="job")
        assert (exit_codes(result), len(model.requests)) == ([1, 0], 4)
        assert [file.path for file in thread.rollback(result.id).files] == ["answer.txt"]


def test_a_caller_without_the_check_follows_one_that_has_it(sandbox, client, model, project):
    model.script([gate := stall(), "Fixed."], "Really fixed.")
    thread = client.threads.start()
    run = thread.run_streamed("Fix it.", until="test -e once.txt || ! touch once.txt")
    gate.wait()
    with sandbox.client(project) as other:
        watcher = other.threads.resume(thread.id).attach()
        gate.release()
        assert exit_codes(watcher.result()) == exit_codes(run.result()) == [1, 0]


def test_a_caller_that_loses_its_events_during_a_check_still_gets_the_outcome(connect, relay, client, model):
    model.script([gate := stall(), "Fixed."], "Really fixed.")

    def check(result):
        if result.final_text == "Really fixed.":
            return True
        reads = len(relay.requests)
        eventually(lambda: len(relay.requests) > reads + 3)  # The watcher keeps asking whether the check has ended.
        relay.cut()
        return "Try again."

    thread = client.threads.start()
    run = thread.run_streamed("Fix it.", until=check)
    gate.wait()
    watcher = connect(base_url=relay.url).threads.resume(thread.id).attach()
    gate.release()
    for result in (watcher.result(), run.result()):
        assert (result.final_text, [each.passed for each in result.checks]) == ("Really fixed.", [False, True])


def test_limits_and_interrupts_cover_the_checks(client, model, project):
    model.respond(lambda request: "Done.")
    thread = client.threads.start()
    with pytest.raises(LimitExceededError) as caught:
        thread.run("Work.", until="false", max_steps=2)
    assert exit_codes(caught.value.result) == [1, 1]
    assert [turn.status for turn in thread.turns()] == ["unfinished"]  # It has an attempt left.

    run = thread.run_streamed("Work.", until="touch began.txt; sleep 600", idempotency_key="job")
    eventually((project / "began.txt").exists)
    run.interrupt()
    with pytest.raises(TurnCancelledError, match=r"interrupted$"):
        run.result()
    with pytest.raises(TurnTimeoutError):
        thread.attach(until="sleep 600", timeout=1).result()
    with pytest.raises(TypeError, match="must return True or a string"):
        thread.attach(until=lambda result: None).result()
    with pytest.raises(RuntimeError, match=r"the until= function raised SystemExit\(2\)"):
        thread.attach(until=lambda result: sys.exit(2)).result()


@pytest.mark.only("opencode2")
@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"until": ["pytest"]}, "a shell line or a function"),
        ({"until": " "}, "until is empty"),
        ({"until": "true", "max_attempts": 0}, "above 0"),
        ({"max_attempts": 2}, "needs until="),
        ({"stall_timeout": 0}, "above 0"),
    ],
)
def test_bad_options_are_refused(client, options, problem):
    with pytest.raises((TypeError, ValueError), match=problem):
        client.threads.start().run("Work.", **options)


@pytest.mark.only("opencode2")
def test_a_budget_and_a_trace_cover_all_attempts(agent_client, model):
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

    provider, spans = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(spans))
    model.respond(lambda request: ["Done.", usage(100, 10)])
    thread = agent_client.with_options(tracer_provider=provider).threads.start()
    with pytest.raises(LimitExceededError, match="budget"):
        thread.run("Work.", until="false", max_attempts=9, budget=Budget(tokens=200))
    names = [span.name.split()[0] for span in spans.get_finished_spans()]
    assert names == ["chat", "check", "chat", "check", "invoke_agent"]
