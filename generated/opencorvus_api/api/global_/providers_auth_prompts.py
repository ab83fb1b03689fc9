"""`global.providers.auth.prompts`: POST /global/providers/{providerID}/auth/prompts"""

from __future__ import annotations

from collections.abc import Mapping

from ... import models as _models
from ... import unions as _unions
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

OPERATION: Operation[list[_models.ProviderAuthPrompt]] = Operation(
    "global.providers.auth.prompts",
    "POST",
    "/global/providers/{providerID}/auth/prompts",
    reply="json",
    decode=lambda value: (
        [_unions.provider_auth_prompt(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
)


def _call(provider_id: object, method: object, inputs: object) -> Call[list[_models.ProviderAuthPrompt]]:
    return Call(OPERATION, path={"providerID": provider_id}, json=_given({"method": method, "inputs": inputs}))


class GlobalProvidersAuthPrompts(Bound):
    """List what a sign-in method needs to ask, outside any project."""

    def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ProviderAuthPrompt]:
        """List what a sign-in method needs to ask, outside any project."""
        return self._requester.call(_call(provider_id, method, inputs).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ProviderAuthPrompt]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider_id, method, inputs).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalProvidersAuthPrompts(AsyncBound):
    """List what a sign-in method needs to ask, outside any project."""

    async def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ProviderAuthPrompt]:
        """List what a sign-in method needs to ask, outside any project."""
        return await self._requester.call(
            _call(provider_id, method, inputs).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ProviderAuthPrompt]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(provider_id, method, inputs).plus(extra_query, extra_body, extra_headers)
        )
