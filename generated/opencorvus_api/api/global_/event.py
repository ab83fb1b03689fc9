"""`global.event`: GET /global/event"""

from __future__ import annotations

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

OPERATION: Operation[_models.GlobalEvent | Unknown] = Operation(
    "global.event",
    "GET",
    "/global/event",
    reply="stream",
    decode=lambda value: or_unknown(lambda value: _models.GlobalEvent.from_dict(value), value),
    heartbeat=10,
)


def _call() -> Call[_models.GlobalEvent | Unknown]:
    return Call(OPERATION)


class GlobalEvent(Bound):
    """Stream the events of all projects; those missed in a gap are not replayed."""

    def __call__(
        self,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.GlobalEvent | Unknown]:
        """Stream the events of all projects; those missed in a gap are not replayed."""
        return self._requester.stream(_call().plus(extra_query, extra_body, extra_headers), options)


class AsyncGlobalEvent(AsyncBound):
    """Stream the events of all projects; those missed in a gap are not replayed."""

    def __call__(
        self,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.GlobalEvent | Unknown]:
        """Stream the events of all projects; those missed in a gap are not replayed."""
        return self._requester.stream(_call().plus(extra_query, extra_body, extra_headers), options)
