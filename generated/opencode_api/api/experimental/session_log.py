"""`experimental.session.log`: GET /api/experimental/session/{sessionID}/log"""

from __future__ import annotations

from typing import Any, Unpack

from opencorvus_api.codec import Unknown, or_unknown
from opencorvus_api.runtime import (
    AsyncBound,
    AsyncEventStream,
    Bound,
    Call,
    EventStream,
    Extra,
    Operation,
    StreamOptions,
)

OPERATION: Operation[Any | Unknown] = Operation(
    "experimental.session.log",
    "GET",
    "/api/experimental/session/{sessionID}/log",
    reply="stream",
    decode=lambda value: or_unknown(lambda value: value, value),
    server="opencode2",
)


def _call(session_id: object, after: object, follow: object) -> Call[Any | Unknown]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"after": after, "follow": follow})


class ExperimentalSessionLog(Bound):
    """GET /api/experimental/session/{sessionID}/log"""

    def __call__(
        self,
        session_id: str,
        *,
        after: int | None = None,
        follow: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[Any | Unknown]:
        """GET /api/experimental/session/{sessionID}/log"""
        return self._requester.stream(
            _call(session_id, after, follow).plus(extra_query, extra_body, extra_headers), options
        )


class AsyncExperimentalSessionLog(AsyncBound):
    """GET /api/experimental/session/{sessionID}/log"""

    def __call__(
        self,
        session_id: str,
        *,
        after: int | None = None,
        follow: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[Any | Unknown]:
        """GET /api/experimental/session/{sessionID}/log"""
        return self._requester.stream(
            _call(session_id, after, follow).plus(extra_query, extra_body, extra_headers), options
        )
