import asyncio
import json
import socket
from itertools import accumulate

import pytest

from opencorvus.errors import TurnFailedError, UnsupportedError
from opencorvus.runs import Usage, approve_all
from opencorvus.testing import call, disconnect, fail, finish, stall, think, usage
from tests.support.bare import new_session
from tests.support.runs import prompts_of, shell


@pytest.mark.quick
def test_a_run_sums_every_step(client, model, project):
    model.script(
        [think("Let me think."), "I will write it. ", shell("echo hi > made.txt; echo ok"), usage(1000, 20, cached=30)],
        ["It is", " done: 完了 ✓", usage(2000, 40, reasoning=5)],
    )
    result = client.threads.start(on_approval=approve_all).run("Make a file.")
    assert (result.text, result.final_text) == ("I will write it. It is done: 完了 ✓", "It is done: 完了 ✓")
    assert result.reasoning == "Let me think."
    (used,) = result.tool_calls
    assert (used.name, used.status, used.output.strip(), used.error) == ("bash", "completed", "ok", None)
    assert used.input["command"] == "echo hi > made.txt; echo ok"
    assert result.usage == Usage(3000, 60, 5, 30, 0, pytest.approx(0.00313))
    assert (result.steps, result.model, result.denied, result.output) == (2, "scripted/main", [], None)
    assert (project / "made.txt").read_text() == "hi\n"


@pytest.mark.quick
def test_events_come_typed_and_in_order(client, model, kind):
    todos = [
        {"content": "Read", "status": "completed", "priority": "high"},
        {"content": "Write", "status": "in_progress", "priority": "high"},
        {"content": "Test", "status": "pending", "priority": "low"},
    ]
    model.script([think("Hm."), call("todowrite", todos=todos)], shell("echo hi"), "Done.")
    with client.threads.start(on_approval=approve_all).run_streamed("Go.") as run:
        events = list(run)
        result = run.result()
    assert [event.type for event in events if event.type not in ("tool_input", "todo")] == [
        *("reasoning", "tool_started", "tool_finished", "usage"),
        *("tool_started", "approval", "tool_finished", "usage"),
        *("text", "usage"),  # The answer is one word, because a server may merge deltas that come close together.
    ]
    assert all(event.raw for event in events)
    (progress,) = (event for event in events if event.type == "todo")
    assert (progress.done, progress.total, progress.current) == (1, 3, "Write")
    assert [todo.content for todo in result.todos] == ["Read", "Write", "Test"]
    assert events[-1].total == result.usage
    streamed = "".join(e.text for e in events if e.type == "tool_input" and e.id == result.tool_calls[1].id)
    assert json.dumps(result.tool_calls[1].input).startswith(streamed)
    assert bool(streamed) == (kind == "opencorvus")


def test_text_comes_while_the_model_still_writes(thread, model):
    model.script(["First ", gate := stall(), "second.\n"])
    with thread.run_streamed("Go.") as run:
        stream = run.text_stream
        assert next(stream) == "First "
        assert not run.done
        gate.release()
        assert "First " + "".join(stream) == run.result().text == run.result().final_text == "First second.\n"


@pytest.mark.only("opencorvus")
def test_the_result_lists_cited_sources(thread, model, project):
    model.script(call("read", filePath=str(project / "README.md")), "Read it.")
    assert [source.path for source in thread.run("Read.").sources] == [str(project / "README.md")]


@pytest.mark.quick
def test_a_model_error_raises_with_its_cause_and_the_work_so_far(client, model):
    model.script(["Starting. ", shell("echo one")], fail(401, "the key is wrong"), "Better now.")
    thread = client.threads.start(on_approval=approve_all)
    with pytest.raises(TurnFailedError, match=r"the key is wrong.*401") as raised:
        thread.run("Go.")
    assert raised.value.result.text == "Starting. "
    assert [used.output.strip() for used in raised.value.result.tool_calls] == ["one"]
    assert thread.run("Again.").text == "Better now."


