"""The options of threads and runs, and their checks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from .._values.attachments import AttachmentLike
from ._budget import Budget
from ._handlers import Handlers


class ThreadOptions(Handlers, total=False):
    """Options of a thread."""

    model: str | None
    """As `provider/model`. The default is the server's."""
    mode: str | None
    """The server's agent, such as `plan`."""
    instructions: str | None
    """Replaces the system prompt."""
    append_instructions: str | None
    """Adds to the agent's own system prompt, or to `instructions`."""
    allowed_tools: Sequence[str] | None
    """The only tools of the server that the model sees. It is fixed when the thread starts."""
    tools: Iterable[Callable[..., Any]]
    """Python functions that the model may call without approval."""


class WatchOptions(Handlers, total=False):
    """Options that hold for an attached run too."""

    max_steps: int | None
    """The most model calls, those of sub-agents included."""
    timeout: float | None
    """Seconds from the call until the turn is aborted, time in the queue included."""
    budget: Budget | None
    """A limit in dollars or tokens, which other runs and tasks may share."""


class RunOptions(WatchOptions, total=False):
    """Options of a run."""

    model: str | None
    """As `provider/model`, for this run only. The default is the thread's."""
    variant: str | None
    """The model's thinking effort, such as `high`."""
    fallback_models: Sequence[str]
    """Models to go on with, in order, when a provider is down or refuses the region."""
    attachments: Iterable[AttachmentLike]
    """Paths, bytes, or pairs of a name and bytes."""
    idempotency_key: str | None
    """Makes the run safe to retry from any process: the thread's turn with this key is followed, if it has one."""
    enqueue_if_busy: bool
    """Wait for the thread's running turn, where the default is `TurnInProgressError`."""
