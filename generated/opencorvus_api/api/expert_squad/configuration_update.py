"""`expertSquad.configuration.update`: PUT /expert-squad/configuration"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Literal

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ExpertSquadConfigurationResult] = Operation(
    "expertSquad.configuration.update",
    "PUT",
    "/expert-squad/configuration",
    reply="json",
    decode=lambda value: _models.ExpertSquadConfigurationResult.from_dict(value),
    default_directory=True,
)


def _call(
    id: object, installation_scope: object, updates: object, directory: object
) -> Call[_models.ExpertSquadConfigurationResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"id": id, "installationScope": installation_scope, "updates": updates}),
    )


class ExpertSquadConfigurationUpdate(Bound):
    """Set or clear a squad's settings for this user."""

    def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        updates: Mapping[str, str | bool | None],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadConfigurationResult:
        """Set or clear a squad's settings for this user."""
        return self._requester.call(
            _call(id, installation_scope, updates, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        updates: Mapping[str, str | bool | None],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadConfigurationResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(id, installation_scope, updates, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExpertSquadConfigurationUpdate(AsyncBound):
    """Set or clear a squad's settings for this user."""

    async def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        updates: Mapping[str, str | bool | None],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadConfigurationResult:
        """Set or clear a squad's settings for this user."""
        return await self._requester.call(
            _call(id, installation_scope, updates, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        updates: Mapping[str, str | bool | None],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadConfigurationResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, installation_scope, updates, directory).plus(extra_query, extra_body, extra_headers)
        )
