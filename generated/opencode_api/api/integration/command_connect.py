"""`integration.command.connect`: POST /api/integration/{integrationID}/connect/command"""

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

from ... import models as _models

OPERATION: Operation[_models.IntegrationCommandAttempt] = Operation(
    "integration.command.connect",
    "POST",
    "/api/integration/{integrationID}/connect/command",
    reply="json",
    decode=lambda value: _models.IntegrationCommandAttempt.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(
    integration_id: object, method_id: object, directory: object, label: object
) -> Call[_models.IntegrationCommandAttempt]:
    return Call(
        OPERATION,
        path={"integrationID": integration_id},
        query={"location[directory]": directory},
        json=_given({"methodID": method_id, "label": label}, nullable=("label",)),
    )


class IntegrationCommandConnect(Bound):
    """Start a sign-in that runs a command."""

    def __call__(
        self,
        integration_id: str,
        *,
        method_id: str,
        directory: str | PathLike[str] | None = None,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.IntegrationCommandAttempt:
        """Start a sign-in that runs a command."""
        return self._requester.call(
            _call(integration_id, method_id, directory, label).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        integration_id: str,
        *,
        method_id: str,
        directory: str | PathLike[str] | None = None,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.IntegrationCommandAttempt]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(integration_id, method_id, directory, label).plus(extra_query, extra_body, extra_headers)
        )


class AsyncIntegrationCommandConnect(AsyncBound):
    """Start a sign-in that runs a command."""

    async def __call__(
        self,
        integration_id: str,
        *,
        method_id: str,
        directory: str | PathLike[str] | None = None,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.IntegrationCommandAttempt:
        """Start a sign-in that runs a command."""
        return await self._requester.call(
            _call(integration_id, method_id, directory, label).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        integration_id: str,
        *,
        method_id: str,
        directory: str | PathLike[str] | None = None,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.IntegrationCommandAttempt]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(integration_id, method_id, directory, label).plus(extra_query, extra_body, extra_headers)
        )
