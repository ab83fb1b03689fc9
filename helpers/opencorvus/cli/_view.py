"""A run as it shows: the answer on stdout, and its tools, plan and cost on stderr."""

from __future__ import annotations

import json
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from .._values import events
from .._values.approvals import ApprovalRequest, QuestionRequest, Request
from .._values.results import RunResult, ToolCall, Usage
from .._values.tool_names import PLAN_TOOLS
from . import _terminal as terminal

_MAIN_ARGUMENTS = ("command", "pattern", "filePath", "path", "url", "query", "description", "instruction")
_PLAN_TOOLS = (*PLAN_TOOLS, "question")  # their own events say more
_CATCH_UP_SECONDS = 5.0
_MOST_DIFF_LINES = 40


def gist(input: dict[str, Any]) -> str:
    """What a call is about, on one line."""
    main = next((input[key] for key in _MAIN_ARGUMENTS if isinstance(input.get(key), str)), None)
    return terminal.brief(main or (json.dumps(input, ensure_ascii=False) if input else ""))


def _spent(usage: Usage) -> str:
    # A model without a price costs 0, which is not to say that it is free.
    return terminal.count(usage.total_tokens, "token") + (f", ${usage.cost:.4f}" if usage.cost else "")


class View:
    """Prints events on the main thread. While a handler's thread has a question open, it keeps them back."""

    def __init__(self, *, text: bool, progress: bool) -> None:
        self._text, self._progress = text, progress
        self._changed = threading.Condition()
        self._reached: set[str] = set()
        self._held: list[events.RunEvent] | None = None
        self._edits: dict[str, ApprovalRequest] = {}  # those that nobody was asked about
        self._mid_line = False
        self._unshown: Usage | None = None

    def show(self, event: events.RunEvent) -> None:
        with self._changed:
            if isinstance(event, ApprovalRequest | QuestionRequest):
                self._reached.add(event.id)
                if isinstance(event, ApprovalRequest) and event.diff and not event.outside:
                    self._edits[event.id] = event
                self._changed.notify_all()
            elif self._held is None:
                self._print(event)
            else:
                self._held.append(event)

    @contextmanager
    def paused_at(self, request: Request) -> Iterator[None]:
        """Have the terminal to oneself, after all that led to the request has shown."""
        with self._changed:
            self._changed.wait_for(lambda: request.id in self._reached, _CATCH_UP_SECONDS)
            self._end_line()
            self._held = []
            self._edits.pop(request.id, None)
        try:
            yield
        finally:
            self._resume()

    def finish(self, result: RunResult[Any] | None, changed: Iterable[str] = ()) -> None:
        with self._changed:
            if self._held is not None:
                terminal.note("")  # the run has ended under an open question
            self._resume()
            self._end_line()
            self._unshown = None
            if result:
                steps = terminal.count(result.steps, "step")
                self._note(f"{steps}, {_spent(result.usage)}, thread {result.thread_id}")
            for line in changed:
                self._note(line, fg="green")

    def _resume(self) -> None:
        with self._changed:
            held, self._held = self._held or [], None
            for event in held:
                self._print(event)

    def _print(self, event: events.RunEvent) -> None:
        match event:
            case events.TextDelta(text) if self._text and text:
                terminal.write(text)
                self._mid_line = not text.endswith("\n")
            case events.ToolStarted(call) if call.name not in _PLAN_TOOLS:
                so_far, self._unshown = f"  ({_spent(self._unshown)} so far)" if self._unshown else "", None
                self._note(f"> {call.name} {gist(call.input)}{so_far}", fg="cyan")
            case events.ToolFinished(ToolCall(status="error") as call):
                self._note(f"  {call.name} failed: {terminal.brief(call.error or '')}", fg="yellow")
            case events.ToolFinished(call):
                self._show_edit(call)
            case events.TodoProgress() if event.total:
                self._note(f"[{event.done}/{event.total}] {terminal.brief(event.current or '')}", fg="green")
            case events.ModelRetry():
                self._note(f"The model failed, retry {event.attempt}: {terminal.brief(event.message)}", fg="yellow")
            case events.Compaction():
                self._note("The context was full, and has been summarised.")
            case events.UsageUpdate():
                self._unshown = event.total

    def _show_edit(self, call: ToolCall) -> None:
        for id, request in reversed(self._edits.items()):
            if self._progress and (request.tool, request.input) == (call.name, call.input):
                terminal.diff(self._edits.pop(id).diff or "", most=_MOST_DIFF_LINES)
                return

    def _note(self, text: str, **style: Any) -> None:
        if self._progress:
            if sys.stdout.isatty():  # in a pipe, the answer keeps its own line breaks
                self._end_line()
            terminal.note(terminal.exact(text.rstrip()), **(style or {"dim": True}))

    def _end_line(self) -> None:
        if self._mid_line:
            self._mid_line = False
            terminal.line()
