"""`integration.oauth.complete`: POST /api/integration/{integrationID}/connect/oauth/{attemptID}/complete"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import UNSET, Unset
from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "integration.oauth.complete",
    "POST",
    "/api/integration/{integrationID}/connect/oauth/{attemptID}/complete",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(integration_id: object, attempt_id: object, directory: object, code: object) -> Call[None]:
    return Call(
        OPERATION,
        path={"integrationID": integration_id, "attemptID": attempt_id},
        query={"location[directory]": directory},
        json=_given({"code": code}, nullable=("code",)),
    )


class IntegrationOauthComplete(Bound):
    """Finish an OAuth sign-in with its code."""

    def __call__(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        code: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Finish an OAuth sign-in with its code."""
        return self._requester.call(
            _call(integration_id, attempt_id, directory, code).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        code: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(integration_id, attempt_id, directory, code).plus(extra_query, extra_body, extra_headers)
        )


class AsyncIntegrationOauthComplete(AsyncBound):
    """Finish an OAuth sign-in with its code."""

    async def __call__(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        code: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Finish an OAuth sign-in with its code."""
        return await self._requester.call(
            _call(integration_id, attempt_id, directory, code).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        integration_id: str,
        attempt_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        code: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(integration_id, attempt_id, directory, code).plus(extra_query, extra_body, extra_headers)
        )
