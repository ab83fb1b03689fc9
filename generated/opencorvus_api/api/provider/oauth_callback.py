"""`provider.oauth.callback`: POST /provider/{providerID}/oauth/callback"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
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

OPERATION: Operation[_models.AuthResult | bool] = Operation(
    "provider.oauth.callback",
    "POST",
    "/provider/{providerID}/oauth/callback",
    reply="json",
    decode=lambda value: (
        _models.AuthResult.from_dict(value)
        if type(value) is dict
        else value
        if type(value) is bool
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(
    provider_id: object, method: object, directory: object, code: object, flow_id: object
) -> Call[_models.AuthResult | bool]:
    return Call(
        OPERATION,
        path={"providerID": provider_id},
        query={"directory": directory},
        json=_given({"method": method, "code": code, "flowID": flow_id}),
    )


class ProviderOauthCallback(Bound):
    """Finish a provider's OAuth sign-in."""

    def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        code: str | None = None,
        flow_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AuthResult | bool:
        """Finish a provider's OAuth sign-in."""
        return self._requester.call(
            _call(provider_id, method, directory, code, flow_id).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        code: str | None = None,
        flow_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AuthResult | bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(provider_id, method, directory, code, flow_id).plus(extra_query, extra_body, extra_headers)
        )


class AsyncProviderOauthCallback(AsyncBound):
    """Finish a provider's OAuth sign-in."""

    async def __call__(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        code: str | None = None,
        flow_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AuthResult | bool:
        """Finish a provider's OAuth sign-in."""
        return await self._requester.call(
            _call(provider_id, method, directory, code, flow_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        provider_id: str,
        *,
        method: float,
        directory: str | PathLike[str] | None = None,
        code: str | None = None,
        flow_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AuthResult | bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(provider_id, method, directory, code, flow_id).plus(extra_query, extra_body, extra_headers)
        )
