"""`experimental.taskplan.list`: GET /experimental/task-plan"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.ExperimentalTaskplanListItem]] = Operation(
    "experimental.taskplan.list",
    "GET",
    "/experimental/task-plan",
    reply="json",
    decode=lambda value: (
        [_models.ExperimentalTaskplanListItem.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(session_id: object, directory: object) -> Call[list[_models.ExperimentalTaskplanListItem]]:
    return Call(OPERATION, query={"sessionId": session_id, "directory": directory})


class ExperimentalTaskplanList(Bound):
    """Read the steps of a session's plan, with the progress of each."""

    def __call__(
        self,
        *,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ExperimentalTaskplanListItem]:
        """Read the steps of a session's plan, with the progress of each."""
        return self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ExperimentalTaskplanListItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalTaskplanList(AsyncBound):
    """Read the steps of a session's plan, with the progress of each."""

    async def __call__(
        self,
        *,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ExperimentalTaskplanListItem]:
        """Read the steps of a session's plan, with the progress of each."""
        return await self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ExperimentalTaskplanListItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))
