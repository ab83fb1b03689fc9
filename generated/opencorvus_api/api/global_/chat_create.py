"""`global.chat.create`: POST /global/chat"""

from __future__ import annotations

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

OPERATION: Operation[_models.SessionResult] = Operation(
    "global.chat.create",
    "POST",
    "/global/chat",
    reply="json",
    decode=lambda value: _models.SessionResult.from_dict(value),
)


def _call(model: object) -> Call[_models.SessionResult]:
    return Call(OPERATION, json=_given({"model": model}))


class GlobalChatCreate(Bound):
    """Open a chat session in a new, unnamed project."""

    def __call__(
        self,
        *,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Open a chat session in a new, unnamed project."""
        return self._requester.call(_call(model).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(model).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalChatCreate(AsyncBound):
    """Open a chat session in a new, unnamed project."""

    async def __call__(
        self,
        *,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Open a chat session in a new, unnamed project."""
        return await self._requester.call(_call(model).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(model).plus(extra_query, extra_body, extra_headers))
