"""`experimental.schedule.delete`: DELETE /api/experimental/schedule/{scheduleID}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "experimental.schedule.delete",
    "DELETE",
    "/api/experimental/schedule/{scheduleID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(schedule_id: object) -> Call[None]:
    return Call(OPERATION, path={"scheduleID": schedule_id})


class ExperimentalScheduleDelete(Bound):
    """Remove a schedule."""

    def __call__(
        self, schedule_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Remove a schedule."""
        return self._requester.call(_call(schedule_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, schedule_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(schedule_id).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalScheduleDelete(AsyncBound):
    """Remove a schedule."""

    async def __call__(
        self, schedule_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Remove a schedule."""
        return await self._requester.call(_call(schedule_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, schedule_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(schedule_id).plus(extra_query, extra_body, extra_headers))
