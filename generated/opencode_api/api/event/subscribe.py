"""`event.subscribe`: GET /api/event"""

from __future__ import annotations

from collections.abc import Sequence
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
    "event.subscribe",
    "GET",
    "/api/event",
    reply="stream",
    decode=lambda value: or_unknown(lambda value: value, value),
    server="opencode2",
)


def _call(types: object) -> Call[Any | Unknown]:
    return Call(OPERATION, query={"types": types})


class EventSubscribe(Bound):
    """GET /api/event"""

    def __call__(
        self,
        *,
        types: str | Sequence[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[Any | Unknown]:
        """GET /api/event"""
        return self._requester.stream(_call(types).plus(extra_query, extra_body, extra_headers), options)


class AsyncEventSubscribe(AsyncBound):
    """GET /api/event"""

    def __call__(
        self,
        *,
        types: str | Sequence[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[Any | Unknown]:
        """GET /api/event"""
        return self._requester.stream(_call(types).plus(extra_query, extra_body, extra_headers), options)
