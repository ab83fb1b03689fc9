"""`provider.auth`: GET /provider/auth"""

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

OPERATION: Operation[dict[str, list[_models.ProviderAuthMethod]]] = Operation(
    "provider.auth",
    "GET",
    "/provider/auth",
    reply="json",
    decode=lambda value: (
        {
            key: [_models.ProviderAuthMethod.from_dict(item_) for item_ in item]
            if type(item) is list
            else mismatch(item, "the reply")
            for key, item in value.items()
        }
        if type(value) is dict
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(directory: object) -> Call[dict[str, list[_models.ProviderAuthMethod]]]:
    return Call(OPERATION, query={"directory": directory})


class ProviderAuth(Bound):
    """List the ways to sign in to each provider."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> dict[str, list[_models.ProviderAuthMethod]]:
        """List the ways to sign in to each provider."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[dict[str, list[_models.ProviderAuthMethod]]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncProviderAuth(AsyncBound):
    """List the ways to sign in to each provider."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> dict[str, list[_models.ProviderAuthMethod]]:
        """List the ways to sign in to each provider."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[dict[str, list[_models.ProviderAuthMethod]]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
