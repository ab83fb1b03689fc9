"""`app.log`: POST /log"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ... import models as _models
from ...codec import given as _given
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "app.log",
    "POST",
    "/log",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
)


def _call(entries: object) -> Call[bool]:
    return Call(OPERATION, json=_given({"entries": entries}))


class AppLog(Bound):
    """Add your own entries to the server's log."""

    def __call__(
        self,
        *,
        entries: Sequence[_models.AppLogEntry | Mapping[str, Any]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Add your own entries to the server's log."""
        return self._requester.call(_call(entries).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        entries: Sequence[_models.AppLogEntry | Mapping[str, Any]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(entries).plus(extra_query, extra_body, extra_headers))


class AsyncAppLog(AsyncBound):
    """Add your own entries to the server's log."""

    async def __call__(
        self,
        *,
        entries: Sequence[_models.AppLogEntry | Mapping[str, Any]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Add your own entries to the server's log."""
        return await self._requester.call(_call(entries).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        entries: Sequence[_models.AppLogEntry | Mapping[str, Any]],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(entries).plus(extra_query, extra_body, extra_headers))