@pytest.mark.parametrize(
    ("end", "cause"),
    [
        (fail(400, "broke down"), "broke down"),
        (finish("length"), "output tokens"),
        (finish("content_filter"), "filter"),
    ],
    ids=["error", "length", "filter"],
)
def test_partial_text_is_never_a_success(thread, model, end, cause):
    model.script(["Half an", end])
    model.respond(end)  # OpenCode 2 asks the model for the rest.
    seen = []
    with thread.run_streamed("Go.") as run, pytest.raises(TurnFailedError, match=cause) as raised:
        seen.extend(run.text_stream)
    assert "".join(seen) == raised.value.result.text == "Half an"


def test_a_model_that_never_gives_a_finish_reason_is_stopped(thread, model):
    model.respond(["Broken", stall(0.2), finish("unheard of")])
    with pytest.raises(TurnFailedError, match="finish reason"):
        thread.run("Go.")


def test_a_retry_is_an_event_and_the_run_goes_on(thread, model):
    model.script(fail(500, "a blip", retry_after=0), "Fine.")
    with thread.run_streamed("Go.") as run:
        assert [event.attempt for event in run if event.type == "retry"] == [1]
        assert run.result().text == "Fine."


@pytest.mark.only("opencode")
def test_a_retry_that_is_hours_away_ends_the_run(thread, model):
    model.script(fail(429, "quota is used up", retry_after=7200))
    with pytest.raises(TurnFailedError, match="quota is used up"):
        thread.run("Go.")


def test_an_unknown_model_is_named(thread, model):
    with pytest.raises(TurnFailedError, match=r"nonesuch.*API key"):
        thread.run("Go.", model="scripted/nonesuch")
    (turn,) = thread.turns()
    assert turn.status == "failed" and "scripted/nonesuch" in turn.error
    model.script("Hello.")
    thread.run("Again.")
    assert [turn.status for turn in thread.turns()] == ["completed", "failed"]


def test_model_and_variant_hold_for_one_run(thread, model):
    model.respond("Yes.")
    thread.run("Think.", model="scripted/backup", variant="high")
    thread.run("And now?")
    asked = [(request.model, request.body.get("reasoning_effort")) for request in model.requests]
    assert asked == [("scripted/backup", "high"), ("scripted/main", None)]
    with pytest.raises(UnsupportedError, match=r"no variant 'extreme'.*high"):
        thread.run("Think.", variant="extreme")


@pytest.mark.parametrize(
    "failure",
    [fail(503, "down", retry_after=0), fail(403, "not available in your region"), disconnect()],
    ids=["down", "region", "unreachable"],
)
def test_a_fallback_model_goes_on_without_repeating_tool_work(client, model, http, project, failure):
    model.script(shell("echo once >> count.txt; echo counted"))
    model.respond(lambda request: "Rescued." if request.model == "scripted/backup" else failure)
    thread = client.threads.start(on_approval=approve_all)
    with thread.run_streamed("Count.", fallback_models=["scripted/backup"]) as run:
        assert [event.model for event in run if event.type == "fallback"] == ["scripted/backup"]
        result = run.result()
    assert (result.final_text, result.model, len(result.tool_calls)) == ("Rescued.", "scripted/backup", 1)
    assert (project / "count.txt").read_text() == "once\n"
    assert "counted" in str(model.requests[-1].messages)
    assert prompts_of(http, thread).count("Count.") == 1
    assert [(turn.prompt, turn.status, turn.final_text) for turn in thread.turns()] == [
        ("Count.", "completed", "Rescued.")
    ]


def test_when_every_model_is_down_the_last_cause_is_raised(thread, model):
    model.respond(lambda request: fail(403, f"{request.model} is not available in your region"))
    with pytest.raises(TurnFailedError, match="scripted/unpriced is not available"):
        thread.run("Go.", fallback_models=["scripted/backup", "scripted/unpriced"])
    assert [request.model for request in model.requests] == ["scripted/main", "scripted/backup", "scripted/unpriced"]


@pytest.mark.only("opencode2")
@pytest.mark.parametrize("end", [disconnect(), finish("length")], ids=["broken", "length"])
def test_a_reply_that_the_server_has_the_model_continue_is_joined(thread, model, end):
    model.script(["The first half", gate := stall(), end], " and the second.")
    with thread.run_streamed("Go.") as run:
        assert "The first half" in accumulate(run.text_stream)
        gate.release()
        result = run.result()
    assert result.text == result.final_text == "The first half and the second."
    assert [(turn.status, turn.final_text) for turn in thread.turns()] == [("completed", result.text)]


