"""The options of threads and runs, and their checks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from .._agent.budget import Budget
from .._agent.options import Handlers
from .._values.attachments import AttachmentLike


class ThreadOptions(Handlers, total=False):
    """Options of a thread.

    Attributes:
        model: As `provider/model`. The default is the server's.
        mode: The server's agent, such as `plan`.
        instructions: Replaces the system prompt.
        allowed_tools: The only tools of the server that the model sees. It is fixed when the thread starts.
        tools: Python functions that the model may call without approval.
    """

    model: str | None
    mode: str | None
    instructions: str | None
    allowed_tools: Sequence[str] | None
    tools: Iterable[Callable[..., Any]]


class WatchOptions(Handlers, total=False):
    """Options that hold for an attached run too.

    Attributes:
        max_steps: The most model calls, those of sub-agents included.
        timeout: Seconds from the call until the turn is aborted, time in the queue included.
    """

    max_steps: int | None
    timeout: float | None
    budget: Budget | None


class RunOptions(WatchOptions, total=False):
    """Options of a run.

    Attributes:
        variant: The model's thinking effort, such as `high`.
        fallback_models: Models to go on with, in order, when a provider is down or refuses the region.
        attachments: Paths, bytes, or pairs of a name and bytes.
        enqueue_if_busy: Wait for the thread's running turn, where the default is `TurnInProgressError`.
    """

    model: str | None
    variant: str | None
    fallback_models: Sequence[str]
    attachments: Iterable[AttachmentLike]
    enqueue_if_busy: bool
