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
    """GET /global/providers/auth"""

    def __call__(self) -> dict[str, list[_models.ProviderAuthMethod]]:
        """GET /global/providers/auth"""
        return self._requester.call(_call())

    def with_response(self) -> Response[dict[str, list[_models.ProviderAuthMethod]]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncGlobalProvidersAuth(AsyncBound):
    """GET /global/providers/auth"""

    async def __call__(self) -> dict[str, list[_models.ProviderAuthMethod]]:
        """GET /global/providers/auth"""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[dict[str, list[_models.ProviderAuthMethod]]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
