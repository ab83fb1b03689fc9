"""`task.readConversationArtifact`: POST /task/{taskID}/artifact-read"""

from __future__ import annotations

from collections.abc import Mapping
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

OPERATION: Operation[bytes] = Operation(
    "task.readConversationArtifact",
    "POST",
    "/task/{taskID}/artifact-read",
    reply="bytes",
    decode=lambda value: value,
    default_directory=True,
)


def _call(task_id: object, locator: object, directory: object, byte_offset: object, max_bytes: object) -> Call[bytes]:
    return Call(
        OPERATION,
        path={"taskID": task_id},
        query={"directory": directory},
        json=_given({"locator": locator, "byte_offset": byte_offset, "max_bytes": max_bytes}),
    )


class TaskReadConversationArtifact(Bound):
    """Download one chunk of a task's deliverable; advance byte_offset for the rest."""

    def __call__(
        self,
        task_id: str,
        *,
        locator: _models.ArtifactLocator | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        byte_offset: int | None = None,
        max_bytes: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download one chunk of a task's deliverable; advance byte_offset for the rest."""
        return self._requester.call(
            _call(task_id, locator, directory, byte_offset, max_bytes).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        task_id: str,
        *,
        locator: _models.ArtifactLocator | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        byte_offset: int | None = None,
        max_bytes: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, locator, directory, byte_offset, max_bytes).plus(extra_query, extra_body, extra_headers)
        )


class AsyncTaskReadConversationArtifact(AsyncBound):
    """Download one chunk of a task's deliverable; advance byte_offset for the rest."""

    async def __call__(
        self,
        task_id: str,
        *,
        locator: _models.ArtifactLocator | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        byte_offset: int | None = None,
        max_bytes: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download one chunk of a task's deliverable; advance byte_offset for the rest."""
        return await self._requester.call(
            _call(task_id, locator, directory, byte_offset, max_bytes).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        task_id: str,
        *,
        locator: _models.ArtifactLocator | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        byte_offset: int | None = None,
        max_bytes: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, locator, directory, byte_offset, max_bytes).plus(extra_query, extra_body, extra_headers)
        )
