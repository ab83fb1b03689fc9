"""`experimental.schedule.create`: POST /api/experimental/schedule"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opencorvus_api.codec import given as _given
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
    "experimental.schedule.create",
    "POST",
    "/api/experimental/schedule",
    reply="json",
    decode=lambda value: _models.ScheduleInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(
    prompt: object, session_id: object, ends: object, if_: object, name: object, until: object, when: object
) -> Call[_models.ScheduleInfo]:
    return Call(
        OPERATION,
        json=_given(
            {
                "prompt": prompt,
                "sessionID": session_id,
                "ends": ends,
                "if": if_,
                "name": name,
                "until": until,
                "when": when,
            }
        ),
    )


class ExperimentalScheduleCreate(Bound):
    """Have the server prompt a session later, once or repeatedly."""

    def __call__(
        self,
        *,
        prompt: str,
        session_id: str,
        ends: _models.ScheduleEnds | Mapping[str, Any] | None = None,
        if_: _models.ScheduleConditionInput | Mapping[str, Any] | None = None,
        name: str | None = None,
        until: _models.ScheduleConditionInput | Mapping[str, Any] | None = None,
        when: _models.ScheduleWhenInput | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ScheduleInfo:
        """Have the server prompt a session later, once or repeatedly."""
        return self._requester.call(
            _call(prompt, session_id, ends, if_, name, until, when).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        prompt: str,
        session_id: str,
        ends: _models.ScheduleEnds | Mapping[str, Any] | None = None,
        if_: _models.ScheduleConditionInput | Mapping[str, Any] | None = None,
        name: str | None = None,
        until: _models.ScheduleConditionInput | Mapping[str, Any] | None = None,
        when: _models.ScheduleWhenInput | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ScheduleInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(prompt, session_id, ends, if_, name, until, when).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalScheduleCreate(AsyncBound):
    """Have the server prompt a session later, once or repeatedly."""

    async def __call__(
        self,
        *,
        prompt: str,
        session_id: str,
        ends: _models.ScheduleEnds | Mapping[str, Any] | None = None,
        if_: _models.ScheduleConditionInput | Mapping[str, Any] | None = None,
        name: str | None = None,
        until: _models.ScheduleConditionInput | Mapping[str, Any] | None = None,
        when: _models.ScheduleWhenInput | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ScheduleInfo:
        """Have the server prompt a session later, once or repeatedly."""
        return await self._requester.call(
            _call(prompt, session_id, ends, if_, name, until, when).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        prompt: str,
        session_id: str,
        ends: _models.ScheduleEnds | Mapping[str, Any] | None = None,
        if_: _models.ScheduleConditionInput | Mapping[str, Any] | None = None,
        name: str | None = None,
        until: _models.ScheduleConditionInput | Mapping[str, Any] | None = None,
        when: _models.ScheduleWhenInput | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ScheduleInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(prompt, session_id, ends, if_, name, until, when).plus(extra_query, extra_body, extra_headers)
        )
