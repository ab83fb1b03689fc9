"""Reads the payloads of the events that the server stores for a task."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..message_api.reader import status_of

if TYPE_CHECKING:
    from opencorvus_api.models import TaskEvent


def execution_number(event: TaskEvent, default: int) -> int:
    """Return the number of the execution that an event opens or ends."""
    return int(event.payload.get("execution_epoch", default))


def source_and_message_id(event: TaskEvent) -> tuple[str, str]:
    """Read a `task.message` event."""
    return event.payload.get("source", ""), event.payload.get("messageID", "")


def server_fault(event: TaskEvent) -> str | None:
    """Read a `task.infrastructure.failed` event."""
    return event.payload.get("details") or event.summary


def agent_is_busy(event: TaskEvent) -> bool:
    """Read an `agent.execution.lifecycle` event."""
    return status_of(event.payload["status"], event.payload).is_busy


def summary_and_error(event: TaskEvent) -> tuple[str, str | None]:
    """Read the event that ends an execution."""
    return event.payload.get("summary") or event.summary, event.payload.get("error")
