"""`permission.reply`: POST /permission/{requestID}/reply"""

from __future__ import annotations

from os import PathLike
from typing import Literal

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

OPERATION: Operation[_models.PermissionReplyResult] = Operation(
    "permission.reply",
    "POST",
    "/permission/{requestID}/reply",
    reply="json",
    decode=lambda value: _models.PermissionReplyResult.from_dict(value),
    default_directory=True,
)


def _call(
    request_id: object, decision: object, directory: object, actor_id: object, message: object
) -> Call[_models.PermissionReplyResult]:
    return Call(
        OPERATION,
        path={"requestID": request_id},
        query={"directory": directory},
        json=_given({"decision": decision, "actorID": actor_id, "message": message}),
    )


class PermissionReply(Bound):
    """Allow or deny an approval request; the decision must be among its choices."""

    def __call__(
        self,
        request_id: str,
        *,
        decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str,
        directory: str | PathLike[str] | None = None,
        actor_id: str | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PermissionReplyResult:
        """Allow or deny an approval request; the decision must be among its choices."""
        return self._requester.call(
            _call(request_id, decision, directory, actor_id, message).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        request_id: str,
        *,
        decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str,
        directory: str | PathLike[str] | None = None,
        actor_id: str | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PermissionReplyResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(request_id, decision, directory, actor_id, message).plus(extra_query, extra_body, extra_headers)
        )


class AsyncPermissionReply(AsyncBound):
    """Allow or deny an approval request; the decision must be among its choices."""

    async def __call__(
        self,
        request_id: str,
        *,
        decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str,
        directory: str | PathLike[str] | None = None,
        actor_id: str | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PermissionReplyResult:
        """Allow or deny an approval request; the decision must be among its choices."""
        return await self._requester.call(
            _call(request_id, decision, directory, actor_id, message).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        request_id: str,
        *,
        decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str,
        directory: str | PathLike[str] | None = None,
        actor_id: str | None = None,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PermissionReplyResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(request_id, decision, directory, actor_id, message).plus(extra_query, extra_body, extra_headers)
        )
