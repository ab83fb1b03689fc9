"""`integration.get`: GET /api/integration/{integrationID}"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.IntegrationInfo] = Operation(
    "integration.get",
    "GET",
    "/api/integration/{integrationID}",
    reply="json",
    decode=lambda value: _models.IntegrationInfo.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(integration_id: object, directory: object) -> Call[_models.IntegrationInfo]:
    return Call(OPERATION, path={"integrationID": integration_id}, query={"location[directory]": directory})


class IntegrationGet(Bound):
    """Read one integration, with its ways to sign in."""

    def __call__(
        self,
        integration_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.IntegrationInfo:
        """Read one integration, with its ways to sign in."""
        return self._requester.call(_call(integration_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        integration_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.IntegrationInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(integration_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncIntegrationGet(AsyncBound):
    """Read one integration, with its ways to sign in."""

    async def __call__(
        self,
        integration_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.IntegrationInfo:
        """Read one integration, with its ways to sign in."""
        return await self._requester.call(_call(integration_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        integration_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.IntegrationInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(integration_id, directory).plus(extra_query, extra_body, extra_headers)
        )
