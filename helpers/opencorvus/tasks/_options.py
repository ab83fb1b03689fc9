"""The options of tasks, and their checks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

from .._agent.budget import Budget
from .._agent.options import Handlers

Pillar = Literal["code", "work"]
Status = Literal["active", "completed", "failed", "cancelled"]

IDLE_TIMEOUT = 600.0


class AttachOptions(Handlers, total=False):
    """What this client brings to a task. Each holds until another is given, and comes before the client's default."""

    budget: Budget | None


class FollowupOptions(AttachOptions, total=False):
    """Options of a message to a task.

    Attributes:
        model: As `provider/model`, for the orchestrator and its workers from here on.
        allow_dirty: Let the server commit the project's uncommitted changes.
    """

    model: str | None
    allow_dirty: bool


class TaskOptions(FollowupOptions, total=False):
    """Options of a new task.

    Attributes:
        squad: The id of the Expert Squad that does the work. The default is the project's active one.
        request_id: Your own key for the task. If the project has a task with this key, you get that one.
        metadata: JSON to store with the task.
    """

    squad: str | None
    title: str | None
    priority: Literal["critical", "high", "normal", "low"] | None
    request_id: str | None
    metadata: Mapping[str, Any] | None
