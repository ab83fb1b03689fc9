"""`experimental.session.log`: GET /api/experimental/session/{sessionID}/log"""

from __future__ import annotations

from typing import Unpack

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

from ... import models as _models
from ... import unions as _unions

OPERATION: Operation[_models.SessionLogEntry] = Operation(
    "experimental.session.log",
    "GET",
    "/api/experimental/session/{sessionID}/log",
    reply="stream",
    decode=lambda value: _unions.session_log_entry(value),
    server="opencode2",
    resume="log",
)


def _call(session_id: object, after: object, follow: object) -> Call[_models.SessionLogEntry]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"after": after, "follow": follow})


class ExperimentalSessionLog(Bound):
    """Read a session's stored events. With `follow=True`, the stream stays open."""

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
    ) -> EventStream[_models.SessionLogEntry]:
        """Read a session's stored events. With `follow=True`, the stream stays open."""
        return self._requester.stream(
            _call(session_id, after, follow).plus(extra_query, extra_body, extra_headers), options
        )


class AsyncExperimentalSessionLog(AsyncBound):
    """Read a session's stored events. With `follow=True`, the stream stays open."""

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
    ) -> AsyncEventStream[_models.SessionLogEntry]:
        """Read a session's stored events. With `follow=True`, the stream stays open."""
        return self._requester.stream(
            _call(session_id, after, follow).plus(extra_query, extra_body, extra_headers), options
        )
