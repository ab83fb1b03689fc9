"""`experimental.schedule.pause`: POST /api/experimental/schedule/{scheduleID}/pause"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.ScheduleInfo] = Operation(
    "experimental.schedule.pause",
    "POST",
    "/api/experimental/schedule/{scheduleID}/pause",
    reply="json",
    decode=lambda value: _models.ScheduleInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(schedule_id: object) -> Call[_models.ScheduleInfo]:
    return Call(OPERATION, path={"scheduleID": schedule_id})


class ExperimentalSchedulePause(Bound):
    """Keep a schedule from running until it is resumed."""

    def __call__(
        self, schedule_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ScheduleInfo:
        """Keep a schedule from running until it is resumed."""
        return self._requester.call(_call(schedule_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, schedule_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ScheduleInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(schedule_id).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalSchedulePause(AsyncBound):
    """Keep a schedule from running until it is resumed."""

    async def __call__(
        self, schedule_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ScheduleInfo:
        """Keep a schedule from running until it is resumed."""
        return await self._requester.call(_call(schedule_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, schedule_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ScheduleInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(schedule_id).plus(extra_query, extra_body, extra_headers))
