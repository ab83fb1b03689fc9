"""The options of tasks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

from ..runs._budget import Budget
from ..runs._options import Handlers

Pillar = Literal["code", "work"]
Status = Literal["active", "completed", "failed", "cancelled"]

IDLE_TIMEOUT = 600.0


class AttachOptions(Handlers, total=False):
    """The handlers and budget for a task. Each replaces the client's default, and applies until another is given."""

    budget: Budget | None
    """A limit in dollars or tokens, which holds only while this process watches the task."""


class FollowupOptions(AttachOptions, total=False):
    """Options of a message to a task."""

    model: str | None
    """As `provider/model`, for the orchestrator and its workers from here on."""
    allow_dirty: bool
    """Let the server commit the project's uncommitted changes."""


class TaskOptions(FollowupOptions, total=False):
    """Options of a new task."""

    squad: str | None
    """The id of the Expert Squad that does the work. The default is the project's active one."""
    title: str | None
    """The title to store with the task."""
    priority: Literal["critical", "high", "normal", "low"] | None
    """The priority to store with the task."""
    request_id: str | None
    """Your own key for the task. If the project has a task with this key, you get that one."""
    metadata: Mapping[str, Any] | None
    """JSON to store with the task."""