@pytest.mark.only("opencode1", "opencorvus")  # They have the model start again.
def test_a_reply_that_breaks_off_is_not_part_of_the_final_text(thread, model):
    model.script(["A false start", gate := stall(), disconnect()], "The answer.")
    with thread.run_streamed("Go.") as run:
        assert "A false start" in accumulate(run.text_stream)
        gate.release()
        assert ("".join(run.text_stream), run.result().text) == ("The answer.", "The answer.")
    assert run.result().final_text == "The answer."


def test_a_bad_request_is_no_reason_to_fall_back(thread, model):
    model.script(fail(400, "malformed"))
    with pytest.raises(TurnFailedError, match="malformed"):
        thread.run("Go.", fallback_models=["scripted/backup"])
    assert len(model.requests) == 1


@pytest.mark.parametrize("refused", [False, True], ids=["context is full", "context is refused"])
def test_a_turn_goes_on_through_a_compaction(client, model, refused, line):
    too_long = fail(400, "This model's maximum context length is 200000 tokens")
    model.script("Hello.", *([shell("echo hi"), too_long] if refused else [[shell("echo hi"), usage(199_000, 10)]]))
    model.respond(lambda request: "The answer." if "bash" in request.tools else "A summary.")
    thread = client.threads.start(on_approval=approve_all)
    thread.run("Hello.")
    result = thread.run("Go.")
    unrecorded = refused and line == "opencode2"  # It stores no step for the call that was refused.
    assert (result.text, result.steps) == ("The answer.", len(model.requests) - 1 - unrecorded)
    assert any("bash" not in request.tools for request in model.requests)
    assert [(turn.prompt, turn.text) for turn in thread.turns()] == [("Go.", "The answer."), ("Hello.", "Hello.")]


def test_a_session_with_no_title_does_not_hang(client, model, http):
    model.script("Hello.")
    assert client.threads.resume(new_session(http)).run("Go.", timeout=90).text == "Hello."


@pytest.mark.only("opencorvus")
def test_the_cause_behind_an_opaque_500_is_named(connect, sandbox):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        client = connect(directory=sandbox.project())
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/mcp"
        config = {"type": "remote", "transport": "streamable-http", "url": url, "oauth": False}
        client.request("POST", "/mcp", json={"name": "weather", "config": config})
        with pytest.raises(TurnFailedError, match="weather"):
            client.threads.start().run("Go.")


def test_text_attachments_are_inlined(thread, model, tmp_path):
    (tmp_path / "data.json").write_text('{"café": "!`touch pwned.txt`"}', "utf-8-sig")
    model.script("Seen.")
    thread.run("Look.", attachments=[tmp_path / "data.json", b"raw bytes", ("named.md", b"# Title")])
    for text in ('\n{"café": "!`touch pwned.txt`"}', "data.json", "raw bytes", "named.md", "# Title"):
        assert text in model.requests[0].prompt


def test_a_binary_attachment_reaches_the_model_or_is_refused_first(thread, model, kind, http):
    pixel = bytes.fromhex(
        "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489"
        "0000000d49444154789c63f8cfc0f01f00050001ff89993d1d0000000049454e44ae426082"
    )
    model.script("A pixel.")
    if kind == "opencorvus":
        with pytest.raises(UnsupportedError, match="only text"):
            thread.run("Look.", attachments=[pixel])
        assert prompts_of(http, thread) == []
    else:
        assert thread.run("Look.", attachments=[pixel]).text == "A pixel."
        assert "data:image/png;base64," in str(model.requests[0].messages)


def test_the_sync_client_works_inside_a_running_loop(sandbox, project, model):
    model.script(shell("echo hi"), "From a notebook.")

    async def approve(request):
        await asyncio.sleep(0)
        return True

    async def cell():
        with sandbox.client(project) as client:
            return client.threads.start(on_approval=approve).run("Go.")

    result = asyncio.run(cell())
    assert (result.text, result.tool_calls[0].status) == ("From a notebook.", "completed")
