"""`find.symbols`: GET /find/symbol"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.Symbol]] = Operation(
    "find.symbols",
    "GET",
    "/find/symbol",
    reply="json",
    decode=lambda value: (
        [_models.Symbol.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(query: object, directory: object) -> Call[list[_models.Symbol]]:
    return Call(OPERATION, query={"query": query, "directory": directory})


class FindSymbols(Bound):
    """Look up code symbols; on OpenCorvus the list is always empty."""

    def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Symbol]:
        """Look up code symbols; on OpenCorvus the list is always empty."""
        return self._requester.call(_call(query, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Symbol]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(query, directory).plus(extra_query, extra_body, extra_headers))


class AsyncFindSymbols(AsyncBound):
    """Look up code symbols; on OpenCorvus the list is always empty."""

    async def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Symbol]:
        """Look up code symbols; on OpenCorvus the list is always empty."""
        return await self._requester.call(_call(query, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Symbol]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(query, directory).plus(extra_query, extra_body, extra_headers))
