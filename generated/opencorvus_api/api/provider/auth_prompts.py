"""`provider.auth.prompts`: POST /provider/{providerID}/auth/prompts"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike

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
    "provider.auth.prompts",
    "POST",
    "/provider/{providerID}/auth/prompts",
    reply="json",
    decode=lambda value: (
        [_unions.provider_auth_prompt(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(
    provider_id: object, method: object, directory: object, inputs: object
) -> Call[list[_models.ProviderAuthPrompt]]:
    return Call(
        OPERATION,
        path={"providerID": provider_id},
        query={"directory": directory},
        json=_given({"method": method, "inputs": inputs}),
    )


class ProviderAuthPrompts(Bound):
    """List what a provider's sign-in method needs to ask."""

    def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ProviderAuthPrompt]:
        """List what a provider's sign-in method needs to ask."""
        return self._requester.call(
            _call(provider_id, method, directory, inputs).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ProviderAuthPrompt]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(provider_id, method, directory, inputs).plus(extra_query, extra_body, extra_headers)
        )


class AsyncProviderAuthPrompts(AsyncBound):
    """List what a provider's sign-in method needs to ask."""

    async def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ProviderAuthPrompt]:
        """List what a provider's sign-in method needs to ask."""
        return await self._requester.call(
            _call(provider_id, method, directory, inputs).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        inputs: Mapping[str, str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ProviderAuthPrompt]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(provider_id, method, directory, inputs).plus(extra_query, extra_body, extra_headers)
        )
