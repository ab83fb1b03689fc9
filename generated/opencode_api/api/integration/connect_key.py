"""`integration.connect.key`: POST /api/integration/{integrationID}/connect/key"""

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

OPERATION: Operation[None] = Operation(
    "integration.connect.key",
    "POST",
    "/api/integration/{integrationID}/connect/key",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(integration_id: object, key: object, directory: object, answer: object, label: object) -> Call[None]:
    return Call(
        OPERATION,
        path={"integrationID": integration_id},
        query={"location[directory]": directory},
        json=_given(
            {"key": key, "answer": answer, "label": label},
            nullable=(
                "answer",
                "label",
            ),
        ),
    )


class IntegrationConnectKey(Bound):
    """Sign in to an integration with an API key."""

    def __call__(
        self,
        integration_id: str,
        *,
        key: str,
        directory: str | PathLike[str] | None = None,
        answer: Unset | Mapping[str, str | float | bool | Sequence[str]] | None = UNSET,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Sign in to an integration with an API key."""
        return self._requester.call(
            _call(integration_id, key, directory, answer, label).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        integration_id: str,
        *,
        key: str,
        directory: str | PathLike[str] | None = None,
        answer: Unset | Mapping[str, str | float | bool | Sequence[str]] | None = UNSET,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(integration_id, key, directory, answer, label).plus(extra_query, extra_body, extra_headers)
        )


class AsyncIntegrationConnectKey(AsyncBound):
    """Sign in to an integration with an API key."""

    async def __call__(
        self,
        integration_id: str,
        *,
        key: str,
        directory: str | PathLike[str] | None = None,
        answer: Unset | Mapping[str, str | float | bool | Sequence[str]] | None = UNSET,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Sign in to an integration with an API key."""
        return await self._requester.call(
            _call(integration_id, key, directory, answer, label).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        integration_id: str,
        *,
        key: str,
        directory: str | PathLike[str] | None = None,
        answer: Unset | Mapping[str, str | float | bool | Sequence[str]] | None = UNSET,
        label: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(integration_id, key, directory, answer, label).plus(extra_query, extra_body, extra_headers)
        )
