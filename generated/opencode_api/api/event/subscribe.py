"""`event.subscribe`: GET /api/event"""

from __future__ import annotations

from collections.abc import Sequence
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

OPERATION: Operation[_models.Event] = Operation(
    "event.subscribe",
    "GET",
    "/api/event",
    reply="stream",
    decode=lambda value: _unions.event(value),
    server="opencode2",
    heartbeat=15,
)


def _call(types: object) -> Call[_models.Event]:
    return Call(OPERATION, query={"types": types})


class EventSubscribe(Bound):
    """Follow the events of all projects. Missed events are not sent again."""

    def __call__(
        self,
        *,
        types: str | Sequence[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.Event]:
        """Follow the events of all projects. Missed events are not sent again."""
        return self._requester.stream(_call(types).plus(extra_query, extra_body, extra_headers), options)


class AsyncEventSubscribe(AsyncBound):
    """Follow the events of all projects. Missed events are not sent again."""

    def __call__(
        self,
        *,
        types: str | Sequence[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.Event]:
        """Follow the events of all projects. Missed events are not sent again."""
        return self._requester.stream(_call(types).plus(extra_query, extra_body, extra_headers), options)
