"""Prints a run: the answer goes to stdout, and the tools, plan and cost go to stderr."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from .._backends.calls import KINDS
from .._values import events
from .._values.approvals import ApprovalRequest, QuestionRequest, Request
from .._values.checks import Check
from .._values.results import RunResult, ToolCall, Usage
from .._values.tool_names import PLAN_TOOLS
from . import _terminal as terminal

_MAIN_ARGUMENTS = ("command", "pattern", "filePath", "path", "url", "query", "description", "instruction")
_TOOLS_WITH_EVENTS = (*PLAN_TOOLS, "question")  # These tools have their own, more detailed events.
_EVENT_WAIT_SECONDS = 5.0
_MAX_DIFF_LINES = 40
_MAX_OUTPUT_LINES = 5
_MAX_CHECK_LINES = 10


def summarize_input(input: dict[str, Any]) -> str:
    """Summarize the input of a tool call on one line."""
    main = next((input[key] for key in _MAIN_ARGUMENTS if isinstance(input.get(key), str)), None)
    return terminal.shorten(main or (json.dumps(input, ensure_ascii=False) if input else ""))


def _format_usage(usage: Usage) -> str:
    # A model without a price reports a cost of 0 even if it is not free, so a cost of 0 is not printed.
    return terminal.count(usage.total_tokens, "token") + (f", ${usage.cost:.4f}" if usage.cost else "")


class View:
    """Prints events on the main thread, and defers them while a handler's thread is asking the user something."""

    def __init__(self, *, text: bool, progress: bool) -> None:
        self._text, self._progress = text, progress
        self._changed = threading.Condition()
        self._seen_request_ids: set[str] = set()
        self._deferred_events: list[events.RunEvent] | None = None
        self._edits: dict[str, ApprovalRequest] = {}  # These edits were approved without asking the user.
        self._checks_shown = 0
        self._last_started_id: str | None = None
        self._unprinted_usage: Usage | None = None

    def show(self, event: events.RunEvent) -> None:
        with self._changed:
            if isinstance(event, ApprovalRequest | QuestionRequest):
                self._seen_request_ids.add(event.id)
                if isinstance(event, ApprovalRequest) and event.diff and not event.outside:
                    self._edits[event.id] = event
                self._changed.notify_all()
            elif self._deferred_events is None:
                self._print(event)
            else:
                self._deferred_events.append(event)

    @contextmanager
    def paused_at(self, request: Request) -> Iterator[None]:
        """Wait until the events before the request are printed, then defer other output until the block ends."""
        with self._changed:
            self._changed.wait_for(lambda: request.id in self._seen_request_ids, _EVENT_WAIT_SECONDS)
            terminal.end_line()
            self._deferred_events = []
            self._edits.pop(request.id, None)
        try:
            yield
        finally:
            self._resume()

    def finish(self, result: RunResult[Any] | None, changed: Iterable[str] = ()) -> None:
        with self._changed:
            if self._deferred_events is not None:
                terminal.note("")  # The run ended while a question was open.
            self._resume()
            terminal.end_line()
            self._unprinted_usage = None
            if result:
                steps = terminal.count(result.steps, "step")
                self._note(f"{steps}, {_format_usage(result.usage)}, thread {result.thread_id}")
            for line in changed:
                self._note(line, fg="green")

    def _resume(self) -> None:
        with self._changed:
            deferred, self._deferred_events = self._deferred_events or [], None
            for event in deferred:
                self._print(event)

    def _print(self, event: events.RunEvent) -> None:
        match event:
            case events.TextDelta(text) if self._text and text:
                terminal.write(text)
            case events.ToolStarted(call) if call.name not in _TOOLS_WITH_EVENTS:
                so_far = f"  ({_format_usage(self._unprinted_usage)} so far)" if self._unprinted_usage else ""
                self._unprinted_usage = None
                self._note(f"> {call.name} {summarize_input(call.input)}{so_far}", fg="cyan")
                self._last_started_id = call.id
            case events.ToolFinished(ToolCall(status="error") as call):
                self._note(f"  {call.name} failed: {terminal.shorten(call.error or '')}", fg="yellow")
            case events.ToolFinished(call) if KINDS.get(call.origin.tool) == "command":
                self._show_command_end(call)
            case events.ToolFinished(call):
                self._show_edit(call)
            case events.CheckFinished(check):
                self._show_check(check)
            case events.TodoProgress() if event.total:
                self._note(f"[{event.done}/{event.total}] {terminal.shorten(event.current or '')}", fg="green")
            case events.ModelRetry():
                self._note(
                    f"The model failed, so retry {event.attempt} follows: {terminal.shorten(event.message)}",
                    fg="yellow",
                )
            case events.Compaction():
                self._note("The context was full, and has been summarised.")
            case events.UsageUpdate():
                self._unprinted_usage = event.total

    def _show_command_end(self, call: ToolCall) -> None:
        if not self._progress:
            return
        if call.id != self._last_started_id:  # Calls ran at the same time, so the output needs its own heading.
            self._note(f"< {call.name} {summarize_input(call.input)}", fg="cyan")
        self._last_started_id = None
        # OpenCode 2 ends the output with the exit code, which is printed below for every server.
        output = (call.output or "").rstrip().removesuffix(f"Exited with code {call.exit_code}")
        terminal.output_end(output, most=_MAX_OUTPUT_LINES)
        ending = "has no exit code" if call.exit_code is None else f"exited with code {call.exit_code}"
        self._note(f"  The command {ending}.", **({} if call.exit_code == 0 else {"fg": "yellow"}))

    def _show_check(self, check: Check) -> None:
        self._checks_shown += 1
        terminal.end_line()  # The next attempt's answer starts on a line of its own.
        verdict = "passed" if check.passed else f"failed with exit code {check.exit_code}"
        heading = f"Check {self._checks_shown} {verdict}: {terminal.shorten(check.command or '')}"
        self._note(heading, fg="green" if check.passed else "red")
        if self._progress:
            terminal.output_end(check.output, most=_MAX_OUTPUT_LINES if check.passed else _MAX_CHECK_LINES)

    def _show_edit(self, call: ToolCall) -> None:
        for id, request in reversed(self._edits.items()):
            if self._progress and (request.tool, request.input) == (call.name, call.input):
                terminal.diff(self._edits.pop(id).diff or "", most=_MAX_DIFF_LINES)
                return

    def _note(self, text: str, **style: Any) -> None:
        if self._progress:
            terminal.note(terminal.escape_line(text.rstrip()), **(style or {"dim": True}))
