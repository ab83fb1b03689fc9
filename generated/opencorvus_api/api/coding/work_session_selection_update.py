"""`coding.work.session.selection.update`: PATCH /coding/work/session/{sessionID}/selection"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[_models.SessionResult] = Operation(
    "coding.work.session.selection.update",
    "PATCH",
    "/coding/work/session/{sessionID}/selection",
    reply="json",
    decode=lambda value: _models.SessionResult.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, task_id: object, directory: object) -> Call[_models.SessionResult]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given({"taskID": task_id}, nullable=("taskID",)),
    )


class CodingWorkSessionSelectionUpdate(Bound):
    """Set which task a work session is about."""

    def __call__(
        self,
        session_id: str,
        *,
        task_id: str | None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Set which task a work session is about."""
        return self._requester.call(_call(session_id, task_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        task_id: str | None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, task_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncCodingWorkSessionSelectionUpdate(AsyncBound):
    """Set which task a work session is about."""

    async def __call__(
        self,
        session_id: str,
        *,
        task_id: str | None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Set which task a work session is about."""
        return await self._requester.call(
            _call(session_id, task_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        task_id: str | None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, task_id, directory).plus(extra_query, extra_body, extra_headers)
        )
