"""`experimental.schedule.list`: GET /api/experimental/schedule"""

from __future__ import annotations

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[list[_models.ScheduleInfo]] = Operation(
    "experimental.schedule.list",
    "GET",
    "/api/experimental/schedule",
    reply="json",
    decode=lambda value: (
        [_models.ScheduleInfo.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object) -> Call[list[_models.ScheduleInfo]]:
    return Call(OPERATION, query={"sessionID": session_id})


class ExperimentalScheduleList(Bound):
    """List a session's schedules."""

    def __call__(
        self, *, session_id: str, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.ScheduleInfo]:
        """List a session's schedules."""
        return self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, session_id: str, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.ScheduleInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalScheduleList(AsyncBound):
    """List a session's schedules."""

    async def __call__(
        self, *, session_id: str, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.ScheduleInfo]:
        """List a session's schedules."""
        return await self._requester.call(_call(session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, session_id: str, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.ScheduleInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id).plus(extra_query, extra_body, extra_headers))
