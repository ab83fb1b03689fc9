"""Every way to stop a run aborts its turn on the server."""

import asyncio
import signal
import threading
from itertools import accumulate

import pytest

from opencorvus import LimitExceededError, TurnCancelledError, TurnTimeoutError, WaitTimeoutError, approve_all
from opencorvus.testing import stall
from tests.support.runs import (
    Recorder,
    ask,
    delegate,
    eventually,
    is_running,
    open_requests,
    prompts_of,
    running_sessions,
    shell,
)


@pytest.fixture
def undecided():
    """A handler that takes longer than the test."""
    over = threading.Event()
    yield Recorder(lambda request: over.wait(300) and False)
    over.set()


def assert_at_rest(http, thread):
    assert not is_running(http, thread)
    assert open_requests(http, thread) == []


@pytest.mark.quick
def test_interrupt_gives_the_text_so_far_and_frees_the_thread(thread, model, http):
    model.script(["So far ", stall(), "never"], "Again.")
    with thread.run_streamed("Go.") as run:
        assert "So far " in accumulate(run.text_stream)
        run.interrupt()
        assert_at_rest(http, thread)
        with pytest.raises(TurnCancelledError) as raised:
            run.result()
    assert raised.value.result.text == "So far "
    assert thread.run("Again.").text == "Again."


def test_interrupt_ends_a_running_command(client, model, http, project):
    model.script(shell("touch began.txt; while [ -e began.txt ]; do touch alive.txt; sleep 0.05; done"), "Next.")
    thread = client.threads.start(on_approval=approve_all)
    run = thread.run_streamed("Go.")
    eventually((project / "alive.txt").exists)
    thread.interrupt()
    with pytest.raises(TurnCancelledError) as raised:
        run.result()
    assert [used.name for used in raised.value.result.tool_calls] == ["bash"]
    assert_at_rest(http, thread)
    (project / "alive.txt").unlink()
    assert thread.run("Next.").text == "Next."
    assert not (project / "alive.txt").exists()


@pytest.mark.parametrize("waits_for", ["approval", "question", "sub-agent"])
def test_leaving_the_block_clears_open_requests(client, model, http, kind, undecided, waits_for):
    if waits_for == "sub-agent":
        model.script(delegate(kind, "Do the chores."))
    model.script(ask(kind, "Which?") if waits_for == "question" else shell("touch no.txt"))
    decide = lambda request: request.tool != "bash" or undecided(request)  # noqa: E731
    thread = client.threads.start(on_approval=decide, on_question=undecided)
    with thread.run_streamed("Go.") as run:
        eventually(lambda: undecided.requests)
        assert [request["id"] for request in open_requests(http, thread)] == [undecided.requests[0].id]
    assert_at_rest(http, thread)
    assert undecided.requests[0].session_id not in running_sessions(http)
    with pytest.raises(TurnCancelledError):
        run.result()


def test_an_interrupt_right_after_the_prompt_stops_the_turn(thread, model, http):
    model.respond(stall())
    for _ in range(3):
        with thread.run_streamed("Go.") as run:
            pass
        with pytest.raises(TurnCancelledError, match=r"interrupted$"):
            run.result()
        assert_at_rest(http, thread)


def test_a_timeout_aborts_the_turn_even_if_nobody_waits(thread, model, http):
    model.respond(stall())
    for timeout in (3, 12, 48):  # On a busy machine, the time can run out before the model is called.
        run = thread.enqueue("Go.", timeout=timeout)
        eventually(lambda run=run: run.done, timeout=120)
        assert_at_rest(http, thread)
        with pytest.raises(TurnTimeoutError, match=rf"{timeout} s$"):
            run.result()
        if model.requests:
            break
    assert model.requests


def test_a_timeout_ends_the_wait_for_a_handler(client, model, http, undecided):
    model.respond(shell("touch no.txt"))
    for timeout in (3, 12, 48):  # on a busy machine, the time can run out before the server asks
        thread = client.threads.start(on_approval=undecided)
        with pytest.raises(TurnTimeoutError):
            thread.run("Go.", timeout=timeout)
        assert_at_rest(http, thread)
        if asked := [request.tool for request in undecided.requests if request.session_id == thread.id]:
            break
    assert asked == ["bash"]


def test_a_wait_that_times_out_leaves_the_run_going(thread, model):
    model.script([gate := stall(), "Late."])
    run = thread.run_streamed("Go.", timeout=float("inf"))
    with pytest.raises(WaitTimeoutError):
        run.result(timeout=0.05)
    gate.release()
    assert run.result(timeout=float("inf")).text == "Late."


def test_ctrl_c_aborts_the_turn(sandbox, project, model, http):
    model.script(shell("touch no.txt"))
    over = threading.Event()

    def press(request):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return over.wait(300)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores the signal
    try:
        with sandbox.client(project) as client:
            thread = client.threads.start(on_approval=press)
            with pytest.raises(KeyboardInterrupt):
                thread.run("Go.")
            assert_at_rest(http, thread)
    finally:
        signal.signal(signal.SIGINT, previous)
        over.set()


