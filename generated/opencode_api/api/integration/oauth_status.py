"""`integration.oauth.status`: GET /api/integration/{integrationID}/connect/oauth/{attemptID}"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models
from ... import unions as _unions

OPERATION: Operation[_models.IntegrationAttemptStatus] = Operation(
    "integration.oauth.status",
    "GET",
    "/api/integration/{integrationID}/connect/oauth/{attemptID}",
    reply="json",
    decode=lambda value: (
        _unions.integration_attempt_status(value) if type(value) is dict else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(integration_id: object, attempt_id: object, directory: object) -> Call[_models.IntegrationAttemptStatus]:
    return Call(
        OPERATION,
        path={"integrationID": integration_id, "attemptID": attempt_id},
        query={"location[directory]": directory},
    )


class IntegrationOauthStatus(Bound):
    """Report how an OAuth sign-in is going."""

    def __call__(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.IntegrationAttemptStatus:
        """Report how an OAuth sign-in is going."""
        return self._requester.call(
            _call(integration_id, attempt_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.IntegrationAttemptStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(integration_id, attempt_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncIntegrationOauthStatus(AsyncBound):
    """Report how an OAuth sign-in is going."""

    async def __call__(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.IntegrationAttemptStatus:
        """Report how an OAuth sign-in is going."""
        return await self._requester.call(
            _call(integration_id, attempt_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.IntegrationAttemptStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(integration_id, attempt_id, directory).plus(extra_query, extra_body, extra_headers)
        )
