"""Threads, runs and approvals. Each name loads on first use."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .budget import Budget
    from .events import (
        EventsDropped,
        ModelFallback,
        ModelRetry,
        ReasoningDelta,
        RunEvent,
        TextDelta,
        TodoProgress,
        ToolFinished,
        ToolInputDelta,
        ToolStarted,
        UsageUpdate,
    )
    from .history import Item, PastTurn
    from .models import AsyncModels, Model, Models, Price
    from .options import RunOptions, ThreadOptions
    from .requests import ApprovalRequest, ApprovalWarning, Denial, Deny, Option, Question, QuestionRequest, approve_all
    from .result import RunResult, Source, Todo, ToolCall, Usage
    from .run import AsyncRun, Run
    from .thread import AsyncThread, Thread
    from .threads import AsyncThreads, Threads

_HOMES = {
    "budget": "Budget",
    "events": "EventsDropped ModelFallback ModelRetry ReasoningDelta RunEvent TextDelta TodoProgress ToolFinished "
    "ToolInputDelta ToolStarted UsageUpdate",
    "history": "Item PastTurn",
    "models": "AsyncModels Model Models Price",
    "options": "RunOptions ThreadOptions",
    "requests": "ApprovalRequest ApprovalWarning Denial Deny Option Question QuestionRequest approve_all",
    "result": "RunResult Source Todo ToolCall Usage",
    "run": "AsyncRun Run",
    "thread": "AsyncThread Thread",
    "threads": "AsyncThreads Threads",
}

__all__ = [
    "ApprovalRequest",
    "ApprovalWarning",
    "AsyncModels",
    "AsyncRun",
    "AsyncThread",
    "AsyncThreads",
    "Budget",
    "Denial",
    "Deny",
    "EventsDropped",
    "Item",
    "Model",
    "ModelFallback",
    "ModelRetry",
    "Models",
    "Option",
    "PastTurn",
    "Price",
    "Question",
    "QuestionRequest",
    "ReasoningDelta",
    "Run",
    "RunEvent",
    "RunOptions",
    "RunResult",
    "Source",
    "TextDelta",
    "Thread",
    "ThreadOptions",
    "Threads",
    "Todo",
    "TodoProgress",
    "ToolCall",
    "ToolFinished",
    "ToolInputDelta",
    "ToolStarted",
    "Usage",
    "UsageUpdate",
    "approve_all",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
