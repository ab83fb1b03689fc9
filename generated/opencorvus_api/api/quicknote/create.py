"""`quicknote.create`: POST /api/v1/notes"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[_models.CreateQuickNoteResponse] = Operation(
    "quicknote.create",
    "POST",
    "/api/v1/notes",
    reply="json",
    decode=lambda value: _models.CreateQuickNoteResponse.from_dict(value),
    default_directory=True,
)


def _call(content: object, directory: object) -> Call[_models.CreateQuickNoteResponse]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"content": content}))


class QuicknoteCreate(Bound):
    """Save a piece of text as a note."""

    def __call__(
        self,
        *,
        content: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CreateQuickNoteResponse:
        """Save a piece of text as a note."""
        return self._requester.call(_call(content, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        content: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CreateQuickNoteResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(content, directory).plus(extra_query, extra_body, extra_headers))


class AsyncQuicknoteCreate(AsyncBound):
    """Save a piece of text as a note."""

    async def __call__(
        self,
        *,
        content: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CreateQuickNoteResponse:
        """Save a piece of text as a note."""
        return await self._requester.call(_call(content, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        content: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CreateQuickNoteResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(content, directory).plus(extra_query, extra_body, extra_headers))
