"""`global.providers.auth`: GET /global/providers/auth"""

from __future__ import annotations

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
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

    def __call__(self) -> dict[str, list[_models.ProviderAuthMethod]]:
        """List the ways to sign in to each provider, outside any project."""
        return self._requester.call(_call())

    def with_response(self) -> Response[dict[str, list[_models.ProviderAuthMethod]]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncGlobalProvidersAuth(AsyncBound):
    """List the ways to sign in to each provider, outside any project."""

    async def __call__(self) -> dict[str, list[_models.ProviderAuthMethod]]:
        """List the ways to sign in to each provider, outside any project."""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[dict[str, list[_models.ProviderAuthMethod]]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
