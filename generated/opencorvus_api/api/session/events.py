"""`session.events`: GET /session/{sessionID}/events"""

from __future__ import annotations

from os import PathLike
from typing import Unpack

from ... import models as _models
from ...codec import Unknown, or_unknown
from ...runtime import (
    AsyncBound,
    AsyncEventStream,
    Bound,
    Call,
    EventStream,
    Extra,
    Operation,
    StreamOptions,
)

OPERATION: Operation[_models.SessionEvent | Unknown] = Operation(
    "session.events",
    "GET",
    "/session/{sessionID}/events",
    reply="stream",
    decode=lambda value: or_unknown(lambda value: _models.SessionEvent.from_dict(value), value),
    default_directory=True,
    heartbeat=10,
)


def _call(session_id: object, directory: object) -> Call[_models.SessionEvent | Unknown]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory})


class SessionEvents(Bound):
    """Stream one session's events, without todo updates or its children's events."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.SessionEvent | Unknown]:
        """Stream one session's events, without todo updates or its children's events."""
        return self._requester.stream(
            _call(session_id, directory).plus(extra_query, extra_body, extra_headers), options
        )


class AsyncSessionEvents(AsyncBound):
    """Stream one session's events, without todo updates or its children's events."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.SessionEvent | Unknown]:
        """Stream one session's events, without todo updates or its children's events."""
        return self._requester.stream(
            _call(session_id, directory).plus(extra_query, extra_body, extra_headers), options
        )