def test_cancelling_the_task_aborts_the_turn_and_the_handler(sandbox, project, model, http):
    model.script(shell("touch no.txt"))

    async def main():
        asked, cancelled = asyncio.Event(), asyncio.Event()

        async def handler(request):
            asked.set()
            try:
                await asyncio.Future()
            finally:
                cancelled.set()

        async with sandbox.async_client(project) as client:
            thread = await client.threads.start(on_approval=handler)
            task = asyncio.create_task(thread.run("Go."))
            await asked.wait()
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task
            assert_at_rest(http, thread)
            await cancelled.wait()

    asyncio.run(main())


def test_an_event_loop_that_ends_takes_its_runs_with_it(sandbox, project, model, http, undecided):
    model.script(shell("touch no.txt"))

    async def main():
        thread = await sandbox.async_client(project).threads.start(on_approval=undecided)
        await thread.run_streamed("Go.")
        await asyncio.to_thread(eventually, lambda: undecided.requests)
        return thread

    thread = asyncio.run(main())
    eventually(lambda: not is_running(http, thread))
    assert open_requests(http, thread) == []


def test_interrupt_all_stops_every_run_and_starts_no_queued_one(client, model, http):
    gates = [stall(), stall()]
    model.script(*gates)
    threads = [client.threads.start(), client.threads.start()]
    runs = [thread.run_streamed("Go.") for thread in threads] + [threads[0].enqueue("Queued.")]
    for gate in gates:
        gate.wait()
    client.threads.interrupt_all()
    for thread in threads:
        assert_at_rest(http, thread)
        assert prompts_of(http, thread) == ["Go."]
    for run in runs:
        with pytest.raises(TurnCancelledError):
            run.result(timeout=0)


def test_closing_the_client_aborts_its_turns(client, thread, model, http):
    model.script(gate := stall())
    run = thread.run_streamed("Go.")
    gate.wait()
    client.close()
    assert_at_rest(http, thread)
    with pytest.raises(TurnCancelledError, match="closed"):
        run.result()


@pytest.mark.parametrize("during", ["text", "approval"])
def test_another_client_can_interrupt(connect, model, http, undecided, during):
    model.script([gate := stall()] if during == "text" else shell("touch no.txt"))
    thread = connect().threads.start(on_approval=undecided)
    run = thread.run_streamed("Go.")
    eventually(lambda: undecided.requests or (during == "text" and gate.reached.is_set()))
    connect().threads.resume(thread.id).interrupt()
    with pytest.raises(TurnCancelledError):
        run.result()
    assert_at_rest(http, thread)


def test_max_steps_lets_at_most_one_more_model_call_start(client, model, http):
    model.respond(lambda request: [stall(0.3 if len(request.tool_results) < 3 else None), shell("echo hi")])
    thread = client.threads.start(on_approval=approve_all)
    with pytest.raises(LimitExceededError, match="3 model calls") as raised:
        thread.run("Go.", max_steps=3)
    assert [used.status for used in raised.value.result.tool_calls] == ["completed"] * 3
    assert len(model.requests) in (3, 4)
    assert_at_rest(http, thread)


def test_max_steps_holds_against_a_model_that_answers_at_once(client, model, project):
    model.respond(shell("echo x >> count.txt"))
    with pytest.raises(LimitExceededError):
        client.threads.start(on_approval=approve_all).run("Go.", max_steps=2)
    assert len(model.requests) in (2, 3)
    assert (project / "count.txt").read_text() == "x\nx\n"


@pytest.mark.filterwarnings("ignore:Beware")
def test_max_steps_holds_on_a_server_that_never_asks(connect, allow_sandbox, model):
    # Nothing holds this server back, so the third reply is kept from racing with the abort.
    model.script(shell("echo 1"), shell("echo 2"))
    model.respond(stall())
    with pytest.raises(LimitExceededError):
        connect(allow_sandbox).threads.start().run("Go.", max_steps=2)
    assert len(model.requests) in (2, 3)


def test_an_answer_in_the_last_allowed_step_is_a_success(client, model):
    model.script(shell("echo hi"), "Just in time.")
    assert client.threads.start(on_approval=approve_all).run("Go.", max_steps=2).text == "Just in time."


def test_max_steps_counts_sub_agents(client, model, http, kind):
    model.script(delegate(kind, "Loop."))
    model.respond(shell("echo hi"))
    thread = client.threads.start(on_approval=approve_all)
    with pytest.raises(LimitExceededError):
        thread.run("Go.", max_steps=3)
    # OpenCode stops the sub-agent first, so its parent may begin one call too.
    prompts = ["Loop." if "Loop." in request.prompt else request.prompt for request in model.requests]
    assert prompts.count("Loop.") in (2, 3)
    assert prompts.count("Go.") in ((1, 2) if kind == "opencode" else (1,))
    assert_at_rest(http, thread)


def test_a_bad_timeout_for_a_wait_leaves_the_run_going(thread, model):
    model.script([gate := stall(), "Done."])
    run = thread.run_streamed("Work.")
    gate.wait()
    for timeout in ("5", [5], float("nan")):
        with pytest.raises((TypeError, ValueError), match=r"^timeout must be a number"):
            run.result(timeout=timeout)
    with pytest.raises(WaitTimeoutError):
        run.result(timeout=-1)  # This is what is left of a deadline that has passed.
    gate.release()
    assert run.result().text == "Done."
