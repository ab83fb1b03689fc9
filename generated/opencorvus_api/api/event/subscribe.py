"""`event.subscribe`: GET /event"""

from __future__ import annotations

from os import PathLike
from typing import Unpack

from ... import models as _models
from ... import unions as _unions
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

OPERATION: Operation[_models.Event] = Operation(
    "event.subscribe",
    "GET",
    "/event",
    reply="stream",
    decode=lambda value: _unions.event(value),
    default_directory=True,
    heartbeat=10,
)


def _call(directory: object) -> Call[_models.Event]:
    return Call(OPERATION, query={"directory": directory})


class EventSubscribe(Bound):
    """Stream every event of one project; those missed in a gap are not replayed."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.Event]:
        """Stream every event of one project; those missed in a gap are not replayed."""
        return self._requester.stream(_call(directory).plus(extra_query, extra_body, extra_headers), options)


class AsyncEventSubscribe(AsyncBound):
    """Stream every event of one project; those missed in a gap are not replayed."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.Event]:
        """Stream every event of one project; those missed in a gap are not replayed."""
        return self._requester.stream(_call(directory).plus(extra_query, extra_body, extra_headers), options)
