"""One turn at a time on a thread."""

import pytest

from opencorvus import TurnCancelledError, TurnError, TurnInProgressError, TurnTimeoutError, approve_all
from opencorvus.testing import fail, stall
from tests.support.runs import eventually, is_running, prompts_of, shell


@pytest.fixture
def gate(model):
    """Holds the answer to the first prompt. Any other prompt is echoed."""
    model.script([gate := stall(), "First answer."], when="First.")
    model.respond(lambda request: f"Echo {request.prompt}")
    return gate


@pytest.fixture(params=["same client", "other client"])
def rival(request, thread, connect):
    """The same thread, as a second caller has it."""
    return thread if request.param == "same client" else connect().threads.resume(thread.id)


def test_a_busy_thread_raises_and_its_turn_goes_on(thread, rival, gate, http):
    with thread.run_streamed("First.") as run:
        gate.wait()
        with pytest.raises(TurnInProgressError, match="enqueue_if_busy"):
            rival.run("Second.")
        with pytest.raises(TurnInProgressError, match=r"attach\(\) without arguments"):
            thread.attach(max_steps=5)
        gate.release()
        assert run.result().text == "First answer."
    assert prompts_of(http, thread) == ["First."]


def test_a_new_thread_is_busy_if_another_client_was_the_first_to_use_it(thread, connect, gate, http):
    with connect().threads.resume(thread.id).run_streamed("First."):
        gate.wait()
        with pytest.raises(TurnInProgressError):
            thread.run("Second.")
        gate.release()
    assert prompts_of(http, thread) == ["First."]


def test_queued_runs_keep_their_order_and_get_their_own_answers(thread, rival, gate, http):
    first = thread.run_streamed("First.")
    gate.wait()
    second, third = rival.enqueue("Second."), rival.run_streamed("Third.", enqueue_if_busy=True)
    assert prompts_of(http, thread) == ["First."]
    gate.release()
    assert [run.result().text for run in (third, second, first)] == ["Echo Third.", "Echo Second.", "First answer."]
    assert prompts_of(http, thread) == ["First.", "Second.", "Third."]


def test_a_queued_run_that_gives_up_leaves_the_running_turn_alone(thread, rival, gate, http):
    first = thread.run_streamed("First.")
    gate.wait()
    with pytest.raises(TurnTimeoutError):
        rival.run("Second.", enqueue_if_busy=True, timeout=0.3)
    (third := rival.enqueue("Third.")).interrupt()
    with pytest.raises(TurnCancelledError):
        third.result()
    assert is_running(http, thread)
    gate.release()
    assert first.result().text == "First answer."
    assert prompts_of(http, thread) == ["First."]


def test_the_queue_goes_on_after_an_interrupt_and_after_a_failure(thread, gate, model):
    model.script(fail(400), when="Second.")
    runs = [thread.enqueue(prompt) for prompt in ("First.", "Second.", "Third.")]
    gate.wait()
    thread.interrupt()
    assert runs[2].result().text.endswith("Third.")
    for run, code in zip(runs, ["turn_cancelled", "turn_failed"], strict=False):
        with pytest.raises(TurnError) as raised:
            run.result()
        assert raised.value.code == code


def test_clients_that_race_never_get_each_others_answer(connect, thread, model, http):
    model.respond(lambda request: [stall(0.2), f"Echo {request.prompt}"])
    rivals = {f"Prompt {number}.": connect().threads.resume(thread.id) for number in range(3)}
    runs = {prompt: rival.enqueue(prompt) for prompt, rival in rivals.items()}
    answered = 0
    for prompt, run in runs.items():
        try:
            assert run.result().text == f"Echo {prompt}"
            answered += 1
        except TurnError as error:  # OpenCode merges prompts that arrive together
            assert "another prompt took over" in str(error)
    assert answered
    assert sorted(prompts_of(http, thread)) == list(rivals)


@pytest.mark.only("opencorvus")  # OpenCode takes a prompt for a busy thread.
def test_a_queued_run_whose_prompt_was_refused_still_answers_approvals(connect, thread, gate, model, relay):
    model.script(shell("echo hi"), "Second answer.", when="Second.")
    rival = connect(base_url=relay.url).threads.resume(thread.id, on_approval=approve_all)
    route = f"POST /session/{thread.id}/message"
    prompt, refusal = relay.hold_request(route), relay.hold_reply(route)
    with rival.enqueue("Second.") as second:
        prompt.wait()
        first = thread.run_streamed("First.")
        gate.wait()
        prompt.release()
        refusal.wait()
        looks = relay.count("GET", "/session/status")
        refusal.release()
        eventually(lambda: relay.count("GET", "/session/status") >= looks + 2)  # The rival is waiting again.
        gate.release()
        assert (first.result().text, second.result(timeout=120).text) == ("First answer.", "Second answer.")
    assert relay.prompts == 2
