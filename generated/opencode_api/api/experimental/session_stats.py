"""`experimental.session.stats`: GET /api/experimental/session/stats"""

from __future__ import annotations

from typing import Literal

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.SessionStatsInfo] = Operation(
    "experimental.session.stats",
    "GET",
    "/api/experimental/session/stats",
    reply="json",
    decode=lambda value: _models.SessionStatsInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(
    from_: object, to: object, project: object, timezone: object, tools: object
) -> Call[_models.SessionStatsInfo]:
    return Call(OPERATION, query={"from": from_, "to": to, "project": project, "timezone": timezone, "tools": tools})


class ExperimentalSessionStats(Bound):
    """Add up the tokens, cost and tool calls of sessions."""

    def __call__(
        self,
        *,
        from_: int | None = None,
        to: int | None = None,
        project: str | None = None,
        timezone: str | None = None,
        tools: Literal["none", "summary", "detail"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionStatsInfo:
        """Add up the tokens, cost and tool calls of sessions."""
        return self._requester.call(
            _call(from_, to, project, timezone, tools).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        from_: int | None = None,
        to: int | None = None,
        project: str | None = None,
        timezone: str | None = None,
        tools: Literal["none", "summary", "detail"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionStatsInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(from_, to, project, timezone, tools).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalSessionStats(AsyncBound):
    """Add up the tokens, cost and tool calls of sessions."""

    async def __call__(
        self,
        *,
        from_: int | None = None,
        to: int | None = None,
        project: str | None = None,
        timezone: str | None = None,
        tools: Literal["none", "summary", "detail"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionStatsInfo:
        """Add up the tokens, cost and tool calls of sessions."""
        return await self._requester.call(
            _call(from_, to, project, timezone, tools).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        from_: int | None = None,
        to: int | None = None,
        project: str | None = None,
        timezone: str | None = None,
        tools: Literal["none", "summary", "detail"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionStatsInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(from_, to, project, timezone, tools).plus(extra_query, extra_body, extra_headers)
        )
