"""`experimental.eventschedule.create`: POST /experimental/event-schedule"""

from __future__ import annotations

from collections.abc import Mapping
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

OPERATION: Operation[_models.ExperimentalEventscheduleCreateResult] = Operation(
    "experimental.eventschedule.create",
    "POST",
    "/experimental/event-schedule",
    reply="json",
    decode=lambda value: _models.ExperimentalEventscheduleCreateResult.from_dict(value),
    default_directory=True,
)


def _call(
    event_type: object,
    name: object,
    prompt: object,
    directory: object,
    cooldown_ms: object,
    match: object,
    one_shot: object,
    session_id: object,
) -> Call[_models.ExperimentalEventscheduleCreateResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "eventType": event_type,
                "name": name,
                "prompt": prompt,
                "cooldownMs": cooldown_ms,
                "match": match,
                "oneShot": one_shot,
                "sessionId": session_id,
            }
        ),
    )


class ExperimentalEventscheduleCreate(Bound):
    """Have a prompt run whenever a matching event occurs."""

    def __call__(
        self,
        *,
        event_type: str,
        name: str,
        prompt: str,
        directory: str | PathLike[str] | None = None,
        cooldown_ms: int | None = None,
        match: Mapping[str, str | float | bool] | None = None,
        one_shot: bool | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalEventscheduleCreateResult:
        """Have a prompt run whenever a matching event occurs."""
        return self._requester.call(
            _call(event_type, name, prompt, directory, cooldown_ms, match, one_shot, session_id).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        event_type: str,
        name: str,
        prompt: str,
        directory: str | PathLike[str] | None = None,
        cooldown_ms: int | None = None,
        match: Mapping[str, str | float | bool] | None = None,
        one_shot: bool | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalEventscheduleCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(event_type, name, prompt, directory, cooldown_ms, match, one_shot, session_id).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncExperimentalEventscheduleCreate(AsyncBound):
    """Have a prompt run whenever a matching event occurs."""

    async def __call__(
        self,
        *,
        event_type: str,
        name: str,
        prompt: str,
        directory: str | PathLike[str] | None = None,
        cooldown_ms: int | None = None,
        match: Mapping[str, str | float | bool] | None = None,
        one_shot: bool | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExperimentalEventscheduleCreateResult:
        """Have a prompt run whenever a matching event occurs."""
        return await self._requester.call(
            _call(event_type, name, prompt, directory, cooldown_ms, match, one_shot, session_id).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        event_type: str,
        name: str,
        prompt: str,
        directory: str | PathLike[str] | None = None,
        cooldown_ms: int | None = None,
        match: Mapping[str, str | float | bool] | None = None,
        one_shot: bool | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExperimentalEventscheduleCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(event_type, name, prompt, directory, cooldown_ms, match, one_shot, session_id).plus(
                extra_query, extra_body, extra_headers
            )
        )
