"""A run's OpenTelemetry spans, by the GenAI semantic conventions. It loads only for a client with a tracer provider."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from opentelemetry import trace
from opentelemetry.trace import Span, SpanKind, StatusCode, TracerProvider

from .._backends.turn import Step, Turn
from .._values.checks import Check
from .._values.events import CheckFinished, RunEvent, ToolFinished, ToolStarted, UsageUpdate
from .._values.results import RunResult, ToolCall, Usage
from ..meta import SDK_VERSION

_CAPTURE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
# The conventions' names for the providers whose ids on the servers differ.
_PROVIDERS = {
    "google": "gcp.gemini",
    "google-vertex": "gcp.vertex_ai",
    "amazon-bedrock": "aws.bedrock",
    "azure": "azure.ai.openai",
    "mistral": "mistral_ai",
    "xai": "x_ai",
}


class RunSpans:
    """`invoke_agent` under the caller's span, with a `chat` for each model call and an `execute_tool` for each call."""

    def __init__(self, provider: TracerProvider, turn: Turn, mode: str | None, prompt: str | None) -> None:
        self._tracer = provider.get_tracer("opencorvus", SDK_VERSION)
        self._turn = turn
        self._captures = os.environ.get(_CAPTURE, "").lower() in ("true", "span_only", "span_and_event")
        self._told: set[str] = set()
        self._tools: dict[str, Span] = {}
        attributes = {"conversation.id": turn.session_id, "agent.name": mode}
        self._run = self._start("invoke_agent", mode, SpanKind.CLIENT, None, attributes)
        self._record(self._run, "input.messages", prompt and _message("user", prompt))

    @contextmanager
    def current(self) -> Iterator[None]:
        """Make the run's span the parent of what its tools and handlers trace."""
        with trace.use_span(self._run, record_exception=False, set_status_on_exception=False):
            yield

    def note(self, event: RunEvent) -> None:
        if isinstance(event, UsageUpdate):
            self._chat(self._turn.steps[event.origin.step_id], event.step)
        elif isinstance(event, CheckFinished):
            self._check(event.check)
        elif isinstance(event, ToolStarted):
            call = event.call
            attributes = {"tool.name": call.name, "tool.call.id": call.origin.call_id, "tool.type": "function"}
            self._tools[call.id] = span = self._start(
                "execute_tool", call.name, SpanKind.INTERNAL, self._run, attributes
            )
            self._record(span, "tool.call.arguments", call.input)
        elif isinstance(event, ToolFinished) and event.call.id in self._tools:
            self._end_tool(event.call)

    def finish(self, outcome: RunResult[Any] | Exception) -> None:
        for step in list(self._turn.steps.values()):
            if step.id not in self._told:  # it failed or was cut short, and so reported no usage
                self._chat(step, None)
        for span in self._tools.values():
            self._end(span, "interrupted")
        result = self._turn.result()
        _set(self._run, _usage(result.usage) | _model(result.model))
        if isinstance(outcome, Exception):
            return self._end(self._run, type(outcome).__name__, str(outcome))
        self._record(self._run, "output.messages", _message("assistant", outcome.final_text, finish_reason="stop"))
        return self._end(self._run)

    def _check(self, check: Check) -> None:
        began = round(check.started * 1e9)
        span = self._tracer.start_span("check", trace.set_span_in_context(self._run), start_time=began)
        span.set_attribute("process.exit.code", check.exit_code)
        if not check.passed:
            span.set_attribute("error.type", "check_failed")
            span.set_status(StatusCode.ERROR, check.output if self._captures else None)
        span.end(began + round(check.duration * 1e9))

    def _chat(self, step: Step, usage: Usage | None) -> None:
        self._told.add(step.id)
        attributes = _model(step.model) | (_usage(usage) if usage else {})
        attributes |= {
            "conversation.id": step.session_id,
            "response.finish_reasons": step.finish and [step.finish],
        }
        began = min(int(step.created * 1e9), time.time_ns())  # the server's clock may be ahead
        span = self._start("chat", (step.model or "").partition("/")[2], SpanKind.CLIENT, self._run, attributes, began)
        self._end(span, step.error.name if step.error else None)

    def _end_tool(self, call: ToolCall) -> None:
        span = self._tools.pop(call.id)
        self._record(span, "tool.call.result", call.output)
        self._end(span, "tool_error" if call.status == "error" else None, call.error)

    def _start(
        self,
        operation: str,
        subject: str | None,
        kind: SpanKind,
        parent: Span | None,
        attributes: Mapping[str, Any],
        began: int | None = None,
    ) -> Span:
        context = trace.set_span_in_context(parent) if parent else None
        known = _named({"operation.name": operation, **attributes})
        return self._tracer.start_span(f"{operation} {subject or ''}".strip(), context, kind, known, start_time=began)

    def _end(self, span: Span, error: str | None = None, reason: str | None = None) -> None:
        if error:
            span.set_attribute("error.type", error)
            span.set_status(StatusCode.ERROR, reason if self._captures else None)  # a reason may quote the content
        span.end()

    def _record(self, span: Span, name: str, content: object) -> None:
        if self._captures and content:
            _set(span, {name: content if isinstance(content, str) else json.dumps(content)})


def _named(attributes: Mapping[str, Any]) -> dict[str, Any]:
    return {f"gen_ai.{name}": value for name, value in attributes.items() if value is not None}


def _set(span: Span, attributes: Mapping[str, Any]) -> None:
    span.set_attributes(_named(attributes))


def _model(model: str | None) -> dict[str, Any]:
    provider, _, name = (model or "").partition("/")
    return {"provider.name": _PROVIDERS.get(provider, provider), "request.model": name} if name else {}


def _usage(usage: Usage) -> dict[str, Any]:
    """The conventions count cached tokens as input, and reasoning as output."""
    return {
        "usage.input_tokens": usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens,
        "usage.output_tokens": usage.output_tokens + usage.reasoning_tokens,
        "usage.cache_read.input_tokens": usage.cache_read_tokens,
        "usage.cache_write.input_tokens": usage.cache_write_tokens,
        "usage.reasoning.output_tokens": usage.reasoning_tokens,
    }


def _message(role: str, text: str, **more: str) -> list[dict[str, Any]]:
    return [{"role": role, "parts": [{"type": "text", "content": text}], **more}]
