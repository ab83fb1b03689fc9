"""`websearch.query`: POST /api/websearch"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.WebSearchResponse] = Operation(
    "websearch.query",
    "POST",
    "/api/websearch",
    reply="json",
    decode=lambda value: _models.WebSearchResponse.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(query: object, directory: object, provider_id: object) -> Call[_models.WebSearchResponse]:
    return Call(
        OPERATION, query={"location[directory]": directory}, json=_given({"query": query, "providerID": provider_id})
    )


class WebsearchQuery(Bound):
    """Search the web."""

    def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WebSearchResponse:
        """Search the web."""
        return self._requester.call(_call(query, directory, provider_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WebSearchResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(query, directory, provider_id).plus(extra_query, extra_body, extra_headers)
        )


class AsyncWebsearchQuery(AsyncBound):
    """Search the web."""

    async def __call__(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WebSearchResponse:
        """Search the web."""
        return await self._requester.call(
            _call(query, directory, provider_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        query: str,
        directory: str | PathLike[str] | None = None,
        provider_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WebSearchResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(query, directory, provider_id).plus(extra_query, extra_body, extra_headers)
        )
