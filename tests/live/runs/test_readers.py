"""Readers of a run, JSON forms, and spans."""

import asyncio
import datetime
import json

import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from pydantic import BaseModel

from opencorvus import ApprovalWarning, TurnFailedError
from opencorvus.testing import call, fail, stall, usage
from tests.support.runs import shell


def text_of(events):
    return "".join(event.text for event in events if event.type == "text")


def test_readers_are_independent_and_resume_at_a_cursor(thread, model):
    model.script(["One ", gate := stall(), "two."])
    with thread.run_streamed("Go.") as run:
        first = next(event for event in run.events() if event.type == "text")
        gate.release()
        assert first.text + text_of(run.events(after=first.cursor)) == "One two."
        assert text_of(run.events()) == "".join(run.text_stream) == run.result().text == "One two."
    again = list(thread.attach().events(after=first.cursor))
    assert (again[0].type, text_of(again)) == ("reset", "One two.")


def test_cancelling_a_reader_stops_nothing(sandbox, project, model):
    async def main():
        async with sandbox.async_client(project) as client:
            run = await (await client.threads.start()).run_streamed("Go.")
            reader = run.events()
            await anext(reader)
            waiting = asyncio.create_task(anext(reader))
            await asyncio.sleep(0)
            waiting.cancel()
            await asyncio.wait([waiting])
            gate.release()
            return await run.result()

    model.script(["One", gate := stall(), " two."])
    assert asyncio.run(main()).text == "One two."


class Plan(BaseModel):
    due: datetime.date


def test_events_results_and_errors_turn_into_json(thread, model):
    def handler(request):
        raise KeyError("who")

    def as_json(value):
        assert json.loads(json.dumps(value.to_dict(), allow_nan=False)) == value.to_dict()
        return value.to_dict()

    model.script(["Hm.", shell("true")], call("StructuredOutput", due="2030-01-02"))
    model.respond("Done.")
    with pytest.warns(ApprovalWarning), thread.run_streamed("Go.", output=Plan, on_approval=handler) as run:
        events = {event.type: as_json(event) for event in run.events()}
        result = as_json(run.result())
    assert (events["approval"]["command"], events["tool_started"]["call"]["status"]) == ("true", "running")
    assert all(event["cursor"] and "raw" not in event for event in events.values())
    assert result["output"] == {"due": "2030-01-02"}
    assert result["denied"][0]["error"] == {"type": "KeyError", "message": "'who'"}

    model.script(fail(401, "Bad key"))
    with pytest.raises(TurnFailedError) as caught:
        thread.run("Again.")
    error = as_json(caught.value)
    assert (error["type"], error["code"], error["result"]["thread_id"]) == ("TurnFailedError", "turn_failed", thread.id)
    assert "Bad key" in error["message"]


@pytest.fixture
def tracing():
    provider, exporter = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    return provider, exporter.get_finished_spans


@pytest.mark.parametrize("captured", [False, True])
def test_a_run_has_spans_under_the_callers(sandbox, project, model, tracing, monkeypatch, captured):
    def look_up(word: str) -> str:
        provider.get_tracer("test").start_span("inside").end()
        raise ValueError("private reason")

    provider, finished = tracing
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", str(captured))
    model.script([call("look_up", word="private word"), usage(100, 20, cached=30)], ["private answer", usage(50, 5)])
    with (
        sandbox.client(project, tracer_provider=provider) as client,
        provider.get_tracer("test").start_as_current_span("caller"),
    ):
        client.threads.start(tools=[look_up]).run("private prompt")
    spans = {span.name: span for span in reversed(finished())}
    run, chat, tool = spans["invoke_agent"], spans["chat main"], spans["execute_tool look_up"]
    assert run.parent == spans["caller"].context
    assert chat.parent == tool.parent == spans["inside"].parent == run.context
    assert [span.name for span in finished()].count("chat main") == 2
    assert (chat.attributes["gen_ai.usage.input_tokens"], run.attributes["gen_ai.usage.input_tokens"]) == (130, 180)
    assert chat.attributes["gen_ai.usage.cache_write.input_tokens"] == 0
    assert (run.attributes["gen_ai.provider.name"], run.attributes["gen_ai.request.model"]) == ("scripted", "main")
    assert (tool.status.status_code, run.status.status_code) == (trace.StatusCode.ERROR, trace.StatusCode.UNSET)
    recorded = "".join(span.to_json() for span in finished())
    assert [f"private {what}" in recorded for what in ("prompt", "word", "reason", "answer")] == [captured] * 4


def test_a_failed_model_call_marks_its_spans(connect, model, tracing, line):
    provider, finished = tracing
    model.script(fail(401, "Bad key"))
    with pytest.raises(TurnFailedError):
        connect(tracer_provider=provider).threads.start().run("Go.")
    errors = {span.name: span.attributes.get("error.type") for span in finished()}
    assert errors == {
        "chat main": "provider.auth" if line == "opencode2" else "APIError",
        "invoke_agent": "TurnFailedError",
    }
