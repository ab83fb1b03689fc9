"""`integration.oauth.cancel`: DELETE /api/integration/{integrationID}/connect/oauth/{attemptID}"""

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

OPERATION: Operation[None] = Operation(
    "integration.oauth.cancel",
    "DELETE",
    "/api/integration/{integrationID}/connect/oauth/{attemptID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(integration_id: object, attempt_id: object, directory: object) -> Call[None]:
    return Call(
        OPERATION,
        path={"integrationID": integration_id, "attemptID": attempt_id},
        query={"location[directory]": directory},
    )


class IntegrationOauthCancel(Bound):
    """Give up an OAuth sign-in."""

    def __call__(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Give up an OAuth sign-in."""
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
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(integration_id, attempt_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncIntegrationOauthCancel(AsyncBound):
    """Give up an OAuth sign-in."""

    async def __call__(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Give up an OAuth sign-in."""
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
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(integration_id, attempt_id, directory).plus(extra_query, extra_body, extra_headers)
        )
