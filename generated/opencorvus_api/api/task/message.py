"""`task.message`: POST /task/{taskID}/message"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.TaskMessageResult] = Operation(
    "task.message",
    "POST",
    "/task/{taskID}/message",
    reply="json",
    decode=lambda value: _models.TaskMessageResult.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(
    task_id: object,
    source: object,
    text: object,
    directory: object,
    attachments: object,
    channel: object,
    metadata: object,
    model: object,
    request_id: object,
    resolved_role: object,
    user_id: object,
) -> Call[_models.TaskMessageResult]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"directory": directory},
        json=_given(
            {
                "source": source,
                "text": text,
                "attachments": attachments,
                "channel": channel,
                "metadata": metadata,
                "model": model,
                "requestID": request_id,
                "resolvedRole": resolved_role,
                "user_id": user_id,
            }
        ),
    )


class TaskMessage(Bound):
    """Send a task a message, reopening it if it has ended; blocks until that turn ends."""

    def __call__(
        self,
        task_id: str,
        *,
        source: str,
        text: str,
        directory: str | PathLike[str] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        model: str | None = None,
        request_id: str | None = None,
        resolved_role: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskMessageResult:
        """Send a task a message, reopening it if it has ended; blocks until that turn ends."""
        return self._requester.call(
            _call(
                task_id,
                source,
                text,
                directory,
                attachments,
                channel,
                metadata,
                model,
                request_id,
                resolved_role,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        *,
        source: str,
        text: str,
        directory: str | PathLike[str] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        model: str | None = None,
        request_id: str | None = None,
        resolved_role: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskMessageResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                task_id,
                source,
                text,
                directory,
                attachments,
                channel,
                metadata,
                model,
                request_id,
                resolved_role,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )


class AsyncTaskMessage(AsyncBound):
    """Send a task a message, reopening it if it has ended; blocks until that turn ends."""

    async def __call__(
        self,
        task_id: str,
        *,
        source: str,
        text: str,
        directory: str | PathLike[str] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        model: str | None = None,
        request_id: str | None = None,
        resolved_role: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskMessageResult:
        """Send a task a message, reopening it if it has ended; blocks until that turn ends."""
        return await self._requester.call(
            _call(
                task_id,
                source,
                text,
                directory,
                attachments,
                channel,
                metadata,
                model,
                request_id,
                resolved_role,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        source: str,
        text: str,
        directory: str | PathLike[str] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        channel: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        model: str | None = None,
        request_id: str | None = None,
        resolved_role: str | None = None,
        user_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskMessageResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                task_id,
                source,
                text,
                directory,
                attachments,
                channel,
                metadata,
                model,
                request_id,
                resolved_role,
                user_id,
            ).plus(extra_query, extra_body, extra_headers)
        )
