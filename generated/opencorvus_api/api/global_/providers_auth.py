"""`global.providers.auth`: GET /global/providers/auth"""

from __future__ import annotations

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
    "global.providers.auth",
    "GET",
    "/global/providers/auth",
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
)


def _call() -> Call[dict[str, list[_models.ProviderAuthMethod]]]:
    return Call(OPERATION)


class GlobalProvidersAuth(Bound):
    """List the ways to sign in to each provider, outside any project."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> dict[str, list[_models.ProviderAuthMethod]]:
        """List the ways to sign in to each provider, outside any project."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[dict[str, list[_models.ProviderAuthMethod]]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersAuth(AsyncBound):
    """List the ways to sign in to each provider, outside any project."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> dict[str, list[_models.ProviderAuthMethod]]:
        """List the ways to sign in to each provider, outside any project."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[dict[str, list[_models.ProviderAuthMethod]]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
