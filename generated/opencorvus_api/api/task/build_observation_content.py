"""`task.buildObservationContent`: GET /task/{taskID}/build-observation/{artifactID}/content"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "task.buildObservationContent",
    "GET",
    "/task/{taskID}/build-observation/{artifactID}/content",
    reply="bytes",
    decode=lambda value: value,
    default_directory=True,
)


def _call(
    task_id: object, artifact_id: object, file: object, side: object, length: object, directory: object, offset: object
) -> Call[bytes]:
    return Call(
        OPERATION,
        path={"taskID": task_id, "artifactID": artifact_id},
        query={"file": file, "side": side, "length": length, "directory": directory, "offset": offset},
    )


class TaskBuildObservationContent(Bound):
    """Download part of a file as it was before or after a task's build step."""

    def __call__(
        self,
        task_id: str,
        artifact_id: str,
        *,
        file: str,
        side: Literal["before", "after"] | str,
        length: int,
        directory: str | PathLike[str] | None = None,
        offset: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download part of a file as it was before or after a task's build step."""
        return self._requester.call(
            _call(task_id, artifact_id, file, side, length, directory, offset).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        task_id: str,
        artifact_id: str,
        *,
        file: str,
        side: Literal["before", "after"] | str,
        length: int,
        directory: str | PathLike[str] | None = None,
        offset: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, artifact_id, file, side, length, directory, offset).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncTaskBuildObservationContent(AsyncBound):
    """Download part of a file as it was before or after a task's build step."""

    async def __call__(
        self,
        task_id: str,
        artifact_id: str,
        *,
        file: str,
        side: Literal["before", "after"] | str,
        length: int,
        directory: str | PathLike[str] | None = None,
        offset: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download part of a file as it was before or after a task's build step."""
        return await self._requester.call(
            _call(task_id, artifact_id, file, side, length, directory, offset).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        task_id: str,
        artifact_id: str,
        *,
        file: str,
        side: Literal["before", "after"] | str,
        length: int,
        directory: str | PathLike[str] | None = None,
        offset: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, artifact_id, file, side, length, directory, offset).plus(
                extra_query, extra_body, extra_headers
            )
        )
