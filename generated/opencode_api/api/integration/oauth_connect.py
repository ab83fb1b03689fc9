"""`integration.oauth.connect`: POST /api/integration/{integrationID}/connect/oauth"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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

OPERATION: Operation[_models.IntegrationAttempt] = Operation(
    "integration.oauth.connect",
    "POST",
    "/api/integration/{integrationID}/connect/oauth",
    reply="json",
    decode=lambda value: _models.IntegrationAttempt.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(
    integration_id: object, method_id: object, directory: object, answer: object, label: object
) -> Call[_models.IntegrationAttempt]:
    return Call(
        OPERATION,
        path={"integrationID": integration_id},
        query={"location[directory]": directory},
        json=_given(
            {"methodID": method_id, "answer": answer, "label": label},
            nullable=(
                "answer",
                "label",
            ),
        ),
    )


class IntegrationOauthConnect(Bound):
    """Start an OAuth sign-in."""

    def __call__(
        self,
        integration_id: str,
        *,
        method_id: str,
        directory: str | PathLike[str] | None = None,
        answer: Unset | Mapping[str, str | float | bool | Sequence[str]] | None = UNSET,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.IntegrationAttempt:
        """Start an OAuth sign-in."""
        return self._requester.call(
            _call(integration_id, method_id, directory, answer, label).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        integration_id: str,
        *,
        method_id: str,
        directory: str | PathLike[str] | None = None,
        answer: Unset | Mapping[str, str | float | bool | Sequence[str]] | None = UNSET,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.IntegrationAttempt]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(integration_id, method_id, directory, answer, label).plus(extra_query, extra_body, extra_headers)
        )


class AsyncIntegrationOauthConnect(AsyncBound):
    """Start an OAuth sign-in."""

    async def __call__(
        self,
        integration_id: str,
        *,
        method_id: str,
        directory: str | PathLike[str] | None = None,
        answer: Unset | Mapping[str, str | float | bool | Sequence[str]] | None = UNSET,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.IntegrationAttempt:
        """Start an OAuth sign-in."""
        return await self._requester.call(
            _call(integration_id, method_id, directory, answer, label).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        integration_id: str,
        *,
        method_id: str,
        directory: str | PathLike[str] | None = None,
        answer: Unset | Mapping[str, str | float | bool | Sequence[str]] | None = UNSET,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.IntegrationAttempt]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(integration_id, method_id, directory, answer, label).plus(extra_query, extra_body, extra_headers)
        )
